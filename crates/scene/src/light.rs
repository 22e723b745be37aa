//! Which row of COLORMAP a surface is drawn with.

use doom_content::image::Shade;
use doom_engine::sim::{Player, Power};
use doom_engine::wad::Rgb;

use super::polygon::Edge;

/// The original brightens by this many rows, divided by the distance.
pub(super) const NEARNESS_ROWS: f32 = 1280.0;
/// Walls and sprites brighten by no more than this. Floors and ceilings have no such limit.
pub(super) const MOST_NEARNESS_ROWS: f32 = 23.0;
const DISTANCE_FROM_ABOVE: f32 = 150.0;
const LEAST_LIGHT: i16 = 160;
const ROWS_PER_LEVEL: i32 = 4;
const BRIGHTEST_LEVEL: i32 = 15;

/// What the viewer adds to the light of every sector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lighting {
    /// Light levels from the weapon's flash.
    pub muzzle: i32,
    /// The one shade that invulnerability or light amplification draws everything in.
    pub fixed: Option<Shade>,
    /// A distance at which everything is lit, in place of its own.
    pub even_distance: Option<f32>,
    /// Whether a near wall or floor darkens along its length. Otherwise each has one shade.
    pub fades: bool,
    /// The colour that it fades into. That is black, except in some of Boom's colormaps.
    pub haze: Rgb,
}

/// Whether a power-up's effect is on. It blinks in its last four seconds.
pub fn is_showing(tics_left: i32) -> bool {
    tics_left > 4 * 32 || tics_left & 8 != 0
}

/// A sector's light as outside views show it. The darkest is raised the most, and the order is kept.
pub fn with_least_light(light: i16) -> i16 {
    light.max(LEAST_LIGHT + light.max(0) / 4)
}

impl Lighting {
    pub fn of(player: &Player) -> Self {
        let powers = [(Power::Invulnerability, Shade::INVERTED), (Power::LightAmplifier, Shade(1))];
        let strongest = powers.into_iter().find(|&(power, _)| player.has(power));
        let fixed = strongest.filter(|&(power, _)| is_showing(player.powers[power])).map(|(_, shade)| shade);
        Self { muzzle: player.muzzle_light, fixed, even_distance: None, fades: false, haze: [0; 3] }
    }

    /// The lighting for a camera outside the player, whose whole picture neither flashes nor turns negative.
    pub fn seen_from_outside(self) -> Self {
        Self { muzzle: 0, fixed: self.fixed.filter(|&shade| shade != Shade::INVERTED), ..self }
    }

    /// The lighting for a camera above. Light that fell with distance would show every floor's outline, and repaint
    /// at each step.
    pub fn seen_from_above(self) -> Self {
        Self { even_distance: Some(DISTANCE_FROM_ABOVE), ..self }
    }

    /// The one shade of something in a sector whose light is from 0 to 255. It is of an even row, which halves the
    /// images of a sprite's sheet and the repaints of walking.
    pub fn shade(self, light: i16, distance: f32) -> Shade {
        self.even_shade(self.far_row(light), distance)
    }

    /// The row of what is very far away in a sector with this light. It may lie beyond the darkest.
    pub(super) fn far_row(self, light: i16) -> f32 {
        let level = ((i32::from(light) >> 4) + self.muzzle).clamp(0, BRIGHTEST_LEVEL);
        ((BRIGHTEST_LEVEL - level) * ROWS_PER_LEVEL) as f32
    }

    /// The far row of a wall. One that runs east-west is a level darker, and north-south a level brighter.
    pub(super) fn far_row_of_wall(self, light: i16, edge: Edge) -> f32 {
        let contrast = i16::from(edge.start.x == edge.end.x) - i16::from(edge.start.y == edge.end.y);
        self.far_row(light.saturating_add(16 * contrast))
    }

    /// The shade of a frame that gives its own light.
    pub fn full_bright(self) -> Shade {
        self.fixed.unwrap_or(Shade::BRIGHTEST)
    }

    pub(super) fn even_shade(self, far_row: f32, distance: f32) -> Shade {
        let distance = self.even_distance.unwrap_or(distance);
        let row = far_row - (NEARNESS_ROWS / distance).min(MOST_NEARNESS_ROWS).floor();
        let even_row = (row / 2.0).ceil() * 2.0;
        self.fixed.unwrap_or(Shade(even_row as u8).min(Shade::DARKEST))
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};

    use super::*;

    #[test]
    fn light_falls_with_distance_to_the_sectors_own_row() {
        let rows = [32.0, 128.0, 320.0, 5000.0].map(|distance| Lighting::default().shade(160, distance).0);
        assert_eq!(rows, [0, 10, 16, 20]);
        assert_eq!(Lighting::default().shade(0, 5000.0), Shade::DARKEST);
        assert_eq!(Lighting::default().shade(255, 5000.0), Shade::BRIGHTEST);
    }

    #[test]
    fn walls_along_the_axes_get_contrast() {
        let row = |end| Lighting::default().far_row_of_wall(160, Edge { start: Vec2::ZERO, end }) as u8;
        assert_eq!([vec2(8.0, 0.0), vec2(8.0, 8.0), vec2(0.0, 8.0)].map(row), [24, 20, 16]);
    }

    #[test]
    fn the_muzzle_brightens_and_power_ups_override() {
        assert_eq!(Lighting { muzzle: 2, ..Lighting::default() }.shade(160, 5000.0), Shade(12));
        let invulnerable = Lighting { muzzle: 2, fixed: Some(Shade::INVERTED), ..Lighting::default() };
        assert_eq!([invulnerable.shade(160, 90.0), invulnerable.full_bright()], [Shade::INVERTED; 2]);
    }
}
