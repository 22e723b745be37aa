//! The plain values that a host gives a game, and gets from it.

use std::fmt;
use std::time::Duration;

use doom_engine::info::{TICS_PER_SECOND, Weapon};
use doom_engine::sim::{Item, Key};

use crate::session::Session;

/// What a game is doing. Its root element has the same, in lower case, as `data-state`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum GameState {
    /// The game waits for a click, and has fetched nothing.
    Poster,
    /// Files or images are on their way.
    #[default]
    Loading,
    /// No game has begun: the title shows, or one of its demos.
    Title,
    /// A level is running, and its picture is complete.
    Playing,
    /// The host or the player has stopped the game, or it is off the screen.
    Paused,
    /// The tally between two levels.
    Intermission,
    /// A text screen or an ending.
    Finale,
    /// The player has reached the exit, and [`AfterExit::Stop`] keeps the last picture.
    Finished,
    /// Something failed, and the game says what.
    Error,
    /// The game is in a room, before a match or after one.
    Lobby,
}

/// The same as `data-state`.
impl fmt::Display for GameState {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.into())
    }
}

/// What follows when the player leaves a level by an exit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum AfterExit {
    /// The tally, and the next level.
    #[default]
    Continue,
    /// Nothing: the last picture stays, and the state is [`GameState::Finished`].
    Stop,
    /// The same game, from its start.
    Restart,
}

/// Which pieces of a pack are fetched before they are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Prefetch {
    /// None.
    Nothing,
    /// The sounds once the game can be heard, and the tally and the next level if the player can get there.
    NextLevel,
    /// All of them.
    Everything,
}

/// The game time that so many tics take.
pub fn time_of_tics(tics: u32) -> Duration {
    Duration::from_secs(tics.into()) / TICS_PER_SECOND as u32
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
    /// From 1, the easiest, to 5.
    pub skill: u8,
    /// Game time, which leaves out pauses.
    pub time: Duration,
    /// The same time exactly. There are 35 tics in a second.
    pub tics: u32,
    /// Monsters killed.
    pub kills: Tally,
    /// Bonuses and power-ups taken.
    pub items: Tally,
    /// Secret areas entered.
    pub secrets: Tally,
    /// Whether a cheat was used in this game, on any level.
    pub used_cheat: bool,
    /// Whether the game was loaded from a save or an autosave.
    pub used_save: bool,
    /// Whether a demo played the game, or the part before the player took over.
    pub used_demo: bool,
    /// Whether the player began somewhere other than the map's start.
    pub moved_start: bool,
    /// Whether the monsters were left out.
    pub no_monsters: bool,
    /// With the `record` prop, the `.lmp` file of the game from its start to this exit. There is none after a cheat, a
    /// save, a demo or a moved start.
    pub demo: Option<Vec<u8>>,
}

impl LevelResult {
    /// Whether the player made it alone: with no cheat, save or demo, from the map's start, and with its monsters.
    pub fn is_clean(&self) -> bool {
        !(self.used_cheat || self.used_save || self.used_demo || self.moved_start || self.no_monsters)
    }

    /// The result of the level that a session is leaving.
    pub(crate) fn of(session: &Session) -> Self {
        let summary = session.game.summary();
        let score = summary.score();
        Self {
            map: summary.map.to_string(),
            skill: summary.options.skill.number(),
            time: time_of_tics(summary.tics),
            tics: summary.tics,
            kills: Tally { found: score.kills, total: summary.totals.kills },
            items: Tally { found: score.items, total: summary.totals.items },
            secrets: Tally { found: score.secrets, total: summary.totals.secrets },
            used_cheat: session.game.has_cheated(),
            used_save: session.used_save,
            used_demo: session.used_demo,
            moved_start: session.game.was_moved(),
            no_monsters: summary.options.no_monsters,
            demo: session.recorder.as_ref().map(|recorder| recorder.demo().to_bytes()),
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
