//! Levels drawn on a grid, which compile to ordinary maps. `docs/workshop.md` describes the notation.
//!
//! A [`Grid`] is read from text, from a picture or from a [`link`]. [`Grid::compile`] makes a WAD of it in four steps:
//!
//! 1. `resolved` decides what the cells leave open, such as the ground under a thing and the way a door faces.
//! 2. `layout` divides the cells among sectors.
//! 3. `lines` traces the lines between the sectors.
//! 4. `compile` adds the things, and has the engine build the nodes.
//!
//! [`Analysis`] gives a level's totals and warnings. What only the editor needs is in `crates/workshop`.

mod analysis;
pub mod buildings;
mod compile;
mod error;
mod file;
mod grid;
mod height_map;
mod layout;
mod lines;
pub mod link;
mod position;
mod reachability;
mod resolved;
mod samples;
mod text;
mod tile;
mod vanilla_limits;

pub use analysis::{Analysis, Totals, Warning};
pub use compile::{CompiledGrid, FIRST_MAP};
pub use error::GridError;
pub use file::MAX_FILE_BYTES;
pub use grid::{CELL_SIZE, Cell, Grid, HEIGHT_STEP, MAX_HEIGHT, MAX_NAME_LENGTH, MAX_SIDE};
pub use position::{GridPosition, Heading};
pub use samples::{SAMPLES, Sample};
pub use tile::{Tile, TileGroup};
