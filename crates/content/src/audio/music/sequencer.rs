//! Plays a score on the chip.

use super::driver::Driver;
use super::{Instruments, Score};

/// The shortest pass. Silence pads a score to this length and to the density below, so that no loop can spin.
const MIN_SECONDS: f64 = 0.1;
const MAX_COMMANDS_PER_SECOND: f64 = 10_000.0;

/// Turns a score into stereo samples, a slice at a time.
pub struct Sequencer {
    score: Score,
    driver: Driver,
    sample_rate: f64,
    is_looping: bool,
    /// The length of one pass, in frames.
    length: u64,
    frame: u64,
    next_command: usize,
}

impl Sequencer {
    /// A sequencer at the start of `score`.
    pub fn new(score: Score, instruments: Instruments, sample_rate: u32, is_looping: bool) -> Self {
        let driver = Driver::new(instruments, sample_rate);
        let sample_rate = f64::from(sample_rate);
        let seconds =
            score.seconds.max(MIN_SECONDS).max(score.commands.len() as f64 / MAX_COMMANDS_PER_SECOND);
        let length = (seconds * sample_rate).round() as u64;
        Self { score, driver, sample_rate, is_looping, length, frame: 0, next_command: 0 }
    }

    /// A sequencer for the bytes of a song's lump and of `GENMIDI`, unless one of them cannot be read.
    pub fn from_lumps(score: &[u8], instruments: &[u8], sample_rate: u32, is_looping: bool) -> Option<Self> {
        let score = Score::from_bytes(score).ok()?;
        Some(Self::new(score, Instruments::from_bytes(instruments)?, sample_rate, is_looping))
    }

    /// Fills two buffers of one length with what comes next. Full scale is 1.
    pub fn render(&mut self, left: &mut [f32], right: &mut [f32]) {
        let mut done = 0;
        while done < left.len() {
            let count = self.execute_due_commands().min((left.len() - done) as u64);
            let span = done..done + count as usize;
            done = span.end;
            self.driver.chip.render(&mut left[span.clone()], &mut right[span]);
            self.frame += count;
        }
    }

    /// Whether a score that plays once is over, and its last notes have faded.
    pub fn is_finished(&self) -> bool {
        self.frame > self.length && self.driver.chip.is_silent()
    }

    /// Carries out the commands whose time has come. Returns the number of frames until there is more to do.
    fn execute_due_commands(&mut self) -> u64 {
        while let Some(timed) = self.score.commands.get(self.next_command) {
            let due = (timed.seconds * self.sample_rate).round() as u64;
            if due > self.frame {
                return due - self.frame;
            }
            self.driver.execute(timed.channel, timed.command);
            self.next_command += 1;
        }
        if self.frame < self.length {
            return self.length - self.frame;
        }
        // The chip runs on, so the last notes fade under the first ones of the next pass.
        self.driver.reset();
        if !self.is_looping {
            return u64::MAX;
        }
        self.frame = 0;
        self.next_command = 0;
        0
    }
}
