use std::ops::Range;

use glam::{Vec2, Vec3};

use super::{Shown, Upright, Visibility};
use crate::camera::{Camera, PIXEL_ASPECT};
use crate::polygon::{Polygon, Rect};

/// Culling that keeps whatever lies in the camera's field of view, hidden or not. The camera may be tilted.
pub struct Frustum {
    eye: Vec3,
    /// The normals of the four sides, which point inwards.
    normals: [Vec3; 4],
    heights: Range<f32>,
    range: f32,
}

impl Frustum {
    /// A camera's frustum, as far as `range` along the ground. `heights` are the level's lowest and highest.
    pub fn new(camera: &Camera, heights: Range<f32>, range: f32) -> Self {
        let [right, up, ahead] = camera.axes();
        let reach = camera.lens.reach();
        let normals =
            [ahead * reach.x - right, ahead * reach.x + right, ahead * reach.y - up, ahead * reach.y + up];
        let normals = normals.map(|normal| normal * Vec3::new(1.0, 1.0, PIXEL_ASPECT));
        Self { eye: camera.position, normals, heights, range }
    }

    /// Whether a prism over `plan` may reach inside.
    pub fn touches(&self, plan: &[Vec2], bottom: f32, top: f32) -> bool {
        self.normals.iter().all(|normal| {
            let innermost = if normal.z > 0.0 { top } else { bottom };
            plan.iter().any(|point| normal.dot(point.extend(innermost) - self.eye) > 0.0)
        })
    }
}

impl Visibility for Frustum {
    fn may_see_into(&self, bounds: Rect) -> bool {
        bounds.distance_to(self.eye.truncate()) < self.range
            && self.touches(&bounds.corners(), self.heights.start, self.heights.end)
    }

    fn wall(&self, wall: Upright) -> Option<Shown> {
        self.touches(&[wall.edge.start, wall.edge.end], wall.bottom, wall.top).then_some(Shown::Whole)
    }

    fn plane(&self, polygon: &Polygon, height: f32) -> Option<Shown> {
        self.touches(&polygon.0, height, height).then_some(Shown::Whole)
    }
}

/// No culling.
pub struct Everything;

impl Visibility for Everything {
    fn may_see_into(&self, _: Rect) -> bool {
        true
    }

    fn wall(&self, _: Upright) -> Option<Shown> {
        Some(Shown::Whole)
    }

    fn plane(&self, _: &Polygon, _: f32) -> Option<Shown> {
        Some(Shown::Whole)
    }
}
