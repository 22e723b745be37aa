//! Pictures of a WAD as PNG files, lit beforehand with the original's colours.

mod compose;
mod encode;
mod picture;
mod sheet;

pub use compose::FLAT_SIDE;
pub use encode::{Head, Png};
pub use picture::Picture;
pub use sheet::{Cell, SpriteSheet};

use crate::wad::LumpName;

/// The first four letters of a sprite's lumps.
pub type SpriteName = [u8; 4];

/// Something that can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PictureId {
    /// A texture with its holes filled.
    Wall(LumpName),
    /// A texture that can be seen through.
    Masked(LumpName),
    Flat(LumpName),
    /// A texture, continued above and below for windows taller than the original's.
    Sky(LumpName),
    /// Every frame of a sprite, in the colours of one of the four players. Green, 0, is as drawn.
    Sprite(SpriteName, u8),
    /// A part of the status bar, a menu or a screen.
    Graphic(LumpName),
}

/// A row of COLORMAP.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shade(pub u8);

impl Shade {
    pub const BRIGHTEST: Self = Self(0);
    /// A middling one, to stand in until the right one is ready.
    pub const USUAL: Self = Self(12);
    pub const DARKEST: Self = Self(31);
    /// What an invulnerable player sees.
    pub const INVERTED: Self = Self(32);
}

/// A picture in one light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Image {
    pub picture: PictureId,
    pub shade: Shade,
}
