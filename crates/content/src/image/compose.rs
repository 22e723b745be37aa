//! Puts pictures together from the lumps of a WAD.

use doom_engine::game::Assets;
use doom_engine::wad::{LumpName, MAX_PICTURE_SIDE, Palette, Patch, PngLump};

use super::{Picture, PictureId, SpriteSheet};

/// The width and height of a flat, in pixels.
pub const FLAT_SIDE: usize = 64;
const SKY_ROWS: usize = 128;
const BLACK: u8 = 0;
/// The first of the 16 shades of each player's armour: green, indigo, brown and red.
const PLAYER_RAMPS: [u8; 4] = [0x70, 0x60, 0x40, 0x20];

impl PictureId {
    /// Draws the picture. What the WAD lacks, or holds in a damaged form, becomes a chequered placeholder.
    pub fn compose(self, assets: &Assets) -> Picture {
        let archive = &assets.archive;
        let filled = |picture: Picture| picture.recolour(|pixel| pixel.or(Some(BLACK)));
        let picture = match self {
            Self::Wall(name) => texture(assets, name).map(filled),
            Self::Masked(name) => texture(assets, name),
            Self::Sky(name) => texture(assets, name).map(filled).map(|texture| sky(&texture)),
            Self::Flat(name) => {
                archive.flat(name).and_then(|lump| flat(lump.data, archive.palette())).map(filled)
            }
            Self::Sprite(name, player) => {
                let sheet = SpriteSheet::lay_out(archive, name).draw(archive);
                Some(sheet.recolour(|pixel| pixel.map(|index| translate_for_player(player, index))))
            }
            Self::SpriteFrame { sprite, place, is_mirrored } => {
                let frame = SpriteSheet::lay_out(archive, sprite).picture_at(place, archive);
                frame.map(|frame| if is_mirrored { mirrored(&frame) } else { frame })
            }
            Self::Graphic(name) => {
                archive.picture(name).map(|patch| Picture::of_patch(&patch, archive.palette()))
            }
        };
        picture.unwrap_or_else(|| placeholder(FLAT_SIDE, FLAT_SIDE))
    }
}

/// A wall texture, drawn from its patches.
fn texture(assets: &Assets, name: LumpName) -> Option<Picture> {
    let texture = assets.textures.get(name)?;
    if ![texture.width, texture.height].iter().all(|side| (1..=MAX_PICTURE_SIDE).contains(side)) {
        return None;
    }
    let patch_of = |name| Patch::parse(assets.archive.patch(name)?.data);
    let (width, height) = (texture.repeat().into(), texture.height.into());
    // The placeholder shows wherever a missing patch leaves a gap.
    let is_whole = texture.patches.iter().all(|placement| patch_of(placement.patch).is_some());
    let mut picture = if is_whole { Picture::blank(width, height) } else { placeholder(width, height) };
    for placement in &texture.patches {
        if let Some(patch) = patch_of(placement.patch) {
            // The original draws a patch that starts above its texture from the patch's first row.
            picture.draw(&patch, placement.x.into(), placement.y.max(0).into(), assets.archive.palette());
        }
    }
    Some(picture)
}

/// A sky of three bands: the texture mirrored, which joins its top without a seam, the texture, and its
/// repeat.
fn sky(texture: &Picture) -> Picture {
    Picture::from_fn(texture.width, 3 * SKY_ROWS, |x, y| {
        let row = if y < SKY_ROWS { SKY_ROWS - 1 - y } else { y % SKY_ROWS };
        texture.pixel(x, row % texture.height)
    })
}

fn mirrored(picture: &Picture) -> Picture {
    Picture::from_fn(picture.width, picture.height, |x, y| picture.pixel(picture.width - 1 - x, y))
}

fn flat(data: &[u8], palette: &Palette) -> Option<Picture> {
    if let Some(png) = PngLump::parse(data) {
        return Picture::of_png(png, FLAT_SIDE, FLAT_SIDE, palette);
    }
    let pixels = data.get(..FLAT_SIDE * FLAT_SIDE)?;
    Some(Picture::from_fn(FLAT_SIDE, FLAT_SIDE, |x, y| Some(pixels[y * FLAT_SIDE + x])))
}

/// Changes a green of the first player's armour to the colour of another player's.
fn translate_for_player(player: u8, index: u8) -> u8 {
    if index & 0xf0 == PLAYER_RAMPS[0] { PLAYER_RAMPS[usize::from(player)] | index & 0x0f } else { index }
}

fn placeholder(width: usize, height: usize) -> Picture {
    const GREYS: [u8; 2] = [0x60, 0x6a];
    Picture::from_fn(width, height, |x, y| Some(GREYS[(x / 8 + y / 8) % 2]))
}
