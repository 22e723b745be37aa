//! The plain values that a host gets from a game.

use std::fmt;
use std::time::Duration;

use doom_engine::game::Summary;
use doom_engine::info::{TICS_PER_SECOND, Weapon};
use doom_engine::sim::{Item, Key};

use crate::platform::FetchError;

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

/// How many of a level's monsters, items or secrets have been found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Kills can pass the total, which leaves out monsters that appear later.
    pub found: i32,
    /// At the level's start.
    pub total: i32,
}

impl From<(i32, i32)> for Tally {
    /// From the number found and the total.
    fn from((found, total): (i32, i32)) -> Self {
        Self { found, total }
    }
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
    pub time: Duration,
    /// Monsters killed.
    pub kills: Tally,
    /// Bonuses and power-ups taken.
    pub items: Tally,
    /// Secret areas entered.
    pub secrets: Tally,
}

impl LevelResult {
    pub(crate) fn of(summary: &Summary) -> Self {
        let score = summary.score();
        Self {
            map: summary.map.to_string(),
            time: Duration::from_secs(summary.tics.into()) / TICS_PER_SECOND as u32,
            kills: Tally { found: score.kills, total: summary.totals.kills },
            items: Tally { found: score.items, total: summary.totals.items },
            secrets: Tally { found: score.secrets, total: summary.totals.secrets },
        }
    }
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

impl Pickup {
    pub(crate) fn of(item: Item, message: &str) -> Self {
        Self {
            weapon: if let Item::Weapon(weapon) = item { Some(weapon) } else { None },
            key: if let Item::Key(key) = item { Some(key) } else { None },
            message: message.into(),
        }
    }
}

/// Why a game cannot start or go on. Its text names the file or the prop, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct DoomError {
    text: String,
    needs_reload: bool,
}

impl DoomError {
    /// An error with this text.
    pub fn new(cause: impl ToString) -> Self {
        Self { text: cause.to_string(), needs_reload: false }
    }

    /// Whether the site seems to have been updated, so that only fetching the game's files afresh can help.
    pub fn needs_reload(&self) -> bool {
        self.needs_reload
    }

    /// The error of a piece of a pack. Its name comes from its content, so one that is gone was of an earlier release.
    pub(crate) fn of_piece(error: FetchError) -> Self {
        if !error.is_missing() {
            return Self::new(error);
        }
        let text = format!("{error}. The site may have been updated: reload to go on with the same game.");
        Self { text, needs_reload: true }
    }
}
