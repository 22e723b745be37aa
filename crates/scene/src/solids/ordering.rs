//! Where a solid goes in painter's order. An upright that just covers it, in front of it, stands in for it.

use glam::{Vec2, Vec3};

use super::Solid;
use crate::camera::{Camera, PIXEL_ASPECT};
use crate::interpolation::InterpolatedWorld;
use crate::polygon::{Edge, Rect};
use crate::surface::{Placed, Standing};
use crate::viewpoint::Viewpoint;
use crate::visibility::{Shown, Upright};

/// The least depth of the upright. It is cut at whole map units, which any nearer would be many pixels.
const NEAREST: f32 = 20.0;

impl Solid {
    /// The upright that stands in for it, or `None` when it is out of the picture.
    pub(crate) fn standing<T>(
        &self,
        what: T,
        world: &InterpolatedWorld,
        viewpoint: &Viewpoint,
    ) -> Option<Standing<T>> {
        let camera = &viewpoint.camera;
        let [low, high] = self.shape.corners;
        let level = Camera { tilt: 0.0, ..*camera };
        let to_view = level.to_view();
        let reach = camera.lens.reach();
        let plan = Rect { min: low.truncate(), max: high.truncate() }.corners();
        let corners = plan.map(|corner| Vec2::from_angle(self.angle).rotate(corner));
        let corners =
            [low.z, high.z].map(|z| corners.map(|corner| to_view(self.position + corner.extend(z))));
        let corners = corners.as_flattened();
        let front = corners.iter().map(|corner| corner.z).fold(f32::MAX, f32::min);

        let (cover, depth) = if !viewpoint.is_level() {
            (Rect::around(corners.iter().map(|corner| corner.truncate())), front)
        } else {
            if !corners.iter().any(|corner| corner.z > 1.0) {
                return None;
            }
            let seen = Rect::around(corners.iter().map(|corner| corner.truncate() / corner.z.max(1.0)));
            if !seen.overlaps(Rect { min: -reach, max: reach }) {
                return None;
            }
            let depth = front.max(NEAREST);
            (Rect { min: seen.min.max(-reach) * depth, max: seen.max.min(reach) * depth }, depth)
        };
        let [right, _, ahead] = level.axes();
        let Rect { min, max } = cover.grown(1.0);
        let end = |aside: f32| (camera.position + ahead * depth + right * aside).truncate();
        let [bottom, top] = [min.y, max.y].map(|rise| camera.position.z + rise / PIXEL_ASPECT);
        let sector = world.sector(self.sector);
        Some(Standing {
            what,
            place: Upright { edge: Edge { start: end(min.x), end: end(max.x) }, bottom, top },
            sector_heights: sector.floor..sector.ceiling,
            depth: camera.to_view()(self.position).z,
            stays_whole: true,
            origin: None,
        })
    }

    /// The solid with its place in the order. Where no one place suits all of it, it is clipped as well.
    pub(crate) fn placed<T>(
        &self,
        Placed { place, runs, slits, .. }: &Placed<T>,
        viewpoint: &Viewpoint,
    ) -> Self {
        let camera = Camera { tilt: viewpoint.camera.tilt + viewpoint.pitch, ..viewpoint.camera };
        let width = place.edge.delta().length();
        let is_one_run = matches!(&runs[..], [(columns, _)] if columns.len() == width.round() as usize);
        let to_view = camera.to_view();
        let in_picture = |along: f32, height: f32| {
            let Vec3 { x, y, z } = to_view(place.edge.at(along / width).extend(height));
            Vec2::new(x, -y) / z.max(1.0) * camera.lens.focal
        };
        let upper = slits.iter().map(|slit| in_picture(slit.along, slit.top));
        // Its feet rest on the floor that the lower edge of the opening is made of.
        let feet = |bottom: f32| if bottom <= self.position.z + 1.0 { place.bottom } else { bottom };
        let lower = slits.iter().rev().map(|slit| in_picture(slit.along, feet(slit.bottom)));
        let shown = if is_one_run || !viewpoint.is_level() {
            Shown::Whole
        } else {
            Shown::Within(upper.chain(lower).collect()).map(|corner| corner)
        };
        Self { order: runs.iter().map(|&(_, order)| order).max().unwrap_or_default(), shown, ..self.clone() }
    }
}
