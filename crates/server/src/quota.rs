//! A limit on how many of something there are, in all and for each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// The counts and their limits. A clone is the same quota.
#[derive(Clone)]
pub struct Quota {
    most: usize,
    most_per_address: usize,
    counts: Arc<Mutex<Counts>>,
}

/// One of what a quota counts, until it is dropped.
pub struct Share {
    quota: Quota,
    address: IpAddr,
}

impl Quota {
    pub fn new(most: usize, most_per_address: usize) -> Self {
        Self { most, most_per_address, counts: Arc::default() }
    }

    pub fn total(&self) -> usize {
        self.counts().total
    }

    /// Counts one more for an address, unless that is too many.
    pub fn take(&self, address: IpAddr) -> Option<Share> {
        let is_exempt = address.to_canonical().is_loopback();
        let address = household(address);
        let mut counts = self.counts();
        let own = counts.by_address.get(&address).copied().unwrap_or(0);
        if counts.total >= self.most || (own >= self.most_per_address && !is_exempt) {
            return None;
        }
        counts.total += 1;
        counts.by_address.insert(address, own + 1);
        Some(Share { quota: self.clone(), address })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut counts = self.quota.counts();
        counts.total -= 1;
        if let Some(own @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, own - 1);
        }
    }
}

/// The part of an address that its holder cannot change. In IPv6 he has the last 64 bits to himself.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_its_share_and_loopback_only_the_total() {
        let quota = Quota::new(5, 1);
        let take = |address: &str| quota.take(address.parse().unwrap());
        let addresses =
            ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1", "2001:db8::2", "::1", "::1", "::1", "::1"];
        let shares = addresses.map(take);
        assert_eq!(
            shares.each_ref().map(Option::is_some),
            [true, false, true, false, true, true, true, false]
        );
        drop(shares);
        assert!(quota.counts().by_address.is_empty());
        assert!(take("192.0.2.1").is_some());
    }
}
