//! When a message reaches the room, by the room's own clock.
//!
//! A pong holds the peer's time of sending and the room's time of arrival. Their difference has both the offset of the
//! clocks and the time on the way, and a command's deadline depends only on that sum. So the clocks are never compared,
//! and the two directions need not be equally fast.

use std::collections::VecDeque;
use std::time::Duration;

const SAMPLES: usize = 16;
/// The most seconds that are allowed for jitter. A longer delay is a stall, which no lead would hide.
const MOST_JITTER: f64 = 0.2;

/// The latest differences between arriving and sending, in seconds.
#[derive(Default)]
pub(crate) struct Latency(VecDeque<f64>);

/// The room's time at which a message arrives, in seconds.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub usual: f64,
    /// Few messages come later than this.
    pub late: f64,
}

impl Latency {
    pub fn add(&mut self, sent: Duration, arrived: Duration) {
        if self.0.len() == SAMPLES {
            self.0.pop_front();
        }
        self.0.push_back(arrived.as_secs_f64() - sent.as_secs_f64());
    }

    /// When a message that is sent now arrives. It is unknown before the first pong.
    pub fn arrival(&self, now: Duration) -> Option<Arrival> {
        let usual = self.lowest_above(self.0.len().div_ceil(2))?;
        let late = self.lowest_above(self.0.len() - self.0.len() / 8)?.min(usual + MOST_JITTER);
        Some(Arrival { usual: now.as_secs_f64() + usual, late: now.as_secs_f64() + late })
    }

    /// The lowest sample that is at least as high as so many of them.
    fn lowest_above(&self, count: usize) -> Option<f64> {
        let is_high_enough = |sample: &f64| self.0.iter().filter(|other| *other <= sample).count() >= count;
        self.0.iter().copied().filter(is_high_enough).reduce(f64::min)
    }
}
