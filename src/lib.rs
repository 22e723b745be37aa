//! The whole of DOOM, drawn by CSS from Leptos signals.

#[doc(hidden)]
pub mod audio;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod info;
#[doc(hidden)]
pub mod map;
#[doc(hidden)]
pub mod math;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod wad;
