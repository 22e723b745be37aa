//! What stands between a point and a light.

use doom_engine::math::{Bounds, Point};
use doom_engine::sim::SKY_FLAT;
use glam::{FloatExt, Vec2, Vec3};
use rustc_hash::FxHashSet;

use super::ambient::brightness;
use super::lamps::Cylinder;
use crate::interpolation::{InterpolatedSector, InterpolatedWorld};
use crate::polygon::{Edge, Rect};

/// Corners are darker from this near.
const CORNER_REACH: f32 = 44.0;
const CORNER_DEPTH: f32 = 0.45;

/// A line that light cannot pass at every height.
#[derive(Clone, Copy)]
struct Barrier {
    edge: Edge,
    /// The bottom and the top of the gap, which is empty for a solid wall.
    bottom: f32,
    top: f32,
    /// What is overhead in front of it, and behind.
    roofs: [Roof; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub struct Roof {
    height: f32,
    /// How bright its sky is. 0 for a ceiling.
    pub daylight: f32,
}

impl Roof {
    pub fn of(sector: &InterpolatedSector) -> Self {
        let daylight = if sector.ceiling_flat == SKY_FLAT { brightness(sector.true_light) } else { 0.0 };
        Self { height: sector.ceiling, daylight }
    }
}

impl Barrier {
    /// The fraction of the way at which the path crosses its line, and whether it comes from the front.
    fn crossing(&self, from: Vec3, to: Vec3) -> Option<(f32, bool)> {
        let path = Edge { start: from.truncate(), end: to.truncate() };
        let (before, after) = (self.edge.side_of(path.start), self.edge.side_of(path.end));
        let crosses =
            before * after < 0.0 && path.side_of(self.edge.start) * path.side_of(self.edge.end) <= 0.0;
        crosses.then(|| (before / (before - after), before > 0.0))
    }

    fn stops(&self, height: f32) -> bool {
        height < self.bottom || height > self.top
    }
}

#[derive(Default)]
pub struct Occluders {
    barriers: Vec<Barrier>,
    cylinders: Vec<Cylinder>,
}

impl Occluders {
    pub fn within(area: Rect, cylinders: &[Cylinder], world: &InterpolatedWorld) -> Self {
        let map = world.map();
        let mut seen = FxHashSet::default();
        let cells = map
            .blockmap
            .cells_by_row(Bounds::between(Point::from_units(area.min), Point::from_units(area.max)));
        let lines = cells.flat_map(|cell| map.blockmap.lines_in(cell)).filter(|&&line| seen.insert(line));
        let barriers = lines.filter_map(|&line| {
            let line = &map.lines[line];
            let edge = Edge::from(line.ray());
            let front = world.sector(line.front_sector);
            let Some(back) = line.back_sector.map(|sector| world.sector(sector)) else {
                return Some(Barrier { edge, bottom: f32::MAX, top: f32::MIN, roofs: [Roof::of(&front); 2] });
            };
            let roofs = [Roof::of(&front), Roof::of(&back)];
            let is_outdoors = roofs.iter().all(|roof| roof.daylight > 0.0);
            let top = if is_outdoors { f32::MAX } else { front.ceiling.min(back.ceiling) };
            let barrier = Barrier { edge, bottom: front.floor.max(back.floor), top, roofs };
            (front.floor != back.floor || roofs[0] != roofs[1]).then_some(barrier)
        });
        let cylinders =
            cylinders.iter().filter(|cylinder| area.distance_to(cylinder.centre) < cylinder.radius);
        Self { barriers: barriers.collect(), cylinders: cylinders.copied().collect() }
    }

    /// The occluders that can come between a point of `area` and one of `light`.
    pub fn near(&self, area: Rect, light: Rect) -> Self {
        let both = area.union(light);
        let may_part = |barrier: &&Barrier| {
            let sides = [area.corners(), light.corners()]
                .into_iter()
                .flatten()
                .filter(|&corner| barrier.edge.faces(corner));
            both.overlaps(Rect::around([barrier.edge.start, barrier.edge.end]).grown(1.0))
                && sides.count() % 8 != 0
        };
        Self {
            barriers: self.barriers.iter().filter(may_part).copied().collect(),
            cylinders: self
                .cylinders
                .iter()
                .filter(|cylinder| both.distance_to(cylinder.centre) < cylinder.radius)
                .copied()
                .collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.barriers.is_empty() && self.cylinders.is_empty()
    }

    pub fn has_sky(&self) -> bool {
        self.barriers.iter().flat_map(|barrier| barrier.roofs).any(|roof| roof.daylight > 0.0)
    }

    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let stops = |barrier: &Barrier| {
            barrier.crossing(from, to).is_some_and(|(fraction, _)| barrier.stops(from.z.lerp(to.z, fraction)))
        };
        !self.barriers.iter().any(stops) && self.passes_cylinders(from, to)
    }

    fn passes_cylinders(&self, from: Vec3, to: Vec3) -> bool {
        let step = (to - from).truncate();
        self.cylinders.iter().all(|cylinder| {
            let along = (cylinder.centre - from.truncate()).dot(step) / step.length_squared().max(1.0);
            let nearest = from.lerp(to, along.clamp(0.0, 1.0));
            nearest.z > cylinder.top
                || nearest.truncate().distance_squared(cylinder.centre) > cylinder.radius * cylinder.radius
        })
    }

    /// How bright the sky is that a rising path leaves by. `roof` is the one over its start.
    pub fn daylight(&self, from: Vec3, to: Vec3, roof: Roof) -> f32 {
        let mut first_stop = (f32::MAX, 0.0);
        let mut last_pass = (0.0, roof.daylight);
        for barrier in &self.barriers {
            let Some((fraction, is_from_front)) = barrier.crossing(from, to) else { continue };
            let height = from.z.lerp(to.z, fraction);
            let [front, back] = barrier.roofs;
            let (left, entered) = if is_from_front { (front, back) } else { (back, front) };
            if height < left.height && !barrier.stops(height) {
                last_pass = if fraction > last_pass.0 { (fraction, entered.daylight) } else { last_pass };
            } else if fraction < first_stop.0 {
                first_stop = (fraction, if height >= left.height { left.daylight } else { 0.0 });
            }
        }
        let daylight = if first_stop.0 <= 1.0 { first_stop.1 } else { last_pass.1 };
        if self.passes_cylinders(from, to) { daylight } else { 0.0 }
    }

    /// How much of its sector's light a point gets, from 0 to 1, with walls and steps in front of it.
    pub fn openness(&self, point: Vec3, normal: Vec3) -> f32 {
        let ground = point.truncate();
        let darkness = |barrier: &Barrier| {
            let ahead = |end: Vec2| (end - ground).dot(normal.truncate());
            let rise = match normal.z {
                0.0 if barrier.stops(point.z) => ahead(barrier.edge.start).max(ahead(barrier.edge.end)),
                0.0 => 0.0,
                1.0 => barrier.bottom - point.z,
                _ => point.z - barrier.top,
            };
            let is_behind_it = barrier.bottom == f32::MAX && !barrier.edge.faces(ground);
            if is_behind_it {
                0.0
            } else {
                corner(barrier.edge.distance_to(ground)) * (rise / 24.0).clamp(0.0, 1.0)
            }
        };
        1.0 - self.barriers.iter().map(darkness).fold(0.0, f32::max)
    }
}

/// How much darker it is at this distance from a corner.
pub fn corner(distance: f32) -> f32 {
    CORNER_DEPTH * (1.0 - distance / CORNER_REACH).clamp(0.0, 1.0).powi(2)
}
