//! Palettes and colormaps.

use zerocopy::FromBytes;

use super::{Archive, WadError};

pub type Rgb = [u8; 3];
pub type Palette = [Rgb; 256];

/// The number of palettes: the normal one, eight red, four gold and one green.
const PALETTE_COUNT: usize = 14;
/// The number of colormaps: 32 from bright to dark, and invulnerability's.
pub const COLORMAP_ROWS: usize = 33;

/// PLAYPAL and COLORMAP: the game's colours, and what light does to them.
pub struct Colours {
    palettes: Vec<Palette>,
    colormap: Vec<[u8; 256]>,
}

impl Colours {
    pub fn read(archive: &Archive) -> Result<Self, WadError> {
        fn first<T: FromBytes + zerocopy::Immutable + Clone>(
            archive: &Archive,
            name: &str,
            count: usize,
        ) -> Result<Vec<T>, WadError> {
            let lump = archive.required(name)?;
            let (records, _) = <[T]>::ref_from_prefix_with_elems(lump.data, count)
                .map_err(|_| lump.broken("is cut short"))?;
            Ok(records.to_vec())
        }
        Ok(Self {
            palettes: first(archive, "PLAYPAL", PALETTE_COUNT)?,
            colormap: first(archive, "COLORMAP", COLORMAP_ROWS)?,
        })
    }

    /// The same colours with the rows of another colormap in place of COLORMAP's.
    pub fn with_colormap(&self, colormap: &[[u8; 256]; COLORMAP_ROWS]) -> Self {
        Self { palettes: self.palettes.clone(), colormap: colormap.to_vec() }
    }

    /// The rows of COLORMAP.
    pub fn colormap(&self) -> &[[u8; 256]] {
        &self.colormap
    }

    /// The palette with this number, where 0 is the normal one.
    pub fn palette(&self, number: usize) -> &Palette {
        &self.palettes[number]
    }

    /// The normal palette, seen through one row of COLORMAP.
    pub fn lit(&self, row: u8) -> Palette {
        self.colormap[usize::from(row)].map(|index| self.palettes[0][usize::from(index)])
    }
}

/// The index of the palette's colour that is most like this one.
pub fn nearest_colour(colour: Rgb, palette: &Palette) -> u8 {
    let distance = |index: &u8| -> u32 {
        let channels = colour.into_iter().zip(palette[usize::from(*index)]);
        channels.map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum()
    };
    (0..=u8::MAX).min_by_key(distance).unwrap_or_default()
}
