//! A bitmap of palette indices.

use doom_engine::wad::{Palette, Patch, PngLump};

/// A bitmap of palette indices, row by row. `None` is a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Option<u8>>,
}

impl Picture {
    /// A picture that is all holes.
    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![None; width * height] }
    }

    /// A picture whose pixel at each `x`, `y` is given by `pixel`.
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Option<u8>) -> Self {
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(|(x, y)| pixel(x, y));
        Self { width, height, pixels: pixels.collect() }
    }

    /// The picture of one patch. `palette` is the one to which the colours of a PNG are matched.
    pub(crate) fn of_patch(patch: &Patch, palette: &Palette) -> Self {
        let mut picture = Self::blank(patch.width.into(), patch.height.into());
        picture.draw(patch, 0, 0, palette);
        picture
    }

    /// A PNG, stretched to this size. `None` when it is damaged.
    pub(super) fn of_png(png: PngLump, width: usize, height: usize, palette: &Palette) -> Option<Self> {
        let whole = Self { width: png.width.into(), height: png.height.into(), pixels: png.decode(palette)? };
        Some(Self::from_fn(width, height, |x, y| {
            whole.pixel(x * whole.width / width, y * whole.height / height)
        }))
    }

    /// The palette index at `x`, `y`. Panics outside the picture.
    pub fn pixel(&self, x: usize, y: usize) -> Option<u8> {
        self.pixels[y * self.width + x]
    }

    /// Draws a patch with its top left corner at `left`, `top`, clipped to the picture.
    pub fn draw(&mut self, patch: &Patch, left: isize, top: isize, palette: &Palette) {
        let clipped =
            |start: isize, step: usize, end: usize| step.checked_add_signed(start).filter(|&at| at < end);
        let decoded =
            patch.png.and_then(|png| Self::of_png(png, patch.width.into(), patch.height.into(), palette));
        for column in 0..usize::from(patch.width) {
            let Some(x) = clipped(left, column, self.width) else { continue };
            if let Some(decoded) = &decoded {
                for row in 0..decoded.height {
                    if let (Some(y), Some(index)) =
                        (clipped(top, row, self.height), decoded.pixel(column, row))
                    {
                        self.pixels[y * self.width + x] = Some(index);
                    }
                }
            }
            for (first_row, post) in patch.posts(column) {
                for (row, &index) in (first_row..usize::from(patch.height)).zip(post) {
                    if let Some(y) = clipped(top, row, self.height) {
                        self.pixels[y * self.width + x] = Some(index);
                    }
                }
            }
        }
    }

    /// Replaces every pixel by what `change` makes of it.
    pub(super) fn recolour(mut self, change: impl Fn(Option<u8>) -> Option<u8>) -> Self {
        for pixel in &mut self.pixels {
            *pixel = change(*pixel);
        }
        self
    }
}
