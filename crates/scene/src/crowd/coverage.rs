//! Which parts of the picture have been covered, as a coarse grid of samples with a bit for each.

use std::ops::Range;

use glam::Vec2;

use super::mask::Mask;

/// The grid has at most so many rows. The original's picture has 200.
const MOST_ROWS: f32 = 320.0;
const BITS: usize = u64::BITS as usize;

pub struct Coverage {
    /// Samples for each pixel, in either direction.
    density: f32,
    columns: usize,
    rows: usize,
    /// The bits, column by column. Each column starts a new word.
    words: Vec<u64>,
}

/// A mask at a place in the picture. Lengths are in samples.
pub struct PlacedMask<'a> {
    mask: &'a Mask,
    is_mirrored: bool,
    top_left: Vec2,
    texel: Vec2,
}

impl Coverage {
    /// An empty grid over a picture of this size in pixels.
    pub fn new(size: Vec2) -> Self {
        let density = (MOST_ROWS / size.y).min(1.0);
        let (columns, rows) = ((size.x * density).ceil() as usize, (size.y * density).ceil() as usize);
        Self { density, columns, rows, words: vec![0; columns * rows.div_ceil(BITS)] }
    }

    /// Puts a mask at a place. `top_left` and the size of a `texel` are in pixels.
    pub fn place<'a>(
        &self,
        mask: &'a Mask,
        is_mirrored: bool,
        top_left: Vec2,
        texel: Vec2,
    ) -> PlacedMask<'a> {
        PlacedMask { mask, is_mirrored, top_left: top_left * self.density, texel: texel * self.density }
    }

    /// Whether `enough` of a mask's samples are uncovered, or half of those of a tiny one.
    pub fn shows(&self, placed: &PlacedMask, enough: u32) -> bool {
        let (mut all, mut uncovered) = (0, 0);
        for (index, bits) in placed.bits(self.columns, self.rows) {
            all += bits.count_ones();
            uncovered += (bits & !self.words[index]).count_ones();
            if uncovered >= enough {
                return true;
            }
        }
        if all > 0 {
            return uncovered * 2 >= all;
        }
        // It falls between the samples, or outside the picture.
        let size = Vec2::new(placed.mask.columns.len() as f32, placed.mask.height.into()) * placed.texel;
        let middle = placed.top_left + size / 2.0;
        let (column, row) = (middle.x as usize, middle.y as usize);
        let is_inside = middle.min_element() >= 0.0 && column < self.columns && row < self.rows;
        is_inside && self.words[column * self.rows.div_ceil(BITS) + row / BITS] >> (row % BITS) & 1 == 0
    }

    pub fn add(&mut self, placed: &PlacedMask) {
        for (index, bits) in placed.bits(self.columns, self.rows) {
            self.words[index] |= bits;
        }
    }
}

impl PlacedMask<'_> {
    /// The samples that it covers in a grid, as bits of the words with these indices.
    fn bits(&self, columns: usize, rows: usize) -> impl Iterator<Item = (usize, u64)> {
        let Self { mask, is_mirrored, top_left, texel } = *self;
        let width = mask.columns.len();
        samples_within(top_left.x, top_left.x + width as f32 * texel.x, columns).flat_map(move |column| {
            let x = (((column as f32 + 0.5 - top_left.x) / texel.x) as usize).min(width - 1);
            let runs = &mask.columns[if is_mirrored { width - 1 - x } else { x }];
            runs.iter().flat_map(move |run| {
                let [top, bottom] = [run.start, run.end].map(|y| top_left.y + f32::from(y) * texel.y);
                let first_word = column * rows.div_ceil(BITS);
                words_of(samples_within(top, bottom, rows)).map(move |(word, bits)| (first_word + word, bits))
            })
        })
    }
}

/// The samples whose middles lie between two places.
fn samples_within(from: f32, to: f32, count: usize) -> Range<usize> {
    (from + 0.5) as usize..((to + 0.5) as usize).min(count)
}

/// A run of bits, as each word's index and its part of the run.
fn words_of(run: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    let words = if run.is_empty() { 0..0 } else { run.start / BITS..run.end.div_ceil(BITS) };
    words.map(move |word| {
        let below = run.start.saturating_sub(word * BITS);
        let above = ((word + 1) * BITS).saturating_sub(run.end);
        (word, (u64::MAX << below) & (u64::MAX >> above))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_split_among_its_words() {
        assert_eq!(words_of(62..130).collect::<Vec<_>>(), [(0, 0b11 << 62), (1, u64::MAX), (2, 0b11)]);
        assert_eq!(words_of(5..5).count(), 0);
    }
}
