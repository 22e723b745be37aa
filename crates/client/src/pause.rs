//! Why a game stands still.

use enum_map::{Enum, EnumMap};

/// One reason for a pause. Each is begun and ended by itself.
#[derive(Clone, Copy, Debug, Enum)]
pub enum PauseReason {
    /// The host's `paused` prop or its handle.
    Host,
    /// The pause key, a lost focus or a freed pointer. Any click or key of the game ends it.
    Player,
    /// The menu is open.
    Menu,
}

/// The reasons that hold now.
pub type PauseReasons = EnumMap<PauseReason, bool>;
