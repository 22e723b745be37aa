//! A grid as a word that fits in a URL: a version, a dot, and its text, deflated and in base64url.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};

use super::{Grid, GridError, MAX_SIDE};

const VERSION: u32 = 1;
/// The size limit of a link's text, which is more than the largest grid has.
const MAX_INFLATED: usize = 3 * MAX_SIDE * MAX_SIDE;
/// What messages call a link, in place of a file's name.
const NAME: &str = "the link";

/// Writes a grid for a link. The result needs no escaping in any part of a URL.
pub fn encode(grid: &Grid) -> String {
    let text = grid.to_text();
    let mut packed = Vec::new();
    ZlibEncoder::new(text.as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .expect("it is all in memory");
    format!("{VERSION}.{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// Reads what [`encode`] wrote.
pub fn decode(word: &str) -> Result<Grid, GridError> {
    let damaged = || GridError::new(NAME, "is damaged or cut short");
    let (version, packed) = word.trim().split_once('.').ok_or_else(damaged)?;
    if version.parse::<u32>().map_err(|_| damaged())? > VERSION {
        return Err(GridError::new(
            NAME,
            format!("is of version {version}; this program reads up to {VERSION}"),
        ));
    }
    // A link in a sentence takes the full stop along.
    let packed = packed.trim_end_matches(['.', ',', ')', '=']);
    let packed = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    let mut text = String::new();
    ZlibDecoder::new(&packed[..])
        .take(MAX_INFLATED as u64)
        .read_to_string(&mut text)
        .map_err(|_| damaged())?;
    if text.len() == MAX_INFLATED {
        return Err(GridError::new(
            NAME,
            format!("holds more than the limit of {MAX_SIDE} by {MAX_SIDE} cells"),
        ));
    }
    Ok(Grid::from_text(NAME, &text)?.0)
}
