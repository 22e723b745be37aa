//! A sector's own light, which lamps add to.

use doom_engine::sim::SKY_FLAT;
use glam::Vec3;

use crate::interpolation::InterpolatedSector;

/// The colour of indoor light. It is a little cool, so that lamps look warm.
const INDOORS: Vec3 = Vec3::new(0.9, 0.92, 0.98);
/// The colour of the sky's light, without the sun.
const OUTDOORS: Vec3 = Vec3::new(0.82, 0.86, 0.96);

/// The brightness of a light level: about what the original shows at a middling distance, but never black.
pub fn brightness(light: i16) -> f32 {
    let level = f32::from(light.clamp(0, 255)) / 255.0;
    0.08 + 0.92 * level * (0.5 + 0.5 * level)
}

/// The colour of one of a sector's light levels.
pub fn ambient(sector: &InterpolatedSector, light: i16) -> Vec3 {
    brightness(light) * if sector.ceiling_flat == SKY_FLAT { OUTDOORS } else { INDOORS }
}

/// A colour for `light.css`, in which middle grey changes nothing.
pub fn to_blend(light: Vec3) -> [u8; 3] {
    (light * 127.5).round().to_array().map(|channel| channel as u8)
}
