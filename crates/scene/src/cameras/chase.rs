//! The camera that looks over the player's shoulder.

use glam::{Vec2, Vec3};

use super::smoothing::{Smoothed, Trailing};
use super::{CameraContext, Orbit};
use crate::sight::clear_share;

const DISTANCE: f32 = 124.0;
/// Any nearer, and the player would fill the picture. The camera goes through a wall instead, which is then cut away.
const NEAREST: f32 = 64.0;
/// How far to his right it may be, best first. It moves aside where that gives it more room.
const SIDES: [f32; 5] = [22.0, 0.0, -22.0, 40.0, -40.0];
/// The room that a place further down that list has to gain.
const ROOM_WORTH_A_MOVE: f32 = 16.0;
/// Its height above the feet. That is below his head, and so below any ceiling that he fits under.
const HEIGHT: f32 = 52.0;
const WALL_CLEARANCE: f32 = 12.0;
const TURN_DELAY_IN_DEMO: f32 = 0.2;
const SIDE_DELAY: f32 = 0.35;
/// It gives way to a wall quickly, and backs off again slowly.
const CLOSING_DELAY: f32 = 0.1;
const OPENING_DELAY: f32 = 0.6;

pub struct ChaseCamera {
    degrees: Smoothed,
    height: Trailing,
    side: Smoothed,
    distance: Smoothed,
}

impl ChaseCamera {
    pub fn new(context: &CameraContext) -> Self {
        let viewer = &context.viewer;
        let side = best_side(viewer.angle, context);
        Self {
            degrees: Smoothed::new(viewer.angle.to_degrees()),
            height: Trailing(Vec3::Z * viewer.feet.z),
            side: Smoothed::new(side),
            distance: Smoothed::new(room_behind(viewer.angle, side, context).max(NEAREST)),
        }
    }

    pub fn advance(&mut self, seconds: f32, context: &CameraContext) -> Orbit {
        let viewer = &context.viewer;
        if context.is_demo {
            self.degrees.follow_angle(viewer.angle.to_degrees(), TURN_DELAY_IN_DEMO, seconds);
        } else {
            // The player aims by it.
            self.degrees = Smoothed::new(viewer.angle.to_degrees());
        }
        let angle = self.degrees.value.to_radians();
        let side = self.side.follow(best_side(angle, context), SIDE_DELAY, seconds);
        let room = room_behind(angle, side, context).max(NEAREST);
        let delay = if room < self.distance.value { CLOSING_DELAY } else { OPENING_DELAY };
        let distance = self.distance.follow(room, delay, seconds);
        let feet = viewer.feet.with_z(self.height.follow(Vec3::Z * viewer.feet.z, seconds).z);
        Orbit { distance, ..at_shoulder(feet, angle, side) }
    }
}

fn at_shoulder(feet: Vec3, angle: f32, side: f32) -> Orbit {
    let target = feet + (-Vec2::from_angle(angle).perp() * side).extend(HEIGHT);
    Orbit { target, angle, outside: 1.0, ..Orbit::default() }
}

fn best_side(angle: f32, context: &CameraContext) -> f32 {
    let (mut best, mut most_room) = (SIDES[0], f32::MIN);
    for side in SIDES {
        let room = room_behind(angle, side, context);
        if room > most_room + ROOM_WORTH_A_MOVE {
            best = side;
            most_room = room;
        }
    }
    best
}

/// How far the camera can back off before it meets a wall.
fn room_behind(angle: f32, side: f32, context: &CameraContext) -> f32 {
    let feet = context.viewer.feet;
    let farthest = Orbit { distance: DISTANCE + WALL_CLEARANCE, ..at_shoulder(feet, angle, side) };
    // A wall beside the player stops the camera wherever it is along that wall.
    if clear_share(context.world, feet + Vec3::Z * HEIGHT, farthest.target) < 1.0 {
        return -DISTANCE;
    }
    farthest.distance * clear_share(context.world, farthest.target, farthest.position()) - WALL_CLEARANCE
}
