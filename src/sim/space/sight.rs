//! Whether one object can see another.

use super::Opening;
use crate::map::{Child, Map, SubsectorId};
use crate::math::{Facing, Fixed, Point, Ray};
use crate::sim::{ObjectId, Simulation, World};

impl Simulation<'_> {
    #[doc(alias = "P_CheckSight")]
    pub(in crate::sim) fn sees(&self, looker: ObjectId, target: ObjectId) -> bool {
        let (looker, target) = (&self[looker], &self[target]);
        if self.map.reject.hides(looker.sector, target.sector) {
            return false;
        }
        let eye = looker.top() - (looker.height >> 2);
        let (map, world) = (self.map, &*self.world);
        let ray = Ray::between(looker.position, target.position);
        Gaze { map, world, ray, end: target.position, eye, top: target.top() - eye, bottom: target.z - eye }
            .passes(map.root)
    }
}

struct Gaze<'a> {
    map: &'a Map,
    world: &'a World,
    ray: Ray,
    end: Point,
    eye: Fixed,
    /// The part of the target that nothing has hidden yet, measured from the eye.
    top: Fixed,
    bottom: Fixed,
}

impl Gaze<'_> {
    fn passes(&mut self, mut child: Child) -> bool {
        loop {
            let node = match child {
                Child::Leaf(subsector) => return self.passes_leaf(subsector),
                Child::Node(id) => &self.map.nodes[id],
            };
            let near = side(&node.partition, self.ray.origin).unwrap_or(Facing::Front);
            child = node.child(near);
            if side(&node.partition, self.end) != Some(near) {
                if !self.passes(child) {
                    return false;
                }
                child = node.child(near.opposite());
            }
        }
    }

    fn passes_leaf(&mut self, subsector: SubsectorId) -> bool {
        self.map.subsectors[subsector].segs().all(|seg| {
            let line = &self.map.lines[self.map.segs[seg].line];
            let wall = line.ray();
            side(&self.ray, line.start) == side(&self.ray, line.end)
                || side(&wall, self.ray.origin) == side(&wall, self.end)
                || self.world.window(line).is_some_and(|opening| self.narrow(opening, &wall))
        })
    }

    /// Whether any of the target shows through the opening.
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
}

/// `None` for a point on the line.
#[doc(alias = "P_DivlineSide")]
fn side(line: &Ray, point: Point) -> Option<Facing> {
    if let Some(side) = line.side_of_axis(point) {
        // For a line that runs east-west the original compares the point's x with the line's y.
        let level = if line.delta.x.is_zero() { line.origin.x } else { line.origin.y };
        return (point.x != level).then_some(side);
    }
    let offset = point - line.origin;
    let left = line.delta.y.to_int().wrapping_mul(offset.x.to_int());
    let right = offset.y.to_int().wrapping_mul(line.delta.x.to_int());
    (left != right).then_some(Facing::back_if(right > left))
}
