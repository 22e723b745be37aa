//! Draws a region of floors or ceilings as one surface, which is fewer nodes as well as fewer layers.
//!
//! The region takes the place in painter's order of its farthest subsector, so whatever stands on it is drawn
//! later. That is wrong only if it must hide something lower that comes between; then its halves are tried.
//! For ceilings, read higher.

use doom_engine::map::SubsectorId;
use doom_engine::sorting::{sort_by_key, sort_by_number};
use glam::{Vec2, Vec3};

use super::regions::{RegionId, Regions};
use super::silhouette::{box_around, silhouette};
use crate::fade::plane_shading;
use crate::frame::Frame;
use crate::interpolation::InterpolatedWorld;
use crate::order::PaintOrder;
use crate::polygon::Rect;
use crate::surface::{Paint, Plane, PlaneKey, PlanePart, PlaneSide, Surface};
use crate::viewpoint::Viewpoint;
use crate::visibility::Shown;

/// A region may be as long as it is far away, or this long. A larger one would take long to repaint.
const NEAR_SIDE: f32 = 320.0;

type PlaneSurface = Surface<PlaneKey, Plane>;

/// The place of a surface in painter's order, in height and in the picture.
struct Extent {
    order: PaintOrder,
    /// Its lowest point, or the negative of its highest.
    level: f32,
    in_picture: Rect,
}

struct Joiner<'a> {
    world: &'a InterpolatedWorld<'a>,
    viewpoint: &'a Viewpoint,
    to_view: &'a dyn Fn(Vec3) -> Vec3,
    side: PlaneSide,
    regions: &'a Regions,
    extents: Vec<Extent>,
    /// The patches of sky. The sky is no surface, and so could not hide the parts of a region that it should.
    skies: Vec<Extent>,
    joined: Vec<PlaneSurface>,
}

pub fn join_planes(
    frame: &mut Frame,
    regions: &[Regions; 2],
    world: &InterpolatedWorld,
    viewpoint: &Viewpoint,
) {
    let to_view = &viewpoint.camera.to_view();
    let (floors, ceilings) = frame.planes.drain(..).partition(|plane| plane.key.side == PlaneSide::Floor);
    for (side, planes) in [(PlaneSide::Floor, floors), (PlaneSide::Ceiling, ceilings)] {
        let mut joiner = Joiner {
            world,
            viewpoint,
            to_view,
            side,
            regions: &regions[side as usize],
            extents: Vec::new(),
            skies: Vec::new(),
            joined: Vec::new(),
        };
        joiner.add_other_surfaces(frame);
        joiner.join(planes);
        frame.planes.append(&mut joiner.joined);
    }
}

