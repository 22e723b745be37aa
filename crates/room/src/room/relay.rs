//! A match as its room sees it: commands come in, and tics go out on the room's clock.

use std::time::Duration;

use bytes::Bytes;

use super::checks::Checks;
use super::log::Log;
use super::queue::CommandQueue;
use crate::{
    Command, FromRoom, Limits, MatchEnd, MatchStart, Message, Resume, SEATS, Seat, TICS_PER_SECOND, Tic,
    time_of_tics,
};

/// A match that is running or has ended.
pub struct Relay {
    pub start: MatchStart,
    pub end: Option<MatchEnd>,
    pub checks: Checks,
    /// Which players have reported the frag limit.
    pub at_frag_limit: [bool; SEATS],
    /// The number of tics at which it ends by itself, and why.
    pub last: (u32, MatchEnd),
    queues: [CommandQueue; SEATS],
    log: Log,
}

impl Relay {
    pub fn new(start: MatchStart, limits: &Limits) -> Self {
        let (minutes, end) = match start.settings.minutes {
            minutes if (1..=limits.match_minutes).contains(&minutes) => (minutes, MatchEnd::TimeLimit),
            _ => (limits.match_minutes, MatchEnd::TooLong),
        };
        Self {
            start,
            end: None,
            checks: Checks::default(),
            at_frag_limit: [false; SEATS],
            last: (u32::from(minutes) * 60 * TICS_PER_SECOND, end),
            queues: Default::default(),
            log: Log::default(),
        }
    }

    /// How many tics are final.
    pub fn length(&self) -> u32 {
        self.log.length()
    }

    pub fn next_tic_time(&self) -> Duration {
        self.start.time + time_of_tics(self.length())
    }

    pub fn add_commands(&mut self, seat: Seat, first_tic: u32, commands: &[Command]) {
        self.queues[seat.index()].add(first_tic, commands, self.log.length());
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.queues[seat.index()].is_away()
    }

    /// Makes the tics final whose time has come, with whatever commands are here, and returns them.
    pub fn close_tics(&mut self, now: Duration) -> Vec<Tic> {
        let mut tics = Vec::new();
        while self.next_tic_time() <= now && self.length() < self.last.0 {
            let number = self.length();
            let tic = self.queues.each_mut().map(|queue| queue.take(number));
            self.log.push(tic);
            self.checks.open_if_due(number + 1);
            tics.push(tic);
        }
        tics
    }

    /// The messages that bring a peer up to date.
    pub fn catch_up(&self, resume: Option<Resume>) -> Vec<Bytes> {
        let mut messages = Vec::new();
        let mut known_tics = 0;
        match resume {
            Some(resume) if resume.match_number == self.start.number => known_tics = resume.tics,
            _ => {
                messages.push(FromRoom::Started(self.start.clone()).encode().into());
                messages.extend(self.checks.snapshot.clone());
            }
        }
        messages.extend(self.log.messages_from(known_tics));
        messages.extend(self.end.map(|end| FromRoom::Ended(end).encode().into()));
        messages
    }
}
