//! The whole of DOOM, drawn by CSS from Leptos signals.
//!
//! Enable the feature that you enable for Leptos itself (`csr`, `hydrate` or `ssr`), serve a game's data such
//! as Freedoom's, and mount [`Doom`]. A [`DoomHandle`] watches and steers it; [`Billboard`] and [`WallPanel`]
//! put your own components inside the level, and [`solids`] has 3D objects, for a level or for any page.
#![cfg(feature = "ui")]

mod api;
#[cfg(feature = "site")]
#[doc(hidden)]
pub mod app;
mod browser;
mod components;
mod doom;
mod game_loop;
mod handle;
mod signals;
pub mod solids;

pub use api::{DoomError, GameState, LevelResult, Pickup, Position, Tally};
pub use components::level::{Billboard, BillboardProps, WallPanel, WallPanelProps};
#[cfg(feature = "site")]
use components::{
    menu::{map_and_date, read_save_file},
    screens::Refusal,
    theatre::clock,
};
pub use doom::{Doom, DoomProps};
pub use doom_engine::info::Weapon;
pub use doom_engine::sim::Key;
pub use doom_scene::{Look, View};
#[cfg(feature = "site")]
use game_loop::{Files, Order, Packs, Source, Stock, WholePage};
pub use handle::DoomHandle;
pub use solids::{Model, ModelProps};
