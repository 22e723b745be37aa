//! The camera that looks over the player's shoulder.

use glam::{Vec2, Vec3};

use super::smoothing::{Smoothed, Trailing};
use super::{CameraContext, Orbit};
use crate::sight::clear_share;

const DISTANCE: f32 = 124.0;
/// Any nearer, and the player would fill the picture. The camera goes through a wall instead, which is then cut away.
const NEAREST: f32 = 72.0;
const TO_THE_RIGHT: f32 = 22.0;
/// Its height above the feet. That is below his head, and so below any ceiling that he fits under.
const HEIGHT: f32 = 52.0;
const WALL_CLEARANCE: f32 = 12.0;
const TURN_DELAY_IN_DEMO: f32 = 0.2;
/// It gives way to a wall quickly, and backs off again slowly.
const CLOSING_DELAY: f32 = 0.1;
const OPENING_DELAY: f32 = 0.6;

pub struct ChaseCamera {
    degrees: Smoothed,
    height: Trailing,
    distance: Smoothed,
}

impl ChaseCamera {
    pub fn new(context: &CameraContext) -> Self {
        let viewer = &context.viewer;
        Self {
            degrees: Smoothed::new(viewer.angle.to_degrees()),
            height: Trailing(Vec3::Z * viewer.feet.z),
            distance: Smoothed::new(room_behind(viewer.angle, context)),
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
        let room = room_behind(angle, context);
        let delay = if room < self.distance.value { CLOSING_DELAY } else { OPENING_DELAY };
        let distance = self.distance.follow(room, delay, seconds);
        let feet = viewer.feet.with_z(self.height.follow(Vec3::Z * viewer.feet.z, seconds).z);
        Orbit { distance, ..at_shoulder(feet, angle) }
    }
}

fn at_shoulder(feet: Vec3, angle: f32) -> Orbit {
    let target = feet + (-Vec2::from_angle(angle).perp() * TO_THE_RIGHT).extend(HEIGHT);
    Orbit { target, angle, outside: 1.0, ..Orbit::default() }
}

/// How far the camera can back off before it meets a wall.
fn room_behind(angle: f32, context: &CameraContext) -> f32 {
    let feet = context.viewer.feet;
    let farthest = Orbit { distance: DISTANCE + WALL_CLEARANCE, ..at_shoulder(feet, angle) };
    let share = clear_share(context.world, feet + Vec3::Z * HEIGHT, farthest.position());
    (farthest.distance * share - WALL_CLEARANCE).max(NEAREST)
}
