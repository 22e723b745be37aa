//! The whole of DOOM, drawn by CSS from Leptos signals.
//!
//! Enable the feature that you enable for Leptos itself (`csr`, `hydrate` or `ssr`), serve a game's data such
//! as Freedoom's, and mount [`Doom`]. A [`DoomHandle`] watches and steers it; [`Billboard`] and [`WallPanel`]
//! put your own components inside the level, and [`solids`] has 3D objects, for a level or for any page.

// The future that hydrates the type of `Doom`'s view nests deeper than the compiler's usual limit.
#![recursion_limit = "256"]

mod components;
mod doom;
mod element_script;
mod game_loop;
mod handle;
mod position;
mod room;
mod signals;
pub mod solids;

pub use components::level::{Billboard, BillboardProps, WallPanel, WallPanelProps};
pub use doom::{Doom, DoomProps};
pub use doom_browser::Synthesizer;
// Leptos's prelude has an `Action` of its own.
pub use doom_client::controls::Action as GameAction;
pub use doom_client::inserts::Side;
pub use doom_client::loading::FileProvider;
pub use doom_client::room::{Presence, RoomPlayer, Seat};
pub use doom_client::{
    AfterExit, DoomError, ErrorKind, GameState, LevelResult, Pickup, Prefetch, Tally, WholePage,
};
pub use doom_engine::info::Weapon;
pub use doom_engine::sim::{Compatibility, Key};
pub use doom_scene::{CameraMode, CameraPose, Look, View};
pub use element_script::provide_element_script;
pub use game_loop::provide_files;
pub use handle::DoomHandle;
pub use position::Position;
pub use room::Room;
pub use solids::{Model, ModelProps};
