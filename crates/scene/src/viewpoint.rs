use doom_engine::sim::ObjectId;
use glam::{Vec2, Vec3};

use super::camera::{Camera, PIXEL_ASPECT};
use super::detail::Detail;
use super::light::Lighting;
use super::polygon::{Edge, Polygon};
use super::visibility::Upright;

/// The part of a flight out of the level after which ceilings and sky are gone.
const CEILINGS_GONE: f32 = 0.3;
/// Surfaces this near to the line from the camera to the player are in the way.
const CLEARANCE: f32 = 40.0;
/// The widest that the edge between two texels may be, in pixels. A plane is seen at a slant, which hides more.
const WALL_BLUR_PIXELS: f32 = 1.5;
const PLANE_BLUR_PIXELS: f32 = 2.0;
const MOST_SHARPNESS: f32 = 4.0;
/// The opacity of what is in the way.
pub const FADED: f32 = 0.25;

/// Everything about the viewer that a picture depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// The camera that surfaces are chosen, ordered and lit for. For a player who looks up or down it is a wider, level
    /// one: a turn about the eye changes none of that.
    pub camera: Camera,
    /// The radians by which such a player looks down.
    pub pitch: f32,
    /// How far the camera has flown out: 0 in the player's eyes, and 1 outside.
    pub outside: f32,
    /// How far it has risen out of the level: 0 inside it, and 1 above.
    pub above: f32,
    /// Whether walls are low, and those over openings are left out, so that a camera above sees into the rooms.
    pub trims_walls: bool,
    /// Whether a wall has come between the chase camera and the player, so that all that is nearer than he is left out.
    pub cuts_foreground: bool,
    /// The player's own object.
    pub body: ObjectId,
    /// What nothing may hide from a camera outside.
    pub subject: Option<Vec3>,
    /// The point that light falls off from. It is the camera's place inside the level, and the player's from above.
    pub light_origin: Vec2,
    pub lighting: Lighting,
    pub detail: Detail,
    /// How far along the ground a camera outside sees.
    pub range: f32,
}

impl Viewpoint {
    /// The opacity of ceilings and the sky, from 0 to 1.
    pub fn ceiling_opacity(&self) -> f32 {
        (1.0 - self.above / CEILINGS_GONE).max(0.0)
    }

    /// Whether light falls with depth across a surface.
    pub(super) fn has_fades(&self) -> bool {
        self.lighting.fades && self.lighting.fixed.is_none() && self.lighting.even_distance.is_none()
    }

    /// The depth of what is at the side of the picture, as a share of its distance.
    pub(super) fn least_slant(&self) -> f32 {
        self.camera.lens.reach().x.hypot(1.0).recip()
    }

    /// The [sharpness](crate::Paint::sharpness) of a wall at this distance.
    pub(super) fn wall_sharpness(&self, distance: f32) -> Option<u8> {
        self.sharpness(distance, WALL_BLUR_PIXELS)
    }

    /// The same for a floor or a ceiling at this height, whose nearest part is outside the picture.
    pub(super) fn plane_sharpness(&self, distance: f32, height: f32) -> Option<u8> {
        // The eye's height is rounded, since it bobs.
        let rise = ((height - self.camera.position.z).abs() / 16.0).round() * 16.0;
        let in_picture = rise * PIXEL_ASPECT / self.camera.lens.reach().y;
        self.sharpness(distance.max(in_picture), PLANE_BLUR_PIXELS)
    }

    fn sharpness(&self, distance: f32, blur: f32) -> Option<u8> {
        let texel = self.camera.lens.focal / distance;
        let sharpness = (texel / blur / self.detail.coarseness()).ceil();
        (self.above == 0.0 && texel > 1.0 && sharpness <= MOST_SHARPNESS).then_some(sharpness as u8)
    }

    pub fn has_ceilings(&self) -> bool {
        self.ceiling_opacity() > 0.0
    }

    /// Whether the camera is inside the level and looks straight ahead, as the original's does.
    pub(super) fn is_level(&self) -> bool {
        self.above == 0.0 && self.camera.tilt == 0.0
    }

    /// Whether a wall or a floor with these corners belongs to a foreground that is cut away.
    pub(super) fn cuts_away(&self, corners: &[Vec2]) -> bool {
        let (true, Some(subject)) = (self.cuts_foreground, self.subject) else { return false };
        let sight = Edge { start: self.camera.ground(), end: subject.truncate() };
        let is_nearer = |&corner: &Vec2| (corner - sight.end).dot(sight.delta()) < 0.0;
        let is_across = match *corners {
            [start, end] => sight.faces(start) != sight.faces(end) && !Edge { start, end }.faces(sight.end),
            _ => false,
        };
        is_across || corners.iter().all(is_nearer)
    }

    /// The opacity of a wall that faces the camera.
    pub(super) fn opacity_of_wall(&self, wall: Upright, has_holes: bool) -> f32 {
        // Inside the level, what a solid wall hides has been left out, so fading it would show a hole.
        let (Some(subject), true) = (self.subject, self.above > 0.0 || has_holes) else { return 1.0 };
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
