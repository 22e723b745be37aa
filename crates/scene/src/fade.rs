//! Light that falls with depth across a floor, or along a wall.
//!
//! The original takes a row of COLORMAP for each pixel. A surface here has the picture of its brightest row, and a
//! gradient of black over it for the rest. A new gradient repaints the surface, so it is worked out for a camera
//! that moves in steps: small ones near the surface, and large ones far from it.

use std::f32::consts::TAU;

use doom_content::image::Shade;
use doom_engine::wad::Rgb;
use glam::Vec2;

use super::camera::PIXEL_ASPECT;
use super::light::{MOST_NEARNESS_ROWS, NEARNESS_ROWS};
use super::polygon::{Edge, Polygon, Rect};
use super::viewpoint::Viewpoint;

const STOPS: usize = 6;
/// A surface has one shade if it spans fewer rows than this, and loses less than this share of its light.
const FEWEST_FADED_ROWS: f32 = 1.25;
const LEAST_FADED_SHARE: f32 = 0.4;
/// A surface that spans this many rows takes the mean of their colours.
const MANY_ROWS: f32 = 4.0;
/// Beyond this depth, light falls no further.
const FARTHEST: f32 = 2.0 * NEARNESS_ROWS;
/// From this distance on a surface's shade does not depend on which way the camera faces, for that would change
/// it by less than half a row.
const FAR: f32 = 448.0;
/// A depth is on average this share of the distance, across the picture.
const USUAL_SLANT: f32 = 0.9;
/// Row 0 is fully bright, and this one would be black. In the last row most colours have already rounded to black.
const BLACK_ROW: f32 = 31.4;

/// A gradient over a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fade {
    /// Which way it darkens, in the surface's own pixels: to the right and down.
    pub direction: Vec2,
    pub colour: Rgb,
    /// Each stop's distance from the surface's middle in that direction, and its opacity.
    pub stops: [(f32, f32); STOPS],
}

/// A surface's shade, and what darkens it from there.
pub type Shading = (Shade, Option<Fade>);

/// The depths of a surface, from a camera that moves in steps.
struct Depths {
    eye: Vec2,
    heading: Vec2,
}

impl Depths {
    /// For a surface that begins `distance` away.
    fn new(viewpoint: &Viewpoint, distance: f32) -> Self {
        // A step changes the light by about one row, and a turn by less.
        let step = ((distance * distance / NEARNESS_ROWS) as u32).clamp(8, 128).next_power_of_two() as f32;
        let turn = TAU / if distance < FAR / 2.0 { 48.0 } else { 24.0 };
        let camera = viewpoint.camera;
        Self {
            eye: (camera.ground() / step).round() * step,
            heading: Vec2::from_angle((camera.angle / turn).round() * turn),
        }
    }

    fn of(&self, point: Vec2) -> f32 {
        (point - self.eye).dot(self.heading)
    }

    fn range(&self, points: &[Vec2]) -> (f32, f32) {
        let depths = points.iter().map(|&point| self.of(point));
        depths.fold((f32::MAX, f32::MIN), |(near, far), depth| (near.min(depth), far.max(depth)))
    }
}

/// The row at a depth. The original rounds the nearness down, which is half a row on average.
fn row_at(far_row: f32, depth: f32) -> f32 {
    (far_row - (NEARNESS_ROWS / depth.max(1.0) - 0.5).max(0.0)).clamp(0.0, Shade::DARKEST.0.into())
}

/// The depth at which [`row_at`] reaches a row.
fn depth_at(far_row: f32, row: f32) -> f32 {
    NEARNESS_ROWS / ((far_row - row).max(0.0) + 0.5)
}

fn one_shade(far_row: f32, near: f32, far: f32) -> Shading {
    (Shade(row_at(far_row, near).midpoint(row_at(far_row, far)).round() as u8), None)
}

