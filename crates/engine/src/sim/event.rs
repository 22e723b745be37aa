//! What the simulation tells the sound and the HUD.

use super::{Item, ObjectId, PlayerId};
use crate::info::Sound;
use crate::map::{LineId, SectorId};

/// Something that happened in a tic and leaves no trace in the world's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Sound(Sound, Source),
    /// A message for a player, by its mnemonic in [`Strings`](crate::info::Strings).
    Message(PlayerId, &'static str),
    Pickup(PlayerId, Item),
    Death(PlayerId),
    LevelStart,
    LevelEnd,
}

/// Where a sound comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Everywhere,
    /// A screen between levels. These are not the simulation's, so a trace leaves them out.
    Screen,
    /// A sound that only this player hears.
    Player(PlayerId),
    Object(ObjectId),
    Sector(SectorId),
    Switch(LineId),
}
