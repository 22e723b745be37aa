//! Whether one object can see another.

use std::cell::Cell;

use super::Opening;
use crate::map::{Child, Line, LineId, Map, SubsectorId};
use crate::math::{Bounds, Facing, Fixed, Point, Ray};
use crate::sim::{Compatibility, Object, ObjectId, Simulation, World};

impl Simulation<'_> {
    #[doc(alias = "P_CheckSight")]
    pub(in crate::sim) fn sees(&self, id: ObjectId, target: ObjectId) -> bool {
        let looker = &self[id];
        let target = &self[target];
        if self.map.reject.hides(looker.sector, target.sector) {
            return false;
        }
        let level = self.level();
        if level >= Compatibility::Boom
            && (self.is_cut_off(looker, target) || self.is_cut_off(target, looker))
        {
            return false;
        }
        if level >= Compatibility::Mbf && looker.subsector == target.subsector {
            return true;
        }

        let eye = looker.top() - (looker.height >> 2);
        let map = self.map;
        let world = &*self.world;
        let ray = Ray::between(looker.position, target.position);
        let end = target.position;
        let top = target.top() - eye;
        let bottom = target.z - eye;
        let marks_lines = world.scratch.tests_that_share_lines > 0;
        let mut sight =
            SightLine { map, world, level, marks_lines, ray, end, eye, top, bottom, stopped_at: None };
        let hint = world.scratch.sight_cache.of(id);
        if marks_lines {
            world.scratch.visited_lines.borrow_mut().reset(map.lines.len());
        } else if hint.get().is_some_and(|obstacle| sight.is_stopped_by(obstacle)) {
            return false;
        }
        let is_seen = sight.passes(map.root, BspPath::START);
        hint.set(sight.stopped_at);
        is_seen
    }

    /// Whether a fake floor or ceiling of the first object's sector lies between the two.
    fn is_cut_off(&self, object: &Object, other: &Object) -> bool {
        self.map.fake_heights(object.sector).map(|control| &self[control]).is_some_and(|fake| {
            (object.top() <= fake.floor && other.z >= fake.floor)
                || (object.z >= fake.ceiling && other.z + object.height <= fake.ceiling)
        })
    }
}

/// What last hid a target from each looker. Most likely it still does, which is much quicker to find out.
#[derive(Clone)]
pub struct SightCache(Vec<Cell<Option<Obstacle>>>);

impl Default for SightCache {
    fn default() -> Self {
        Self(vec![Cell::new(None); 1024])
    }
}

impl SightCache {
    fn of(&self, looker: ObjectId) -> &Cell<Option<Obstacle>> {
        &self.0[looker.index() % self.0.len()]
    }
}

/// A solid wall, and the way to the leaf where it was met.
#[derive(Clone, Copy)]
struct Obstacle {
    line: LineId,
    path: BspPath,
}

/// The sides taken from the root of the BSP, first in the lowest bit, as far as they fit.
#[derive(Clone, Copy)]
struct BspPath {
    sides: u32,
    count: u32,
}

impl BspPath {
    const START: Self = Self { sides: 0, count: 0 };

    fn then(self, side: Facing) -> Self {
        Self { sides: self.sides | (side as u32).unbounded_shl(self.count), count: self.count + 1 }
    }
}

/// A line of sight that is being traced through the BSP.
struct SightLine<'a> {
    map: &'a Map,
    world: &'a World,
    level: Compatibility,
    /// Whether the lines that it meets count as visited for a test of a position.
    marks_lines: bool,
    ray: Ray,
    end: Point,
    eye: Fixed,
    /// The part of the target that nothing has hidden yet, measured from the eye.
    top: Fixed,
    bottom: Fixed,
    stopped_at: Option<Obstacle>,
}

impl SightLine<'_> {
    fn passes(&mut self, mut child: Child, mut path: BspPath) -> bool {
        loop {
            let node = match child {
                Child::Leaf(subsector) => return self.passes_leaf(subsector, path),
                Child::Node(id) => &self.map.nodes[id],
            };
            let near = self.side(&node.partition, self.ray.origin).unwrap_or(Facing::Front);
            let is_cut = self.side(&node.partition, self.end) != Some(near);
            if is_cut && !self.passes(node.child(near), path.then(near)) {
                return false;
            }
            let last = if is_cut { near.opposite() } else { near };
            child = node.child(last);
            path = path.then(last);
        }
    }

    /// Whether a cached obstacle still blocks the sight.
    ///
    /// Crossing the line is not enough: by its rounding, the original can miss the leaf.
    fn is_stopped_by(&self, Obstacle { line, path }: Obstacle) -> bool {
        let line = &self.map.lines[line];
        if !self.crosses(line) || self.world.two_sided_opening(line).is_some() {
            return false;
        }
        let mut child = self.map.root;
        let mut sides = path.sides;
        while let Child::Node(id) = child {
            let node = &self.map.nodes[id];
            let taken = Facing::back_if(sides & 1 == 1);
            let near = self.side(&node.partition, self.ray.origin).unwrap_or(Facing::Front);
            if taken != near && self.side(&node.partition, self.end) == Some(near) {
                return false;
            }
            child = node.child(taken);
            sides >>= 1;
        }
        true
    }

    fn crosses(&self, line: &Line) -> bool {
        let wall = line.ray();
        self.side(&self.ray, line.start) != self.side(&self.ray, line.end)
            && self.side(&wall, self.ray.origin) != self.side(&wall, self.end)
            && (self.level == Compatibility::Vanilla
                || Bounds::between(self.ray.origin, self.end).meets(&line.bounds))
    }

    fn passes_leaf(&mut self, subsector: SubsectorId, path: BspPath) -> bool {
        self.map.subsectors[subsector].segs().all(|seg| {
            let id = self.map.segs[seg].line;
            let line = &self.map.lines[id];
            if self.marks_lines {
                self.world.scratch.visited_lines.borrow_mut().insert(id.index());
            }
            if !self.crosses(line) {
                return true;
            }
            let Some(opening) = self.world.two_sided_opening(line) else {
                self.stopped_at = (path.count <= u32::BITS).then_some(Obstacle { line: id, path });
                return false;
            };
            self.narrow(opening, &line.ray())
        })
    }

    /// Narrows the sight to an opening, and returns whether any of the target still shows.
    fn narrow(&mut self, opening: Opening, wall: &Ray) -> bool {
        if !opening.floors_differ && !opening.ceilings_differ {
            return true;
        }
        let fraction = self.ray.crossing(wall);
        if opening.floors_differ {
            self.bottom = self.bottom.max((opening.bottom - self.eye) / fraction);
        }
        if opening.ceilings_differ {
            self.top = self.top.min((opening.top - self.eye) / fraction);
        }
        opening.is_open() && self.top > self.bottom
    }

    /// The side of a line that a point is on, or `None` if it is on the line.
    #[doc(alias = "P_DivlineSide")]
    fn side(&self, line: &Ray, point: Point) -> Option<Facing> {
        if let Some(side) = line.side_of_axis(point) {
            let is_on_line = match self.level {
                _ if line.delta.x.is_zero() => point.x == line.origin.x,
                Compatibility::Mbf21 => point.y == line.origin.y,
                // A slip of the original's.
                _ => point.x == line.origin.y,
            };
            return (!is_on_line).then_some(side);
        }
        let offset = point - line.origin;
        let left = line.delta.y.to_int().wrapping_mul(offset.x.to_int());
        let right = offset.y.to_int().wrapping_mul(line.delta.x.to_int());
        (left != right).then_some(Facing::back_if(right > left))
    }
}