/// `middle` is the depth of the surface's middle, and `slope` the depth that each of its pixels adds.
fn faded(far_row: f32, (near, far): (f32, f32), middle: f32, slope: Vec2, colour: Rgb) -> Shading {
    let (near, far) = (near.max(depth_at(far_row, 0.0)), far.max(near));
    let far = far.min(depth_at(far_row, Shade::DARKEST.0.into())).min(FARTHEST);
    let (near_row, span) = (row_at(far_row, near), row_at(far_row, far) - row_at(far_row, near));
    if span < FEWEST_FADED_ROWS.min(LEAST_FADED_SHARE * (BLACK_ROW - near_row)) {
        return one_shade(far_row, near, far);
    }
    let brightest = (near_row / 2.0).floor() * 2.0;
    // Spaced like this, the straight parts of the gradient stray equally little from the curve.
    let [first, last] = [near, far].map(|depth| depth.sqrt().recip());
    let stop = |index: usize| {
        let depth = (first + (last - first) * index as f32 / (STOPS - 1) as f32).powi(-2);
        let darkness = (row_at(far_row, depth) - brightest) / (BLACK_ROW - brightest);
        (((depth - middle) / slope.length()).round(), (darkness * 255.0).round() / 255.0)
    };
    let shade = if span < MANY_ROWS || colour != [0; 3] {
        Shade(brightest as u8)
    } else {
        Shade::under_fade(brightest as u8)
    };
    (shade, Some(Fade { direction: slope.normalize(), colour, stops: std::array::from_fn(stop) }))
}

/// For a wall in a sector with this light. One with holes cannot take a gradient, which would fill them.
pub fn wall_shading(light: i16, edge: Edge, has_holes: bool, viewpoint: &Viewpoint) -> Shading {
    let (lighting, distance) = (viewpoint.lighting, edge.distance_to(viewpoint.light_origin));
    let far_row = lighting.far_row_of_wall(light, edge);
    // What is near fills more of the picture, so it counts for more than the middle does.
    let usual_depth = distance.midpoint(edge.at(0.5).distance(viewpoint.light_origin)) * USUAL_SLANT;
    if !viewpoint.has_fades() {
        return (lighting.even_shade(far_row, usual_depth), None);
    }
    let nearest = NEARNESS_ROWS / (MOST_NEARNESS_ROWS + 0.5);
    if distance > FAR {
        return one_shade(far_row, usual_depth, usual_depth);
    }
    let depths = Depths::new(viewpoint, distance);
    let (near, far) = depths.range(&[edge.start, edge.end]);
    let near = near.max(edge.distance_to(depths.eye) * viewpoint.least_slant()).max(nearest);
    if has_holes {
        return one_shade(far_row, near, far.max(near));
    }
    let slope = Vec2::X * edge.delta().normalize_or_zero().dot(depths.heading);
    faded(far_row, (near, far), depths.of(edge.at(0.5)), slope, lighting.haze)
}

/// For a floor or a ceiling at `height` that lies within `plan`, and whose element has these `bounds`.
pub fn plane_shading(
    light: i16,
    plan: &Polygon,
    bounds: Rect,
    height: f32,
    viewpoint: &Viewpoint,
) -> Shading {
    /// Without fades, all planes within this distance share their shade, so that the floor shows no patches.
    const EVEN_LIGHT_DISTANCE: f32 = 112.0;
    /// The original takes the depth of a floor in steps of 16, rounded up.
    const ROUNDING: f32 = 8.0;
    let (lighting, distance) = (viewpoint.lighting, plan.distance_to(viewpoint.light_origin));
    if !viewpoint.has_fades() {
        return (lighting.shade(light, distance.max(EVEN_LIGHT_DISTANCE)), None);
    }
    let far_row = lighting.far_row(light);
    if distance > FAR {
        let depth = distance.midpoint(bounds.center().distance(viewpoint.light_origin)) * USUAL_SLANT;
        return one_shade(far_row, depth, depth);
    }
    // Nearer than this, it is below or above the picture. The eye's height is rounded, since it bobs.
    let rise = ((height - viewpoint.camera.position.z).abs() / 16.0).floor() * 16.0;
    let in_picture = rise * PIXEL_ASPECT / viewpoint.camera.lens.reach().y;
    let depths = Depths::new(viewpoint, distance.max(in_picture));
    let (near, far) = depths.range(&plan.0);
    let near = near.max(plan.distance_to(depths.eye) * viewpoint.least_slant()).max(in_picture);
    let slope = Vec2::new(depths.heading.x, -depths.heading.y);
    faded(
        far_row,
        (near + ROUNDING, far + ROUNDING),
        depths.of(bounds.center()) + ROUNDING,
        slope,
        lighting.haze,
    )
}
