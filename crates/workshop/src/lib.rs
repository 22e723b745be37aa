//! The level editor, apart from its page. `docs/workshop.md` is its manual.
//!
//! A [`Session`] is a level that is being edited: the page tells it where a pointer is pressed, moved and released,
//! and shows its grid. [`plan`] works out what to draw of that grid, and [`Viewport`] where. [`store`] keeps the
//! user's levels, and [`export`] makes files of them.

mod area;
mod blocks;
pub mod clipboard;
pub mod export;
mod history;
pub mod plan;
mod selection;
mod session;
pub mod store;
mod stroke;
pub mod tile_pictures;
mod tool;
mod viewpoint;
mod viewport;

pub use area::Area;
pub use blocks::{BLOCKS, Block};
pub use history::History;
pub use session::Session;
pub use tool::{Brush, Tool};
pub use viewpoint::{Excerpt, Viewpoint};
pub use viewport::Viewport;
