//! A picture as a grid: white is the lowest floor, darker is higher, and black is a wall.

use std::io::Cursor;

use super::{Cell, Grid, GridError, Tile};

/// The darkest grey that is still a floor.
const DARKEST_FLOOR: u32 = 16;
const GREYS_PER_STEP: u32 = 8;

/// Reads a PNG with one pixel for each cell. Returns the grid, and notices about the picture.
pub fn read(file: &str, bytes: &[u8]) -> Result<(Grid, Vec<String>), GridError> {
    let damaged = |error| GridError::new(file, format!("is a damaged PNG: {error}"));
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    GridError::check_size(file, width, height)?;
    let mut samples = vec![0; width * height * 4];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;

    let channels = frame.color_type.samples();
    let mut has_colour = false;
    let grid = Grid::from_fn(frame.width as usize, frame.height as usize, |place| {
        let pixel = &samples[place.row * frame.line_size + place.column * channels..][..channels];
        let [red, green, blue] = [0, 1, 2].map(|at| u32::from(pixel[if channels < 3 { 0 } else { at }]));
        let alpha = if channels % 2 == 0 { pixel[channels - 1].into() } else { 255 };
        has_colour |= alpha > 0 && (red != green || green != blue);
        // What is transparent shows white paper.
        let darkness = (255 - (299 * red + 587 * green + 114 * blue) / 1000) * alpha / 255;
        if 255 - darkness < DARKEST_FLOOR {
            Tile::WALL.into()
        } else {
            Cell { tile: Tile::FLOOR, height: (darkness / GREYS_PER_STEP) as u8 }
        }
    });
    let notice = has_colour.then(|| format!("{file}: is in colour; only its brightness counts"));
    Ok((grid, notice.into_iter().collect()))
}
