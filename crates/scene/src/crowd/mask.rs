use std::ops::Range;

use doom_content::art::Art;
use doom_content::image::{Cell, SpriteName};

/// The opaque part of a sprite's frame.
#[derive(Default)]
pub struct Mask {
    /// For each column, the runs of opaque rows.
    pub columns: Vec<Vec<Range<u16>>>,
    pub height: u16,
}

impl Mask {
    pub fn of(sprite: SpriteName, cell: Cell, art: &Art) -> Self {
        let Some(picture) = art.cell_picture(sprite, cell) else { return Self::default() };
        let column = |x: usize| {
            let mut runs: Vec<Range<u16>> = Vec::new();
            for y in (0..cell.height).filter(|&y| picture.pixel(x, y.into()).is_some()) {
                match runs.last_mut() {
                    Some(run) if run.end == y => run.end += 1,
                    _ => runs.push(y..y + 1),
                }
            }
            runs
        };
        Self { columns: (0..picture.width).map(column).collect(), height: cell.height }
    }
}
