//! The cameras of the three views, and the flight from one to another.

mod chase;
mod controller;
mod flying;
mod framing;
mod input;
mod map;
mod orbit;
mod pose;
mod smoothing;
mod tracking;
mod view;

use std::f32::consts::FRAC_PI_2;
use std::ops::RangeInclusive;

pub use self::controller::CameraController;
pub use self::input::CameraInput;
pub use self::orbit::{OVERVIEW_DISTANCE, Orbit};
pub use self::pose::CameraPose;
pub use self::view::{CameraMode, View};
use crate::camera::Lens;
use crate::interpolation::{InterpolatedWorld, Viewer};
use crate::polygon::Rect;
use crate::situation::Situation;

/// How far a camera above the level may tilt. A flatter one would see more than can be drawn.
const TILTS_ABOVE: RangeInclusive<f32> = 35_f32.to_radians()..=FRAC_PI_2;

/// What a camera is told in every frame.
#[derive(Clone, Copy)]
pub struct CameraContext<'a> {
    pub world: &'a InterpolatedWorld<'a>,
    pub viewer: Viewer,
    pub situation: &'a Situation,
    pub lens: Lens,
    /// Whether the viewer only watches, and does not aim by the picture.
    pub is_demo: bool,
}

impl CameraContext<'_> {
    fn map_bounds(&self) -> Rect {
        self.world.layout.subtree(self.world.map().root).bounds
    }
}
