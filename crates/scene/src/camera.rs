use glam::{Vec2, Vec3};

/// The original's pixels are this much taller than wide, and its art is drawn for that.
pub const PIXEL_ASPECT: f32 = 1.2;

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
        /// The cover is wider by one over the depth of the picture's nearer edge, which may be no less than this.
        const LEAST_DEPTH: f32 = 0.3;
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
    fn facing_north_east_is_to_the_right() {
        let camera = Camera { angle: 90_f32.to_radians(), ..Camera::default() };
        assert!(camera.to_view()(vec3(3.0, 50.0, 10.0)).abs_diff_eq(vec3(3.0, 12.0, 50.0), 1e-4));
    }
}
