//! The two halves of a game's state: what all who play it agree on, and what each has to himself.

use super::music_changers::SongChoice;
use super::route::Route;
use super::{Finale, Intermission};
use crate::map::{IdVec, LineId, MapName};
use crate::sim::{PlayerId, World};

/// What is showing: a level, or one of the screens after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Level,
    Intermission(Intermission),
    Finale(Finale),
}

/// The state that decides how a game goes on.
///
/// Games that start alike and get the same commands have equal ones, whoever is watching each.
#[derive(Clone, PartialEq, Eq)]
pub struct SharedState {
    pub(super) world: World,
    pub(super) phase: Phase,
    pub(super) route: Route,
    /// The level that the next tic starts.
    pub(super) pending_map: Option<MapName>,
    /// Whether a player's command has paused the game, as a demo records it.
    pub(super) is_paused: bool,
    pub(super) is_demo: bool,
}

/// The state that belongs to one viewer. No tic depends on it.
#[derive(Clone)]
pub(super) struct LocalState {
    pub viewer: PlayerId,
    /// The lines that the automap shows.
    pub seen_lines: IdVec<LineId, bool>,
    /// Whether the viewer used a cheat. It is not shared, because one player of several may reveal his automap.
    pub has_cheated: bool,
    /// Whether the viewer was put somewhere by [`Game::move_viewer`](super::Game::move_viewer).
    pub was_moved: bool,
    pub song: SongChoice,
}
