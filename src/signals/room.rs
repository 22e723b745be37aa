//! The signals of a game's room.

use std::sync::Arc;

use doom_client::room::RoomView;
use leptos::prelude::*;

/// The invite that stands for a room which has yet to be opened.
pub const NEW_ROOM: &str = "new";

/// Whether a game has a room, and how that stands.
#[derive(Clone, Copy, Default)]
pub struct RoomSignals {
    /// Whether the game has a server to open rooms on.
    pub is_offered: RwSignal<bool>,
    /// The invite to the room that the game is to be in, as it was given.
    pub wanted: RwSignal<Option<String>>,
    pub view: RwSignal<Option<Arc<RoomView>>>,
}
