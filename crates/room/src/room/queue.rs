//! One player's commands, from their arrival until their tic.

use std::collections::BTreeMap;

use crate::limits::MAX_LEAD_TICS;
use crate::{Command, TICS_PER_SECOND};

/// For so many tics without a command his keys stay down, so that a hiccup does not stop him. Then he stands still.
const HELD_TICS: u32 = 4;
/// After so many he is away.
const AWAY_TICS: u32 = TICS_PER_SECOND;

/// The commands that wait for their tic, and what stands in for those that are missing.
#[derive(Default)]
pub struct CommandQueue {
    waiting: BTreeMap<u32, Command>,
    latest: Command,
    /// How many tics in a row have had no command.
    missed: u32,
}

impl CommandQueue {
    /// Keeps the commands that are neither late nor too early. `next_tic` is the first that is not final.
    pub fn add(&mut self, first_tic: u32, commands: &[Command], next_tic: u32) {
        for (tic, command) in (first_tic..u32::MAX).zip(commands) {
            if (next_tic..=next_tic + MAX_LEAD_TICS).contains(&tic) {
                self.waiting.entry(tic).or_insert(command.allowed());
            }
        }
    }

    /// The player's command for the tic that becomes final.
    pub fn take(&mut self, tic: u32) -> Command {
        if let Some(command) = self.waiting.remove(&tic) {
            self.latest = command;
            self.missed = 0;
            return command;
        }
        self.missed += 1;
        if self.missed <= HELD_TICS { self.latest.held() } else { Command::IDLE }
    }

    pub fn is_away(&self) -> bool {
        self.missed >= AWAY_TICS
    }
}
