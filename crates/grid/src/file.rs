//! Chooses the reader for a file, by its content.

use doom_engine::wad::decode_text;

use super::{Grid, GridError, height_map, text};

/// The size limit of a file. It has room for the largest grid in the wordiest notation.
pub const MAX_FILE_BYTES: usize = 2 << 20;

/// Reads text or a PNG, and refuses other files that people try by saying what they are.
pub fn read(file: &str, bytes: &[u8]) -> Result<(Grid, Vec<String>), GridError> {
    if is_workbook(file, bytes) {
        return Err(GridError::new(file, "is a workbook; save its sheet as CSV, and bring that file"));
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(GridError::too_long(file));
    }
    let refuse = |kind| Err(GridError::new(file, format!("is {kind}; a grid is text, CSV or a PNG")));
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => height_map::read(file, bytes),
        [0xff, 0xd8, 0xff, ..] => refuse("a JPEG picture"),
        [b'P', b'K', 3, 4, ..] => refuse("a zip archive"),
        [b'I' | b'P', b'W', b'A', b'D', ..] => refuse("a WAD"),
        _ => text::parse(file, &decode_text(bytes)),
    }
}

/// Whether a file is in the own format of Excel, LibreOffice or Numbers.
fn is_workbook(file: &str, bytes: &[u8]) -> bool {
    let extension =
        file.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_ascii_lowercase());
    let is_named_so = ["xlsx", "xlsm", "xlsb", "xls", "ods", "fods", "numbers"].contains(&extension.as_str());
    let has = |text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
    match bytes {
        [0xd0, 0xcf, 0x11, 0xe0, ..] => true,
        [b'P', b'K', 3, 4, ..] => is_named_so || has(b"xl/workbook") || has(b"opendocument.spreadsheet"),
        // Many programs write HTML or XML under such a name. Others write plain cells, which can be read.
        _ => is_named_so && decode_text(bytes).trim_start().starts_with('<'),
    }
}
