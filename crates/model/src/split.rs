//! Cuts polygons with planes.

use glam::DVec3;

use super::polygon::edges;
use super::{Mesh, Polygon};

#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub normal: DVec3,
    pub offset: f64,
    /// Points no further off than this are in the plane.
    tolerance: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Within,
    Behind,
    InFront,
    Both,
}

impl Mesh {
    /// The part on the side of a plane through `point` that `normal` points to. The cut is left open.
    pub fn in_front_of(self, point: DVec3, normal: DVec3) -> Self {
        let normal = normal.normalize_or_zero();
        let plane = Plane { normal, offset: normal.dot(point), tolerance: 1e-3 };
        let kept = self.polygons.into_iter().filter_map(|polygon| match plane.side_of(&polygon) {
            Side::Behind => None,
            Side::Both => Some(plane.front_part(&polygon)),
            Side::Within | Side::InFront => Some(polygon),
        });
        Self { polygons: kept.collect(), materials: self.materials }
    }
}

impl Plane {
    pub fn of(polygon: &Polygon, tolerance: f64) -> Self {
        Self { normal: polygon.normal, offset: polygon.normal.dot(polygon.centre()), tolerance }
    }

    pub fn reversed(self) -> Self {
        Self { normal: -self.normal, offset: -self.offset, ..self }
    }

    pub fn height_of(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.offset
    }

    fn is_under(&self, point: DVec3) -> bool {
        self.height_of(point) > self.tolerance
    }

    pub fn side_of(&self, polygon: &Polygon) -> Side {
        let has_part_over = |plane: &Self| polygon.corners().any(|corner| plane.is_under(corner));
        match (has_part_over(&self.reversed()), has_part_over(self)) {
            (false, false) => Side::Within,
            (true, false) => Side::Behind,
            (false, true) => Side::InFront,
            (true, true) => Side::Both,
        }
    }

    /// What lies in front. Of a concave polygon that may be several outlines.
    pub fn front_part(&self, polygon: &Polygon) -> Polygon {
        let (mut rings, mut arcs) = (Vec::new(), Vec::new());
        for ring in &polygon.rings {
            match ring.iter().position(|&corner| !self.is_under(corner)) {
                Some(start) => arcs.extend(self.arcs(&[&ring[start..], &ring[..start]].concat())),
                None => rings.push(ring.clone()),
            }
        }
        // Along the cut, the nth end of an arc and the nth start of one bound a stretch of the polygon.
        let along = self.normal.cross(polygon.normal);
        let sorted_by = |point: fn(&[DVec3]) -> DVec3| {
            let mut order: Vec<_> = (0..arcs.len()).collect();
            order.sort_by(|&a, &b| point(&arcs[a]).dot(along).total_cmp(&point(&arcs[b]).dot(along)));
            order
        };
        let mut following = vec![0; arcs.len()];
        for (ending, starting) in sorted_by(|arc| arc[arc.len() - 1]).into_iter().zip(sorted_by(|arc| arc[0]))
        {
            following[ending] = starting;
        }
        for mut arc in 0..arcs.len() {
            let mut ring = Vec::new();
            while !arcs[arc].is_empty() {
                ring.append(&mut arcs[arc]);
                arc = following[arc];
            }
            rings.extend((!ring.is_empty()).then_some(ring));
        }
        polygon.with_rings(rings)
    }

    /// The stretches that rise from the plane and return to it, of a ring that starts in or behind it.
    fn arcs(&self, ring: &[DVec3]) -> Vec<Vec<DVec3>> {
        let crossing = |low: DVec3, high: DVec3| match self.height_of(low) {
            height if height >= -self.tolerance => low,
            height => low.lerp(high, height / (height - self.height_of(high))),
        };
        let (mut arcs, mut arc) = (Vec::new(), Vec::new());
        for (from, to) in edges(ring) {
            match (self.is_under(from), self.is_under(to)) {
                (false, false) => {}
                (false, true) => arc.extend([crossing(from, to), to]),
                (true, true) => arc.push(to),
                (true, false) => {
                    arc.push(crossing(to, from));
                    arcs.push(std::mem::take(&mut arc));
                }
            }
        }
        arcs
    }
}
