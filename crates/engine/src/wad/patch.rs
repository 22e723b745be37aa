//! Pictures.

use zerocopy::little_endian::{I16, U16, U32};
use zerocopy::{FromBytes, Immutable, KnownLayout};

use super::{LumpName, PngLump};

/// The limit on a picture's width and height. Widescreen titles are about 850 wide, and the widest skies 1024.
pub const MAX_PICTURE_SIDE: u16 = 4096;
/// The highest row at which a post starts. The one value above it ends a column.
const LAST_ROW: u8 = 0xfe;
/// The prefixes of the names of the pictures that fill the screen.
const SCREENS: [&str; 9] =
    ["TITLEPIC", "DMENUPIC", "INTERPIC", "CREDIT", "HELP", "VICTORY2", "ENDPIC", "BOSSBACK", "WIMAP"];

#[derive(FromBytes, Immutable, KnownLayout)]
#[repr(C)]
struct Header {
    width: U16,
    height: U16,
    left: I16,
    top: I16,
}

/// A picture in DOOM's own format, which has columns of opaque runs called posts, or a PNG.
pub struct Patch<'a> {
    pub width: u16,
    pub height: u16,
    /// How far its origin lies from its left edge.
    pub left: i16,
    /// How far its origin lies below its top edge.
    pub top: i16,
    /// The PNG, if it is one. That has no posts, and is stretched to the size above.
    pub png: Option<PngLump<'a>>,
    columns: &'a [U32],
    data: &'a [u8],
}

impl<'a> Patch<'a> {
    /// Reads a picture's header. `None` when the lump is something else, or too large.
    pub fn parse(data: &'a [u8]) -> Option<Self> {
        if let Some(png @ PngLump { width, height, .. }) = PngLump::parse(data) {
            let [left, top] = png.offsets();
            return Some(Self { width, height, left, top, png: Some(png), columns: &[], data: &[] });
        }
        let (header, rest) = Header::ref_from_prefix(data).ok()?;
        let (width, height) = (header.width.get(), header.height.get());
        let (columns, _) = <[U32]>::ref_from_prefix_with_elems(rest, width.into()).ok()?;
        let is_sane = [width, height].iter().all(|side| (1..=MAX_PICTURE_SIDE).contains(side));
        let (left, top) = (header.left.get(), header.top.get());
        is_sane.then_some(Self { width, height, left, top, png: None, columns, data })
    }

    /// Like [`Patch::parse`], but a PNG that is meant to fill the screen is brought down to the screen's size.
    pub fn parse_named(name: LumpName, data: &'a [u8]) -> Option<Self> {
        let patch = Self::parse(data)?;
        let fills_screen = SCREENS.iter().any(|start| name.as_bytes().starts_with(start.as_bytes()));
        if patch.png.is_none() || patch.height <= 200 || !fills_screen {
            return Some(patch);
        }
        let (width, height) = (u32::from(patch.width), u32::from(patch.height));
        // A multiple of 320 by 200 has the screen's tall pixels, and any other size square ones.
        let rows = if height.is_multiple_of(200) && width * 200 == height * 320 { 200 } else { 240 };
        let width = (width * rows / height).clamp(1, u32::from(MAX_PICTURE_SIDE)) as u16;
        Some(Self { width, height: 200, left: 0, top: 0, ..patch })
    }

    /// Whether a lump is a picture whose columns all start inside it.
    pub fn is_whole(data: &[u8]) -> bool {
        let starts_inside = |start: &U32| (start.get() as usize) < data.len();
        Patch::parse(data).is_some_and(|patch| patch.columns.iter().all(starts_inside))
    }

    /// The first row and the pixels of each post of a column. A damaged column ends early.
    pub fn posts(&self, column: usize) -> impl Iterator<Item = (usize, &'a [u8])> + use<'a> {
        let mut rest = self
            .columns
            .get(column)
            .and_then(|start| self.data.get(start.get() as usize..))
            .unwrap_or_default();
        let mut previous_row = None;
        let posts = std::iter::from_fn(move || {
            let (&[start @ ..=LAST_ROW, length, _padding], after) = rest.split_first_chunk()? else {
                return None;
            };
            let pixels = after.get(..length.into())?;
            rest = after.get(pixels.len() + 1..).unwrap_or_default();
            // Patches taller than 254 pixels count on from the post before, by not counting up.
            let start = usize::from(start);
            let row = previous_row.filter(|&row| start <= row).map_or(start, |row| row + start);
            previous_row = Some(row);
            Some((row, pixels))
        });
        posts.take(self.height.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_column(height: u16, column: &[u8]) -> Vec<u8> {
        [&[1, 0][..], &height.to_le_bytes(), &[0, 0, 0, 0, 12, 0, 0, 0], column].concat()
    }

    #[test]
    fn tall_patches_use_relative_rows() {
        let data = one_column(300, &[254, 1, 0, 7, 0, 20, 2, 0, 8, 9, 0, 0xff]);
        let posts: Vec<_> = Patch::parse(&data).unwrap().posts(0).collect();
        assert_eq!(posts, [(254, &[7][..]), (274, &[8, 9][..])]);
    }

    #[test]
    fn a_damaged_column_keeps_its_whole_posts() {
        let data = one_column(10, &[0, 1, 0, 7, 0, 3, 200, 0, 8]);
        assert_eq!(Patch::parse(&data).unwrap().posts(0).count(), 1);
    }

    #[test]
    fn other_lumps_are_not_patches() {
        assert!(Patch::parse(b"\x89PNG\r\n\x1a\n").is_none());
        assert!(Patch::parse(&one_column(MAX_PICTURE_SIDE + 1, &[0xff])).is_none());
    }
}
