//! What the simulation tells the sound and the HUD.

use super::{Item, ObjectId, PlayerId};
use crate::info::Sound;
use crate::map::{LineId, SectorId};
use crate::math::Ray;

/// Something that happened in a tic and leaves no trace in the world's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Sound(Sound, Source),
    /// A message for a player, by its mnemonic in [`Strings`](crate::info::Strings).
    Message(PlayerId, &'static str),
    Pickup(PlayerId, Item),
    Death(PlayerId),
    /// A player has pressed Use, and reached this far.
    Use(PlayerId, Ray),
    /// A player's bullet or blow has gone this way, or one of his missiles has in this tic.
    Shot(PlayerId, Ray),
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
