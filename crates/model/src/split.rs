//! Cuts polygons with planes.

use glam::DVec3;

use super::polygon::edges;
use super::{Mesh, Polygon};

/// The points where `normal.dot(point)` is `offset`.
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub normal: DVec3,
    pub offset: f64,
    /// The distance within which a point counts as in the plane.
    tolerance: f64,
}

/// Where a polygon lies, relative to a plane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Coplanar,
    Behind,
    InFront,
    Spanning,
}

impl Mesh {
    /// The part on the side of a plane through `point` that `normal` points to. The cut is left open.
    pub fn in_front_of(self, point: DVec3, normal: DVec3) -> Self {
        let normal = normal.normalize_or_zero();
        let plane = Plane { normal, offset: normal.dot(point), tolerance: 1e-3 };
        let kept = self.polygons.into_iter().filter_map(|polygon| match plane.side_of(&polygon) {
            Side::Behind => None,
            Side::Spanning => Some(plane.front_part(&polygon)),
            Side::Coplanar | Side::InFront => Some(polygon),
        });
        Self { polygons: kept.collect(), materials: self.materials }
    }
}

impl Plane {
    /// The plane in which a polygon lies.
    pub fn of(polygon: &Polygon, tolerance: f64) -> Self {
        Self { normal: polygon.normal, offset: polygon.normal.dot(polygon.centre()), tolerance }
    }

    /// The same plane, facing the other way.
    pub fn reversed(self) -> Self {
        Self { normal: -self.normal, offset: -self.offset, ..self }
    }

    /// How far a point lies in front of the plane.
    pub fn signed_distance(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.offset
    }

    fn has_in_front(&self, point: DVec3) -> bool {
        self.signed_distance(point) > self.tolerance
    }

    /// The side of the plane that a polygon's corners are on.
    pub fn side_of(&self, polygon: &Polygon) -> Side {
        let has_corner_in_front = |plane: &Self| polygon.corners().any(|corner| plane.has_in_front(corner));
        match (has_corner_in_front(&self.reversed()), has_corner_in_front(self)) {
            (false, false) => Side::Coplanar,
            (true, false) => Side::Behind,
            (false, true) => Side::InFront,
            (true, true) => Side::Spanning,
        }
    }

    /// The part of a polygon that lies in front. Of a concave polygon that may be several outlines.
    pub fn front_part(&self, polygon: &Polygon) -> Polygon {
        let mut rings = Vec::new();
        let mut arcs = Vec::new();
        for ring in &polygon.rings {
            match ring.iter().position(|&corner| !self.has_in_front(corner)) {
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
        let by_end = sorted_by(|arc| arc[arc.len() - 1]);
        let by_start = sorted_by(|arc| arc[0]);
        let mut following = vec![0; arcs.len()];
        for (ending, starting) in by_end.into_iter().zip(by_start) {
            following[ending] = starting;
        }
        for mut arc in 0..arcs.len() {
            let mut ring = Vec::new();
            while !arcs[arc].is_empty() {
                ring.append(&mut arcs[arc]);
                arc = following[arc];
            }
            if !ring.is_empty() {
                rings.push(ring);
            }
        }
        polygon.with_rings(rings)
    }

    /// The stretches that rise from the plane and return to it, of a ring that starts in or behind it.
    fn arcs(&self, ring: &[DVec3]) -> Vec<Vec<DVec3>> {
        let crossing = |low: DVec3, high: DVec3| match self.signed_distance(low) {
            height if height >= -self.tolerance => low,
            height => low.lerp(high, height / (height - self.signed_distance(high))),
        };
        let mut arcs = Vec::new();
        let mut arc = Vec::new();
        for (from, to) in edges(ring) {
            match (self.has_in_front(from), self.has_in_front(to)) {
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
