//! The plain values that a host gives to a game and gets from it.

use std::fmt;

use crate::browser::FetchError;
use crate::{Key, Weapon};

/// What a game is doing. Its root element has the same, in lower case, as `data-state`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum GameState {
    /// Files or images are on their way.
    #[default]
    Loading,
    /// No game has begun: the title shows, or one of its demos.
    Title,
    /// A level is running, and its picture is complete.
    Playing,
    /// The host or the player has stopped the game.
    Paused,
    /// The tally between two levels.
    Intermission,
    /// A text screen or an ending.
    Finale,
    /// Something failed, and the game says what.
    Error,
}

/// The same as `data-state`.
impl fmt::Display for GameState {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.into())
    }
}

/// Where the player's eyes are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    /// Map units to the east.
    pub x: f32,
    /// Map units to the north.
    pub y: f32,
    /// Map units up.
    pub z: f32,
    /// Radians anticlockwise from east, from 0 to a full turn.
    pub angle: f32,
}

/// How many of a level's monsters, items or secrets have been found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Kills can pass the total, which leaves out monsters that appear later.
    pub found: i32,
    /// At the level's start.
    pub total: i32,
}

/// Like `3/17`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.found, self.total)
    }
}

/// How a level went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelResult {
    /// Such as `E1M1`.
    pub map: String,
    /// Game time, which leaves out pauses.
    pub time: std::time::Duration,
    /// Monsters killed.
    pub kills: Tally,
    /// Bonuses and power-ups taken.
    pub items: Tally,
    /// Secret areas entered.
    pub secrets: Tally,
}

/// Something that the player picked up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pickup {
    /// The weapon, if it is one.
    pub weapon: Option<Weapon>,
    /// The key, if it is one.
    pub key: Option<Key>,
    /// What the game tells the player about it. Empty for a key that he already has.
    pub message: String,
}

/// Why a game cannot start or go on. Its text names the file or the prop, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct DoomError {
    text: String,
    /// Whether only a newer list of the game's pieces can help.
    pub(crate) needs_reload: bool,
}

impl DoomError {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { text: cause.to_string(), needs_reload: false }
    }

    /// For a piece of a pack. Its name comes from its content, so one that is gone was of an earlier release.
    pub(crate) fn of_piece(error: FetchError) -> Self {
        if !error.is_missing() {
            return Self::new(error);
        }
        let text = format!("{error}. The site may have been updated: reload to go on with the same game.");
        Self { text, needs_reload: true }
    }
}

/// The props that say which game to start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Start {
    pub grid: Option<String>,
    pub map: Option<String>,
    pub skill: Option<u8>,
    pub demo: Option<String>,
    pub tic: Option<u32>,
    pub resume: bool,
    pub no_monsters: bool,
    pub x: Option<f32>,
    pub y: Option<f32>,
    pub degrees: Option<f32>,
}
