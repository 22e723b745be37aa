//! The spectator's free camera, which can fly down into the level.

use std::f32::consts::FRAC_PI_2;
use std::ops::{Range, RangeInclusive};

use glam::Vec3;

use super::{CameraContext, CameraInput, Orbit, TILTS_ABOVE};
use crate::camera::PIXEL_ASPECT;

/// The sky's picture ends not far above this.
const TILTS: RangeInclusive<f32> = -25_f32.to_radians()..=FRAC_PI_2;
const FLOOR_CLEARANCE: f32 = 16.0;
/// Near the ground it moves as if it were this far from it. Higher up it moves faster.
const LEAST_PACE: f32 = 320.0;
/// How far it may stray from the map and rise above it, in lengths of the map's longer side.
const FARTHEST: f32 = 6.0;
/// The time that ceilings take to come or go, as it enters or leaves the level.
const ROOF_SECONDS: f32 = 0.3;

pub struct FlyingCamera {
    position: Vec3,
    angle: f32,
    tilt: f32,
    above: f32,
}

impl FlyingCamera {
    pub fn at(pose: Orbit, context: &CameraContext) -> Self {
        let position = pose.position();
        let is_inside = heights_at(position, context).is_some_and(|heights| heights.contains(&position.z));
        Self { position, angle: pose.angle, tilt: pose.tilt, above: f32::from(!is_inside) }
    }

    /// A camera above the player and behind him.
    pub fn behind_player(context: &CameraContext) -> Self {
        let viewer = &context.viewer;
        Self::at(Orbit::from_above(viewer.chest(), viewer.angle, 48_f32.to_radians(), 480.0), context)
    }

    pub fn advance(&mut self, input: CameraInput, seconds: f32, context: &CameraContext) -> Orbit {
        let focal = self.orbit(context).camera(context.lens).lens.focal;
        self.angle += input.turn - input.pan.x / focal;
        self.tilt = (self.tilt + input.tilt - input.pan.y / focal).clamp(*TILTS.start(), *TILTS.end());

        let orbit = self.orbit(context);
        let push = input.push / 600.0;
        self.position +=
            orbit.to_map(Vec3::new(push.x, 0.0, push.y + input.zoom) * orbit.distance.max(LEAST_PACE));
        let bounds = context.map_bounds();
        let leeway = bounds.longer_side() * FARTHEST;
        let (bounds, level) = (bounds.grown(leeway), &context.world.layout.heights);
        self.position =
            self.position.max(bounds.min.extend(level.start)).min(bounds.max.extend(level.start + leeway));

        let heights = heights_at(self.position, context);
        if let Some(heights) = &heights {
            self.position.z = self.position.z.max(heights.start + FLOOR_CLEARANCE);
        }
        let is_inside = heights.is_some_and(|heights| heights.contains(&self.position.z));
        let change = seconds / ROOF_SECONDS;
        self.above = (self.above + if is_inside { -change } else { change }).clamp(0.0, 1.0);
        self.orbit(context)
    }

    /// The camera as an orbit, whose distance is about that of the ground in its picture.
    fn orbit(&self, context: &CameraContext) -> Orbit {
        let height = (self.position.z - context.viewer.feet.z).max(0.0) * PIXEL_ASPECT;
        let distance = self.above * height / self.tilt.max(*TILTS_ABOVE.start()).sin();
        let orbit =
            Orbit { above: self.above, ..Orbit::from_above(self.position, self.angle, self.tilt, distance) };
        Orbit { target: self.position + orbit.to_map(Vec3::Z * distance), ..orbit }
    }
}

/// The floor and the ceiling at a place, unless it lies outside the level's walls.
fn heights_at(position: Vec3, context: &CameraContext) -> Option<Range<f32>> {
    let world = context.world;
    let id = world.layout.leaf_at(position.truncate(), world.map());
    let leaf = &world.layout.leaves[id];
    if leaf.outline.is_none() || leaf.polygon.distance_to(position.truncate()) > 0.5 {
        return None;
    }
    let sector = world.sector_in(id);
    Some(sector.floor..sector.ceiling)
}
