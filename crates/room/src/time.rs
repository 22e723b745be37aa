//! Tics and time.

use std::time::Duration;

pub const TICS_PER_SECOND: u32 = 35;

/// How long so many tics take.
pub fn time_of_tics(tics: u32) -> Duration {
    Duration::from_secs(tics.into()) / TICS_PER_SECOND
}
