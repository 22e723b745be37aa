//! The whole of DOOM, drawn by CSS from Leptos signals.
//!
//! Enable the feature that you enable for Leptos itself (`csr`, `hydrate` or `ssr`), serve a game's data such
//! as Freedoom's, and mount [`Doom`]. A [`DoomHandle`] watches and steers it; [`Billboard`] and [`WallPanel`]
//! put your own components inside the level, and [`solids`] has 3D objects, for a level or for any page.
//!
//! The hidden modules are the engine. They are public only for this package's own programs, and may change.

#[doc(hidden)]
pub mod audio;
#[doc(hidden)]
pub mod controls;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod image;
#[doc(hidden)]
pub mod info;
#[doc(hidden)]
pub mod map;
#[doc(hidden)]
pub mod math;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod pack;
#[doc(hidden)]
pub mod saves;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod wad;

#[cfg(feature = "site")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "ui")]
mod browser;
mod html;
mod sorting;
#[cfg(feature = "ui")]
mod ui;
mod unpacking;

pub use info::Weapon;
pub use scene::{Look, View};
pub use sim::Key;
#[cfg(feature = "ui")]
pub use ui::solids::{self, Model, ModelProps};
#[cfg(feature = "ui")]
pub use ui::{
    Billboard, BillboardProps, Doom, DoomError, DoomHandle, DoomProps, GameState, LevelResult, Pickup,
    Position, Tally, WallPanel, WallPanelProps,
};
