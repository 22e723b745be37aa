//! Levels drawn on a grid, which compile to ordinary maps.
//!
//! A [`Grid`] is read from text or from a picture. Its plan settles what each cell leaves open, its layout
//! divides the cells among sectors, and its outline traces the lines between those.

mod blocks;
pub mod buildings;
mod cells;
mod classic;
mod compile;
mod error;
mod height_map;
mod history;
mod layout;
pub mod link;
mod outline;
mod plan;
mod reach;
mod samples;
pub mod store;
mod survey;
mod text;
mod tile;

pub use blocks::{BLOCKS, Block};
pub use cells::{CELL_SIZE, Cell, Grid, HEIGHT_STEP, MAX_HEIGHT, MAX_SIDE, Place};
pub use compile::{Compiled, FIRST_MAP, MAX_LINES};
pub use error::GridError;
pub use history::History;
pub use samples::{SAMPLES, Sample};
pub use survey::{Survey, Totals, Warning};
pub use tile::{Group, Tile};

/// Room for the largest grid in the wordiest notation.
pub const MAX_FILE_BYTES: usize = 2 << 20;

impl Grid {
    /// Text or a PNG height map, known by its content, and notices about it.
    pub fn read(file: &str, bytes: &[u8]) -> Result<(Self, Vec<String>), GridError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(GridError::too_long(file));
        }
        let other = |kind| Err(GridError::new(file, format!("is {kind}; a grid is text, CSV or a PNG")));
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => height_map::read(file, bytes),
            [0xff, 0xd8, 0xff, ..] => other("a JPEG picture"),
            [b'P', b'K', 3, 4, ..] => other("a zip archive or a workbook"),
            [b'I' | b'P', b'W', b'A', b'D', ..] => other("a WAD"),
            _ => Self::from_text(file, &doom_engine::wad::decode_text(bytes)),
        }
    }
}
