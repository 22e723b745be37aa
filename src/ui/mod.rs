//! The Leptos components. [`Doom`] is the public one; `runtime` is the game loop that writes its signals.

mod api;
mod display;
mod doom;
mod handle;
mod hud;
mod inspection;
mod level;
mod menu;
mod notices;
mod overlay;
mod panel;
mod rotation;
mod rows;
mod runtime;
mod screens;
pub mod solids;
mod style;
mod theatre;

pub use api::{DoomError, GameState, LevelResult, Pickup, Position, Tally};
pub use doom::{Doom, DoomProps};
pub use handle::DoomHandle;
pub use level::{Billboard, BillboardProps, WallPanel, WallPanelProps};
#[cfg(feature = "site")]
pub use menu::{map_and_date, read_save_file};
#[cfg(feature = "site")]
pub use runtime::{Files, Order, Packs, Source, Stock, WholePage};
#[cfg(feature = "site")]
pub use screens::Refusal;
#[cfg(feature = "site")]
pub use theatre::clock;
