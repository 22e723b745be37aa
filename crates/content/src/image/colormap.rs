//! Boom's colormaps, which take the place of `COLORMAP` for a whole picture.

use doom_engine::wad::{Archive, COLORMAP_ROWS, Colours, LumpName, nearest_colour};

const WATERMAP: LumpName = LumpName::new("WATERMAP");

/// The game's colours under one colormap.
pub struct Colormap {
    pub name: LumpName,
    pub colours: Colours,
}

impl Colormap {
    /// The colormap of this name between `C_START` and `C_END`, if it is whole. `WATERMAP` is there without a lump.
    pub fn read(name: LumpName, archive: &Archive, usual: &Colours) -> Option<Self> {
        let lumps = archive.files().iter().flat_map(|file| {
            let mut is_inside = false;
            file.names().enumerate().filter_map(move |(index, other)| {
                is_inside = other.as_bytes() == b"C_START" || is_inside && other.as_bytes() != b"C_END";
                (is_inside && other == name).then(|| file.lumps_from(index).next())?
            })
        });
        let colours = match lumps.last().and_then(|lump| lump.data.as_chunks().0.first_chunk()) {
            Some(rows) => usual.with_colormap(rows),
            None if name == WATERMAP => usual.with_colormap(&under_water(usual)),
            None => return None,
        };
        Some(Self { name, colours })
    }
}

/// Water turns warm colours green, leaves greys and blues their hue, and makes all a little brighter.
fn under_water(usual: &Colours) -> [[u8; 256]; COLORMAP_ROWS] {
    let palette = usual.palette(0);
    let tinted = palette.map(|[red, green, blue]| {
        nearest_colour(
            [red.min(blue), red.max(green), blue].map(|part| part.saturating_add(part / 5)),
            palette,
        )
    });
    std::array::from_fn(|row| usual.colormap()[row].map(|index| tinted[usize::from(index)]))
}
