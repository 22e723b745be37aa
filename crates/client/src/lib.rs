//! All that surrounds a game, with no browser in it.

pub mod controls;
pub mod saves;
