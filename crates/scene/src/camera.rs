use glam::{Vec2, Vec3};

/// The original's pixels are this much taller than wide, and its art is drawn for that.
pub const PIXEL_ASPECT: f32 = 1.2;
/// A [level cover](Camera::level_cover) is wider by one over the depth of the picture's nearer edge, which may be no
/// less than this.
const LEAST_DEPTH: f32 = 0.3;
/// The player looks up and down by 40 degrees at most.
const MOST_PITCH: f32 = 0.7;
/// The steps in which the cover of his picture widens. Each one changes the fades.
const PITCH_STEP: f32 = MOST_PITCH / 4.0;

/// The part of the page that shows the level, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    pub size: Vec2,
    /// The distance at which a map unit is one pixel wide.
    pub focal: f32,
}

impl Lens {
    /// The lens for a `view` within a `screen`, which may also hold a status bar.
    ///
    /// At 4:3 the picture is 90 degrees wide. A wider screen sees more at the sides. A narrower one sees
    /// more above and below, until that would distort, and then less at the sides.
    pub fn fitted(view: Vec2, screen: Vec2) -> Self {
        Self { size: view, focal: (screen.x / 2.0).max(screen.y * 0.4).min(screen.y * 2.0 / 3.0).max(1.0) }
    }

    /// The same view in pixels that are this many times as wide.
    pub(super) fn coarser(self, factor: f32) -> Self {
        Self { size: self.size / factor, focal: self.focal / factor }
    }

    /// How far the picture reaches to the side and upwards, in pixels for each pixel of focal length.
    pub fn reach(self) -> Vec2 {
        self.size / 2.0 / self.focal
    }

    /// The radians by which the player can look up or down. A tall picture allows less, as it needs a level cover.
    pub fn most_pitch(self) -> f32 {
        let reach = self.reach().y;
        ((LEAST_DEPTH * 1.01 / reach.hypot(1.0)).acos() - reach.atan()).clamp(0.0, MOST_PITCH)
    }
}

/// Where the level is seen from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// The position in map units; `z` is up.
    pub position: Vec3,
    /// Radians anticlockwise from east.
    pub angle: f32,
    /// Radians below the horizon.
    pub tilt: f32,
    pub lens: Lens,
}

impl Camera {
    pub fn ground(&self) -> Vec2 {
        self.position.truncate()
    }

    /// The directions that are right, up and ahead in the picture, in a world stretched by [`PIXEL_ASPECT`].
    pub fn axes(&self) -> [Vec3; 3] {
        let heading = Vec2::from_angle(self.angle);
        let (sin, cos) = self.tilt.sin_cos();
        [(-heading.perp()).extend(0.0), (heading * sin).extend(cos), (heading * cos).extend(-sin)]
    }

    /// A level camera in the same place whose picture takes in all of this one's. There is none for a steep one.
    pub fn level_cover(&self) -> Option<Self> {
        if self.tilt == 0.0 {
            return Some(*self);
        }
        let (sin, cos) = self.tilt.abs().sin_cos();
        let reach = self.lens.reach();
        let depth = cos - reach.y * sin;
        if depth < LEAST_DEPTH {
            return None;
        }
        let size = Vec2::new(reach.x, sin + reach.y * cos) / depth * 2.0 * self.lens.focal;
        Some(Self { tilt: 0.0, lens: Lens { size, ..self.lens }, ..*self })
    }

    /// A level cover for the eyes of a player who looks up or down.
    pub(super) fn cover_for_player(&self) -> Self {
        let tilt = ((self.tilt.abs() / PITCH_STEP).ceil() * PITCH_STEP).min(self.lens.most_pitch());
        Self { tilt, ..*self }.level_cover().unwrap_or(Self { tilt: 0.0, ..*self })
    }

    /// A function that gives how far right of, above and ahead of the camera a point lies.
    pub fn to_view(&self) -> impl Fn(Vec3) -> Vec3 + Copy + use<> {
        let position = self.position;
        let [right, up, ahead] = self.axes();
        move |point| {
            let offset = (point - position) * Vec3::new(1.0, 1.0, PIXEL_ASPECT);
            Vec3::new(offset.dot(right), offset.dot(up), offset.dot(ahead))
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{vec2, vec3};

    use super::*;

    #[test]
    fn four_by_three_is_ninety_degrees_wide_and_wider_screens_see_more() {
        let reach = |width, height| Lens::fitted(vec2(width, height), vec2(width, height)).reach();
        assert_eq!(reach(960.0, 720.0), vec2(1.0, 0.75));
        assert_eq!(reach(1920.0, 720.0), vec2(2.0, 0.75));
        assert_eq!(reach(320.0, 640.0), vec2(0.625, 1.25));
    }

    #[test]
    fn the_players_cover_takes_in_his_whole_picture_at_any_pitch() {
        for size in [vec2(960.0, 720.0), vec2(1920.0, 600.0), vec2(390.0, 664.0)] {
            let lens = Lens::fitted(size, size);
            assert!(lens.most_pitch() > 25_f32.to_radians());
            for share in [-1.0, -0.6, -0.01, 0.3, 1.0] {
                let camera = Camera { tilt: lens.most_pitch() * share, lens, ..Camera::default() };
                let [right, up, ahead] = camera.axes();
                for corner in [lens.reach(), -lens.reach()].map(|at| ahead + right * at.x + up * at.y) {
                    let needed = vec2(corner.y, corner.z).abs() / corner.x;
                    assert!(needed.cmple(camera.cover_for_player().lens.reach() + 1e-3).all());
                }
            }
        }
    }

    #[test]
    fn facing_north_east_is_to_the_right() {
        let camera = Camera { angle: 90_f32.to_radians(), ..Camera::default() };
        assert!(camera.to_view()(vec3(3.0, 50.0, 10.0)).abs_diff_eq(vec3(3.0, 12.0, 50.0), 1e-4));
    }
}
