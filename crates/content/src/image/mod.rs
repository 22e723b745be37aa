//! Pictures of a WAD as PNG files, lit beforehand with the original's colours.

mod colormap;
mod compose;
mod picture;
mod png_file;
mod shade;
mod sheet;

use doom_engine::wad::LumpName;

pub use colormap::Colormap;
pub(crate) use compose::FLAT_SIDE;
pub use picture::Picture;
pub use png_file::{Png, PngHeader, rgba_png};
pub use shade::Shade;
pub use sheet::{Cell, SpriteSheet};

/// The first four letters of a sprite's lumps.
pub type SpriteName = [u8; 4];

/// The name of a picture, and the way in which it is put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PictureId {
    /// A texture with its holes filled.
    Wall(LumpName),
    /// A texture that can be seen through.
    Masked(LumpName),
    /// A floor or a ceiling.
    Flat(LumpName),
    /// A texture, continued above and below for windows taller than the original's.
    Sky(LumpName),
    /// Every frame of a sprite, in the colours of one of the four players or [of blood](Self::blood). 0 is as drawn.
    Sprite(SpriteName, u8),
    /// One frame of a sprite, by its place in the sheet.
    SpriteFrame { sprite: SpriteName, place: [u16; 2], is_mirrored: bool },
    /// A part of the status bar, a menu or a screen.
    Graphic(LumpName),
    /// One of Boom's colormaps or blending tables. No surface shows it, but it is packed and preloaded as a picture is.
    Table(LumpName),
}

/// A picture in one light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Image {
    pub picture: PictureId,
    pub shade: Shade,
}
