use glam::{FloatExt, Vec3};

use crate::angles::turn_towards;
use crate::camera::{Camera, Lens, PIXEL_ASPECT};
use crate::interpolation::Viewer;

/// A camera above has a longer lens. That distorts less, and keeps the far distance out of the picture.
const MAGNIFICATION_ABOVE: f32 = 1.5;
/// From farther away than this, the level is drawn in less detail.
pub const OVERVIEW_DISTANCE: f32 = 900.0;

/// A camera, described by what it looks at. Every camera is one, so a flight is a blend of two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    pub target: Vec3,
    pub angle: f32,
    pub tilt: f32,
    pub distance: f32,
    /// 0 in the player's eyes, and 1 anywhere else.
    pub outside: f32,
    /// 0 inside the level, and 1 above it, where ceilings are left out.
    pub above: f32,
}

impl Orbit {
    pub(crate) fn in_eyes_of(viewer: &Viewer) -> Self {
        Self { target: viewer.eye, angle: viewer.angle, tilt: viewer.pitch, ..Self::default() }
    }

    pub(super) fn from_above(target: Vec3, angle: f32, tilt: f32, distance: f32) -> Self {
        Self { target, angle, tilt, distance, outside: 1.0, above: 1.0 }
    }

    pub fn camera(&self, lens: Lens) -> Camera {
        let lens = Lens { focal: lens.focal * 1.0.lerp(MAGNIFICATION_ABOVE, self.above), ..lens };
        Camera { position: self.position(), angle: self.angle, tilt: self.tilt, lens }
    }

    /// Where the camera itself is.
    pub(super) fn position(&self) -> Vec3 {
        self.target - self.to_map(Vec3::Z * self.distance)
    }

    /// The step on the map that goes so far to the right, up and ahead in the picture.
    pub(super) fn to_map(self, step: Vec3) -> Vec3 {
        let [right, up, ahead] = Camera { angle: self.angle, tilt: self.tilt, ..Camera::default() }.axes();
        (right * step.x + up * step.y + ahead * step.z) / Vec3::new(1.0, 1.0, PIXEL_ASPECT)
    }

    /// The orbit at some point of a flight.
    ///
    /// Distance changes by a steady factor, and the target moves in step with it, so that what the
    /// nearer camera looks at never swings out of the picture.
    pub(super) fn blend(&self, to: &Self, progress: f32) -> Self {
        const CLOSE: f32 = 100.0;
        let distance = (self.distance + CLOSE).ln().lerp((to.distance + CLOSE).ln(), progress).exp() - CLOSE;
        let climb = to.distance - self.distance;
        let travel = if climb.abs() > CLOSE { (distance - self.distance) / climb } else { progress };
        // The camera looks down early on its way out, and late on its way in: a level one sees too far.
        let early = 1.0 - (1.0 - progress).powi(2);
        let looking = if climb > 0.0 { early } else { progress.powi(2) };
        Self {
            target: self.target.lerp(to.target, travel),
            angle: turn_towards(self.angle, to.angle, progress),
            tilt: self.tilt.lerp(to.tilt, looking),
            distance,
            outside: self.outside.lerp(to.outside, looking),
            above: self.above.lerp(to.above, looking),
        }
    }
}
