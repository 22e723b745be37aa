use doom_engine::sim::ObjectId;
use glam::{Vec2, Vec3};

use super::camera::Camera;
use super::light::Lighting;
use super::polygon::Polygon;
use super::visibility::Upright;

/// The part of a flight out of the player's eyes after which ceilings and sky are gone.
const CEILINGS_GONE: f32 = 0.3;
/// Surfaces this near to the line from the camera to the player are in the way.
const CLEARANCE: f32 = 40.0;
const FADED: f32 = 0.25;

/// Everything about the viewer that a picture depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub camera: Camera,
    /// How far the camera has flown out: 0 in the player's eyes, and 1 outside.
    pub outside: f32,
    /// The player's own object.
    pub body: ObjectId,
    /// What nothing may hide from a camera outside.
    pub subject: Option<Vec3>,
    /// The point that light falls off from. It is the player's place, wherever the camera is.
    pub light_origin: Vec2,
    pub lighting: Lighting,
    /// How far along the ground a camera outside sees.
    pub range: f32,
}

impl Viewpoint {
    /// The opacity of ceilings and the sky, from 0 to 1.
    pub fn ceiling_opacity(&self) -> f32 {
        (1.0 - self.outside / CEILINGS_GONE).max(0.0)
    }

    /// Whether light falls with depth across a surface.
    pub(super) fn has_fades(&self) -> bool {
        self.lighting.fades && self.lighting.fixed.is_none() && self.lighting.even_distance.is_none()
    }

    /// The depth of what is at the side of the picture, as a share of its distance.
    pub(super) fn least_slant(&self) -> f32 {
        self.camera.lens.reach().x.hypot(1.0).recip()
    }

    pub fn has_ceilings(&self) -> bool {
        self.ceiling_opacity() > 0.0
    }

    /// The opacity of a wall that faces the camera.
    pub(super) fn opacity_of_wall(&self, wall: Upright) -> f32 {
        let Some(subject) = self.subject else { return 1.0 };
        let (near, far) = (wall.edge.side_of(self.camera.ground()), wall.edge.side_of(subject.truncate()));
        let crossing = self.camera.position.lerp(subject, near / (near - far));
        let is_in_the_way = far < 0.0
            && wall.edge.distance_to(crossing.truncate()) < CLEARANCE
            && (wall.bottom - CLEARANCE..wall.top).contains(&crossing.z);
        if is_in_the_way { FADED } else { 1.0 }
    }

    pub(super) fn opacity_of_floor(&self, polygon: &Polygon, height: f32) -> f32 {
        let eye = self.camera.position;
        let is_in_the_way =
            self.subject.filter(|subject| (subject.z..eye.z).contains(&height)).is_some_and(|subject| {
                let crossing = eye.lerp(subject, (eye.z - height) / (eye.z - subject.z));
                polygon.distance_to(crossing.truncate()) < CLEARANCE / 2.0
            });
        if is_in_the_way { FADED } else { 1.0 }
    }
}
