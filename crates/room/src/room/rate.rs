//! A limit on how often something happens.

use std::time::Duration;

/// Allows a steady rate, and a burst after a rest.
pub struct RateLimit {
    interval: Duration,
    burst: u32,
    /// When all that has happened would be paid off at the steady rate.
    paid_until: Duration,
}

impl RateLimit {
    pub fn new(per_second: u32, burst: u32) -> Self {
        Self { interval: Duration::from_secs(1) / per_second, burst, paid_until: Duration::ZERO }
    }

    /// Counts one more, unless that is too many.
    pub fn allows(&mut self, now: Duration) -> bool {
        let paid_until = self.paid_until.max(now) + self.interval;
        let is_allowed = paid_until <= now + self.interval * self.burst;
        if is_allowed {
            self.paid_until = paid_until;
        }
        is_allowed
    }
}
