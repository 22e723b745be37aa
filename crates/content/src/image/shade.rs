//! The light in which a picture is shown.

use doom_engine::wad::{Colours, Palette};
use glam::Vec3;

/// A light level, which chooses the palette that a picture is encoded with.
///
/// | Values | Meaning |
/// |---|---|
/// | From 0 | A row of `COLORMAP` |
/// | From 40 | Every second row again, for use [under a fade](Shade::under_fade) |
/// | From 64 | Every second row again, in each of four colours of light |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shade(pub u8);

impl Shade {
    /// The picture's own colours.
    pub const BRIGHTEST: Self = Self(0);
    /// A medium shade, which stands in until the right one is ready.
    pub const MEDIUM: Self = Self(12);
    /// The last row of `COLORMAP` that is a light level.
    pub const DARKEST: Self = Self(31);
    /// What an invulnerable player sees.
    pub const INVERTED: Self = Self(32);

    const FIRST_UNDER_FADE: u8 = 40;
    const FIRST_TINTED: u8 = 64;
    const SHADES_PER_TINT: u8 = 16;
    /// White, and the colours of light. Each is another image of every sprite that it falls on, so they are few.
    const TINTS: [Vec3; 5] = [
        Vec3::ONE,
        Vec3::new(1.0, 0.86, 0.64),
        Vec3::new(1.0, 0.62, 0.58),
        Vec3::new(0.68, 1.0, 0.68),
        Vec3::new(0.64, 0.7, 1.0),
    ];

    /// The shade that is most like a red, green and blue light. A light of 1 shows a picture as it is.
    pub fn nearest_to(light: Vec3) -> Self {
        let hue = light / light.max_element().max(f32::EPSILON);
        let tint =
            (0..Self::TINTS.len()).min_by_key(|&tint| (Self::TINTS[tint].distance(hue) * 1000.0) as u32);
        let row = ((1.0 - light.max_element()) * 8.0).round().clamp(0.0, 7.0) as u8 * 4;
        match tint {
            None | Some(0) => Self(row),
            Some(tint) => Self(Self::FIRST_TINTED + (tint as u8 - 1) * Self::SHADES_PER_TINT + row / 2),
        }
    }

    /// The shade for a surface that a gradient darkens further, starting from an even `row`.
    ///
    /// It is as bright as that row, but has the mean colours of that and the next few. `COLORMAP` rounds each colour
    /// to the palette, and dark ones to black, so one row's colours are wrong for the rows that a fade darkens it to.
    pub fn under_fade(row: u8) -> Self {
        Self(Self::FIRST_UNDER_FADE + row / 2)
    }

    /// The row of `COLORMAP` that is as bright as this shade.
    pub fn row(self) -> u8 {
        match self.0 {
            Self::FIRST_TINTED.. => (self.0 - Self::FIRST_TINTED) % Self::SHADES_PER_TINT * 2,
            Self::FIRST_UNDER_FADE.. => (self.0 - Self::FIRST_UNDER_FADE) * 2,
            row => row,
        }
    }

    /// The game's 256 colours in this shade.
    pub fn palette(self, colours: &Colours) -> Palette {
        let tint = match self.0 {
            Self::FIRST_TINTED.. => 1 + (self.0 - Self::FIRST_TINTED) / Self::SHADES_PER_TINT,
            Self::FIRST_UNDER_FADE.. => return self.palette_under_fade(colours),
            _ => 0,
        };
        let tint = Self::TINTS[usize::from(tint)];
        colours
            .lit(self.row())
            .map(|colour| (Vec3::from(colour.map(f32::from)) * tint).to_array().map(|channel| channel as u8))
    }

    fn palette_under_fade(self, colours: &Colours) -> Palette {
        let mut sums = [Vec3::ZERO; 256];
        let mut light = 0.0;
        for row in self.row()..=(self.row() + 7).min(Self::DARKEST.0) {
            light += f32::from(Self::INVERTED.0 - row);
            for (sum, colour) in sums.iter_mut().zip(colours.lit(row)) {
                *sum += Vec3::from(colour.map(f32::from));
            }
        }
        let gain = f32::from(Self::INVERTED.0 - self.row()) / light;
        sums.map(|sum| (sum * gain).round().to_array().map(|channel| channel as u8))
    }
}
