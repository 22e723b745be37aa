//! A player's clock, which runs just far enough ahead of the room's for his commands to be in time.

use std::time::Duration;

use doom_room::TICS_PER_SECOND;

use crate::latency::Arrival;

const TICS: f64 = TICS_PER_SECOND as f64;
/// The seconds by which a command is meant to be early.
const MARGIN: f64 = 0.015;
/// The lead allows for frames of up to so many seconds.
const LONGEST_FRAME: f64 = 0.25;
/// To correct itself the clock runs faster or slower by these shares. Being late costs more than being early.
const MOST_HASTE: f64 = 0.2;
const MOST_DELAY: f64 = 0.05;
/// With a greater error, in tics, it is set at once.
const MOST_TICS_LATE: f64 = 6.0;
const MOST_TICS_EARLY: f64 = 18.0;

/// A time in tics. The tic with the number `n` is due at `n + 1`.
#[derive(Default)]
pub struct Clock {
    pub time: f64,
    /// The first tic whose command is likely to be in time if it is sent now.
    pub first_open_tic: u32,
    /// The length of the slower frames. A command can wait that long to be made.
    frame_seconds: f64,
}

impl Clock {
    /// Lets a frame pass. `start` is the room's time at which the first tic is final.
    pub fn advance(&mut self, seconds: f64, arrival: Arrival, start: Duration) {
        let weight = if seconds > self.frame_seconds { 0.25 } else { 0.02 };
        self.frame_seconds += (seconds.min(LONGEST_FRAME) - self.frame_seconds) * weight;
        let start = start.as_secs_f64();
        self.first_open_tic = ((arrival.usual - start) * TICS).ceil() as u32;

        let wanted = (arrival.late + self.frame_seconds + MARGIN - start) * TICS + 1.0;
        let step = seconds * TICS;
        let error = wanted - (self.time + step);
        self.time = if (-MOST_TICS_EARLY..MOST_TICS_LATE).contains(&error) && self.time >= 1.0 {
            self.time + step + error.clamp(-MOST_DELAY * step, MOST_HASTE * step)
        } else {
            wanted
        };
    }
}