impl Joiner<'_> {
    fn add_other_surfaces(&mut self, frame: &Frame) {
        for wall in &frame.walls {
            let place = wall.shape.place;
            self.extents.push(self.extent(
                wall.paint.order,
                &[place.edge.start, place.edge.end],
                [place.bottom, place.top],
            ));
        }
        for Surface { shape, paint, .. } in &frame.sprites {
            let (plan, heights) = box_around(shape);
            self.extents.push(self.extent(paint.order, &plan.corners(), heights));
        }
        for group in &frame.sprite_groups {
            self.extents.push(self.extent(group.order, &group.plan.corners(), group.heights));
        }
        for sky in frame.skies.iter().filter(|sky| sky.side == self.side) {
            let mut extent =
                self.extent(sky.order, &self.world.layout.leaves[sky.subsector].polygon.0, [sky.height; 2]);
            extent.in_picture.min.y = f32::MIN;
            extent.in_picture.max.y = f32::MAX;
            self.skies.push(extent);
        }
    }

    /// Joins planes from the lowest up, because a region has to know how those below it are drawn.
    fn join(&mut self, planes: Vec<PlaneSurface>) {
        let eye = self.viewpoint.camera.position;
        let largest_field = |plane: &PlaneSurface| {
            let suits = |&id: &RegionId| {
                let Rect { min, max } = self.regions[id].bounds;
                let distance = eye.truncate().clamp(min, max).extend(plane.shape.height).distance(eye);
                self.regions[id].bounds.longer_side() <= distance.max(NEAR_SIDE)
            };
            let largest = self.regions.around(plane.key.subsector).take_while(suits).last();
            if plane.key.part == PlanePart::Overflow { None } else { largest }
        };
        let mut planes: Vec<_> = planes.into_iter().map(|plane| (largest_field(&plane), plane)).collect();
        sort_by_key(&mut planes, |(region, _)| region.map_or(-1, |id| i64::from(id.0)));
        let mut groups: Vec<(_, Vec<_>)> = planes
            .chunk_by(|a, b| a.0 == b.0)
            .map(|group| (group[0].0, group.iter().map(|(_, plane)| plane).collect()))
            .collect();
        sort_by_number(&mut groups, |(_, seen)| self.level(seen[0].shape.height));
        for (region, seen) in &groups {
            self.draw(*region, seen);
        }
    }

    /// Adds a region as one surface if it can, and otherwise its halves. `seen` are its visible planes.
    fn draw(&mut self, region: Option<RegionId>, seen: &[&PlaneSurface]) {
        let Some((id, (_, halves))) = region.and_then(|id| Some((id, self.regions[id].halves?))) else {
            for &plane in seen {
                self.keep(plane.clone());
            }
            return;
        };
        if let Some(whole) = self.whole(id, seen) {
            return self.keep(whole);
        }
        for half in halves {
            let is_inside =
                |plane: &&PlaneSurface| self.regions.around(plane.key.subsector).any(|id| id == half);
            self.draw(Some(half), &seen.iter().copied().filter(is_inside).collect::<Vec<_>>());
        }
    }

    fn whole(&self, id: RegionId, seen: &[&PlaneSurface]) -> Option<PlaneSurface> {
        let region = &self.regions[id];
        let first = seen.first()?;
        let world = self.world;
        let appearance = |id: SubsectorId| world.sector_in(id).plane(self.side);
        let (height, flat, light) = appearance(first.key.subsector);
        let is_plain =
            |plane: &&PlaneSurface| plane.paint.shown == Shown::Whole && plane.paint.opacity == 1.0;
        if !seen.iter().all(is_plain)
            || region.subsectors.iter().any(|&id| appearance(id) != (height, flat, light))
        {
            return None;
        }

        let eye = self.viewpoint.camera.ground();
        let order = world.layout.order_of(self.farthest(id), world.map(), eye);
        let all = self.extent(order, &region.bounds.corners(), [height; 2]);
        let comes_later = |other: &&Extent| other.order > order && other.in_picture.overlaps(all.in_picture);
        let lower: Vec<_> =
            self.extents.iter().filter(comes_later).filter(|other| other.level < all.level).collect();
        let hides_any = |plane: &&PlaneSurface| {
            let own = self.extent_of(plane);
            lower.iter().any(|other| other.order < own.order && other.in_picture.overlaps(own.in_picture))
        };
        if self.skies.iter().any(|sky| comes_later(&sky)) || !lower.is_empty() && seen.iter().any(hides_any) {
            return None;
        }

        let mut image = first.paint.image;
        let (shade, fade) =
            plane_shading(light, &region.bounds.into(), region.bounds, height, self.viewpoint);
        image.shade = shade;
        let sharpness = self.viewpoint.plane_sharpness(region.bounds.distance_to(eye), height);
        Some(Surface {
            key: PlaneKey { subsector: region.subsectors[0], side: self.side, part: PlanePart::Region(id) },
            shape: Plane { outline: region.outline(world.layout).clone(), ..first.shape },
            paint: Paint { sharpness, fade, ..Paint::whole(image, order) },
        })
    }

    fn farthest(&self, mut id: RegionId) -> SubsectorId {
        while let Some((node, halves)) = self.regions[id].halves {
            id =
                halves[usize::from(self.world.layout.partitions[node].faces(self.viewpoint.camera.ground()))];
        }
        self.regions[id].subsectors[0]
    }

    fn keep(&mut self, plane: PlaneSurface) {
        self.extents.push(self.extent_of(&plane));
        self.joined.push(plane);
    }

    fn level(&self, height: f32) -> f32 {
        if self.side == PlaneSide::Floor { height } else { -height }
    }

    fn extent_of(&self, Surface { key, shape, paint }: &PlaneSurface) -> Extent {
        match key.part {
            PlanePart::Region(_) | PlanePart::Overflow => {
                self.extent(paint.order, &shape.outline.bounds().corners(), [shape.height; 2])
            }
            PlanePart::Leaf => self.extent(
                paint.order,
                &self.world.layout.leaves[key.subsector].polygon.0,
                [shape.height; 2],
            ),
        }
    }

    fn extent(&self, order: PaintOrder, plan: &[Vec2], heights: [f32; 2]) -> Extent {
        let in_picture = silhouette(plan, heights, self.to_view);
        Extent { order, level: self.level(heights[0]).min(self.level(heights[1])), in_picture }
    }
}
