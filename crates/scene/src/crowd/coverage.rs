//! Which parts of the picture have been covered, as a coarse grid of samples with a bit for each.

use std::ops::Range;

use glam::Vec2;

use super::mask::Mask;
use crate::detail::Detail;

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
    pub fn new(size: Vec2, detail: Detail) -> Self {
        let density = (MOST_ROWS / size.y).min(1.0) / detail.coarseness();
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
        let size = placed.size();
        let rows = samples_within(placed.top_left.y, placed.top_left.y + size.y, self.rows);
        let (mut all, mut uncovered) = (0, 0);
        for column in placed.columns(self.columns) {
            let words = &self.words[column * self.rows.div_ceil(BITS)..];
            // Deep in a crowd most columns are covered from top to bottom, and their masks need not be read.
            if words_of(rows.clone()).all(|(word, bits)| bits & !words[word] == 0) {
                all += rows.len() as u32;
                continue;
            }
            for run in placed.runs(column, self.rows) {
                for (word, bits) in words_of(run) {
                    all += bits.count_ones();
                    uncovered += (bits & !words[word]).count_ones();
                }
            }
            if uncovered >= enough {
                return true;
            }
        }
        if all > 0 {
            return uncovered * 2 >= all;
        }
        // It falls between the samples, or outside the picture.
        let middle = placed.top_left + size / 2.0;
        let (column, row) = (middle.x as usize, middle.y as usize);
        let is_inside = middle.min_element() >= 0.0 && column < self.columns && row < self.rows;
        is_inside && self.words[column * self.rows.div_ceil(BITS) + row / BITS] >> (row % BITS) & 1 == 0
    }

    pub fn add(&mut self, placed: &PlacedMask) {
        for column in placed.columns(self.columns) {
            let words = &mut self.words[column * self.rows.div_ceil(BITS)..];
            for run in placed.runs(column, self.rows) {
                for (word, bits) in words_of(run) {
                    words[word] |= bits;
                }
            }
        }
    }
}

impl PlacedMask<'_> {
    /// The samples in its box.
    pub fn area(&self) -> f32 {
        self.size().element_product()
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.mask.columns.len() as f32, self.mask.height.into()) * self.texel
    }

    /// The columns that it lies in, of a grid that has `count`.
    fn columns(&self, count: usize) -> Range<usize> {
        samples_within(self.top_left.x, self.top_left.x + self.size().x, count)
    }

    /// The rows that it covers in one of those columns, of a grid that has `count`.
    fn runs(&self, column: usize, count: usize) -> impl Iterator<Item = Range<usize>> {
        let Self { mask, is_mirrored, top_left, texel } = *self;
        let last = mask.columns.len() - 1;
        let x = (((column as f32 + 0.5 - top_left.x) / texel.x) as usize).min(last);
        let place = move |y: u16| top_left.y + f32::from(y) * texel.y;
        let runs = &mask.columns[if is_mirrored { last - x } else { x }];
        runs.iter().map(move |run| samples_within(place(run.start), place(run.end), count))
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
