//! Flat shading.

use glam::DVec3;

use super::{Polygon, Rgb};

/// A source of light. Colours are red, green and blue, and add up to at most 1, which shows a material as it
/// is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Light {
    /// Light that falls equally on every side.
    Ambient { colour: DVec3 },
    /// A light that is infinitely far away, in the direction `towards`.
    Sun { towards: DVec3, colour: DVec3 },
    /// A light that fades to nothing at the distance `reach`.
    Point { position: DVec3, reach: f64, colour: DVec3 },
}

/// The lights for a model on its own: each side of a box gets a different shade, and none is dark.
pub const STUDIO_LIGHTS: [Light; 3] = [
    Light::Ambient { colour: DVec3::splat(0.5) },
    Light::Sun { towards: DVec3::new(-0.3, 0.75, 0.6), colour: DVec3::splat(0.58) },
    Light::Sun { towards: DVec3::new(0.8, 0.2, -0.5), colour: DVec3::splat(0.25) },
];

impl Polygon {
    /// The light at its centre, by which its material is multiplied.
    pub fn shade(&self, lights: &[Light]) -> Rgb {
        let centre = self.centre();
        let side = |normal| lights.iter().map(|light| light.falling_on(centre, normal)).sum::<DVec3>();
        // An element has one colour for both its sides, so it takes the brighter.
        let total =
            if self.is_two_sided { side(self.normal).max(side(-self.normal)) } else { side(self.normal) };
        total.to_array().map(|channel| (channel * 255.0).round() as u8)
    }
}

impl Light {
    /// The light that it gives to a surface at `point`.
    fn falling_on(&self, point: DVec3, normal: DVec3) -> DVec3 {
        let facing = |towards: DVec3| normal.dot(towards.normalize_or(normal)).max(0.0);
        match *self {
            Self::Ambient { colour } => colour,
            Self::Sun { towards, colour } => colour * facing(towards),
            Self::Point { position, reach, colour } => {
                let nearness = (1.0 - position.distance(point) / reach).max(0.0);
                colour * facing(position - point) * nearness * nearness
            }
        }
    }
}
