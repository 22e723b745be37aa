//! Several copies of one game, as the peers of a networked game keep them.

use super::{Game, LocalState, Phase, stored};
use crate::checksum::crc32;
use crate::sim::{Event, PlayerId};

impl Game {
    /// A hash of the [shared state](Game::shared_state). It is the same on every machine, whoever is watching.
    pub fn checksum(&self) -> u32 {
        let mut game = self.clone();
        game.local = LocalState {
            viewer: PlayerId::FIRST,
            seen_lines: Default::default(),
            has_cheated: false,
            was_moved: false,
            song: Default::default(),
        };
        crc32(&stored::write(&game))
    }

    /// Whether another copy is on the same map, and like this one either in the level or on a screen after it.
    pub fn is_in_level_of(&self, other: &Self) -> bool {
        self.map.name == other.map.name && (*self.phase() == Phase::Level) == (*other.phase() == Phase::Level)
    }

    /// Takes over the shared state of another copy, and keeps the viewer and what he has seen of the same map.
    pub fn take_state_of(&mut self, other: &Self) {
        if self.map.name != other.map.name {
            self.map = other.map.clone();
            self.local.seen_lines = self.map.lines.map(|_| false);
            self.local.song = Default::default();
        }
        self.shared.clone_from(&other.shared);
        self.queued_events.clear();
    }

    /// Adds an event to those of the next tic.
    pub fn queue_event(&mut self, event: Event) {
        self.queued_events.push(event);
    }
}
