//! Chooses the reader for a file, by its content.

use doom_engine::wad::decode_text;

use super::{Grid, GridError, height_map, text};

/// The size limit of a file. It has room for the largest grid in the wordiest notation.
pub const MAX_FILE_BYTES: usize = 2 << 20;

/// Reads text or a PNG, and refuses other files that people try by saying what they are.
pub fn read(file: &str, bytes: &[u8]) -> Result<(Grid, Vec<String>), GridError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(GridError::too_long(file));
    }
    let refuse = |kind| Err(GridError::new(file, format!("is {kind}; a grid is text, CSV or a PNG")));
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => height_map::read(file, bytes),
        [0xff, 0xd8, 0xff, ..] => refuse("a JPEG picture"),
        [b'P', b'K', 3, 4, ..] => refuse("a zip archive or a workbook"),
        [b'I' | b'P', b'W', b'A', b'D', ..] => refuse("a WAD"),
        _ => text::parse(file, &decode_text(bytes)),
    }
}
