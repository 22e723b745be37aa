//! The limits of the protocol, which both sides know, and those that a server chooses.

use std::time::Duration;

use crate::TICS_PER_SECOND;

pub const MAX_NAME_CHARACTERS: usize = 16;
pub const MAX_CHAT_CHARACTERS: usize = 200;
/// The most bytes in a message to a room, other than a snapshot.
pub const MAX_MESSAGE_BYTES: usize = 4096;
/// The most bytes in a message with a snapshot.
pub const MAX_SNAPSHOT_MESSAGE_BYTES: usize = 256 << 10;
/// How many messages a connection may send in a second, and at once. A player needs about 40 a second.
pub const MESSAGES_PER_SECOND: u32 = 100;
pub const MESSAGES_AT_ONCE: u32 = 300;
/// How far ahead of the room a player may send commands.
pub const MAX_LEAD_TICS: u32 = 2 * TICS_PER_SECOND;
/// The players report a hash of the game whenever it has run a multiple of so many tics.
pub const CHECK_INTERVAL_TICS: u32 = TICS_PER_SECOND;
/// How long a room waits for the hashes of a check.
pub const CHECK_WAIT_TICS: u32 = 2 * TICS_PER_SECOND;

/// The limits of each room of a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// How many may watch.
    pub spectators: usize,
    /// The length at which a match is ended.
    pub match_minutes: u16,
    /// How long a room lasts in which no player does anything.
    pub idle_time: Duration,
    /// How long a room lasts with nobody in it.
    pub empty_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            spectators: 500,
            match_minutes: 120,
            idle_time: Duration::from_secs(15 * 60),
            empty_time: Duration::from_secs(5 * 60),
        }
    }
}
