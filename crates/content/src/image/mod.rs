//! Pictures of a WAD as PNG files, lit beforehand with the original's colours.

mod compose;
mod encode;
mod picture;
mod sheet;

pub use compose::FLAT_SIDE;
pub use encode::{Head, Png};
use glam::Vec3;
pub use picture::Picture;
pub use sheet::{Cell, SpriteSheet};

use doom_engine::wad::{Colours, LumpName, Palette};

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

/// A row of COLORMAP. From 40 on, every second row again for use under a fade. From 64 on, every second row again in each of some colours of light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shade(pub u8);

impl Shade {
    pub const BRIGHTEST: Self = Self(0);
    /// A middling one, to stand in until the right one is ready.
    pub const USUAL: Self = Self(12);
    pub const DARKEST: Self = Self(31);
    /// What an invulnerable player sees.
    pub const INVERTED: Self = Self(32);

    const FIRST_UNDER_FADE: u8 = 40;
    const FIRST_TINTED: u8 = 64;
    /// Each is another image of every sprite that it falls on, so they are few.
    const TINTS: [Vec3; 5] = [
        Vec3::ONE,
        Vec3::new(1.0, 0.86, 0.64),
        Vec3::new(1.0, 0.62, 0.58),
        Vec3::new(0.68, 1.0, 0.68),
        Vec3::new(0.64, 0.7, 1.0),
    ];

    /// A light of 1 shows a picture as it is.
    pub fn nearest_to(light: Vec3) -> Self {
        let hue = light / light.max_element().max(f32::EPSILON);
        let tint =
            (0..Self::TINTS.len()).min_by_key(|&tint| (Self::TINTS[tint].distance(hue) * 1000.0) as u32);
        let row = ((1.0 - light.max_element()) * 8.0).round().clamp(0.0, 7.0) as u8 * 4;
        Self(
            tint.filter(|&tint| tint > 0)
                .map_or(row, |tint| Self::FIRST_TINTED + (tint as u8 - 1) * 16 + row / 2),
        )
    }

    /// As bright as an even row, but with the mean colours of that and the next few. COLORMAP rounds each colour to
    /// the palette, and dark ones to black, so one row's colours are wrong for the rows that a fade darkens it to.
    pub fn under_fade(row: u8) -> Self {
        Self(Self::FIRST_UNDER_FADE + row / 2)
    }

    pub fn row(self) -> u8 {
        match self.0 {
            Self::FIRST_TINTED.. => (self.0 - Self::FIRST_TINTED) % 16 * 2,
            Self::FIRST_UNDER_FADE.. => (self.0 - Self::FIRST_UNDER_FADE) * 2,
            row => row,
        }
    }

    fn palette_under_fade(self, colours: &Colours) -> Palette {
        let (mut sums, mut light) = ([Vec3::ZERO; 256], 0.0);
        for row in self.row()..=(self.row() + 7).min(Self::DARKEST.0) {
            light += f32::from(Self::INVERTED.0 - row);
            for (sum, colour) in sums.iter_mut().zip(colours.lit(row)) {
                *sum += Vec3::from(colour.map(f32::from));
            }
        }
        let gain = f32::from(Self::INVERTED.0 - self.row()) / light;
        sums.map(|sum| (sum * gain).round().to_array().map(|channel| channel as u8))
    }

    pub fn palette(self, colours: &Colours) -> Palette {
        if (Self::FIRST_UNDER_FADE..Self::FIRST_TINTED).contains(&self.0) {
            return self.palette_under_fade(colours);
        }
        let tint = Self::TINTS
            [self.0.checked_sub(Self::FIRST_TINTED).map_or(0, |tinted| usize::from(tinted / 16) + 1)];
        colours
            .lit(self.row())
            .map(|colour| (Vec3::from(colour.map(f32::from)) * tint).to_array().map(|channel| channel as u8))
    }
}

/// A picture in one light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Image {
    pub picture: PictureId,
    pub shade: Shade,
}
