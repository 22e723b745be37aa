//! Puts pictures together from the lumps of a WAD.

use doom_engine::game::Assets;
use doom_engine::wad::{LumpName, MAX_PICTURE_SIDE, Palette, Patch, PngLump, Rgb, nearest_colour};

use super::{Picture, PictureId, SpriteName, SpriteSheet};

/// The width and height of a flat, in pixels.
pub const FLAT_SIDE: usize = 64;
const SKY_ROWS: usize = 128;
const BLACK: u8 = 0;
/// The first of the 16 shades of each player's armour: green, indigo, brown and red.
const PLAYER_RAMPS: [u8; 4] = [0x70, 0x60, 0x40, 0x20];
/// The colours that a patch's `Blood color` counts from 1: grey, green, blue, yellow, black, purple, white and orange.
/// Each is what the brightest red becomes.
const BLOOD_COLOURS: [Rgb; 8] = [
    [190, 190, 190],
    [110, 235, 100],
    [0, 0, 255],
    [255, 255, 0],
    [70, 70, 70],
    [255, 0, 255],
    [255, 255, 255],
    [255, 128, 0],
];

impl PictureId {
    /// A sprite in the colour that a patch's `Blood color` gives, or `None` for red and for a number without a colour.
    pub fn blood(sprite: SpriteName, colour: u8) -> Option<Self> {
        let index = usize::from(colour).checked_sub(1).filter(|&index| index < BLOOD_COLOURS.len())?;
        Some(Self::Sprite(sprite, (PLAYER_RAMPS.len() + index) as u8))
    }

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
            Self::Sprite(name, colours) => {
                let translation = translation(colours.into(), archive.palette());
                let sheet = SpriteSheet::lay_out(archive, name).draw(archive);
                Some(sheet.recolour(|pixel| pixel.map(|index| translation[usize::from(index)])))
            }
            Self::SpriteFrame { sprite, place, is_mirrored } => {
                let frame = SpriteSheet::lay_out(archive, sprite).picture_at(place, archive);
                frame.map(|frame| if is_mirrored { mirrored(&frame) } else { frame })
            }
            Self::Graphic(name) => {
                archive.picture(name).map(|patch| Picture::of_patch(&patch, archive.palette()))
            }
            Self::Table(_) => None,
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

/// What each palette index becomes in a sprite's colours. A player's replace the green of the first one's armour, and
/// those of blood replace all.
fn translation(colours: usize, palette: &Palette) -> [u8; 256] {
    std::array::from_fn(|index| match colours.checked_sub(PLAYER_RAMPS.len()) {
        None if index as u8 & 0xf0 == PLAYER_RAMPS[0] => PLAYER_RAMPS[colours] | index as u8 & 0x0f,
        None => index as u8,
        Some(blood) => {
            let brightness = u16::from(palette[index].into_iter().max().unwrap_or_default());
            nearest_colour(
                BLOOD_COLOURS[blood].map(|part| (u16::from(part) * brightness / 255) as u8),
                palette,
            )
        }
    })
}

fn placeholder(width: usize, height: usize) -> Picture {
    const GREYS: [u8; 2] = [0x60, 0x6a];
    Picture::from_fn(width, height, |x, y| Some(GREYS[(x / 8 + y / 8) % 2]))
}
