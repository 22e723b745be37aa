//! Makes one polygon of neighbours that look like one.

use glam::{DVec3, I64Vec3};
use rustc_hash::FxHashMap;

use super::flatten::{PLANE_TOLERANCE, UV_TOLERANCE};
use super::{Paint, Polygon};

/// The least dot product of two normals that count as equal: the cosine of 0.8 degrees.
const SAME_DIRECTION: f64 = 0.9999;
/// How many polygons are recorded for one edge. Real edges have two polygons, or four between voxels. Keeping
/// a few bounds the work.
const MAX_POLYGONS_AT_AN_EDGE: usize = 8;

/// A corner's position, rounded. Corners are matched by it, since many files repeat their vertices for each
/// face.
pub type VertexKey = I64Vec3;

/// The key of a corner of a model whose longest side is 1.
pub fn vertex_key(corner: DVec3) -> VertexKey {
    (corner * f64::from(1 << 22)).round().as_i64vec3()
}

/// Which polygons run along each edge, in each direction.
pub struct EdgeIndex(FxHashMap<(VertexKey, VertexKey), Vec<usize>>);

impl EdgeIndex {
    /// Indexes every edge of these polygons.
    pub fn new(polygons: &[Polygon]) -> Self {
        let mut index = FxHashMap::<_, Vec<_>>::default();
        for (number, polygon) in polygons.iter().enumerate() {
            for (from, to) in polygon.edges().map(|(from, to)| (vertex_key(from), vertex_key(to))) {
                let users = index.entry((from, to)).or_default();
                if from != to && users.len() < MAX_POLYGONS_AT_AN_EDGE {
                    users.push(number);
                }
            }
        }
        Self(index)
    }

    /// The indices of the polygons that have an edge from `from` to `to`.
    pub fn along(&self, from: DVec3, to: DVec3) -> &[usize] {
        self.0.get(&(vertex_key(from), vertex_key(to))).map_or(&[], Vec::as_slice)
    }
}

/// Joins neighbours that lie in one plane and look alike. It keeps the file's order, which decides what is on top where faces overlap in one plane.
pub fn join_coplanar(polygons: &[Polygon]) -> Vec<Polygon> {
    let index = EdgeIndex::new(polygons);
    // A region takes the plane of its largest polygon, which rounding has tilted least.
    let mut seeds: Vec<_> = polygons.iter().map(Polygon::area).enumerate().collect();
    seeds.sort_by(|(_, a), (_, b)| b.total_cmp(a));

    let mut is_taken = vec![false; polygons.len()];
    let mut joined = vec![None; polygons.len()];
    for (seed, _) in seeds {
        if is_taken[seed] {
            continue;
        }
        is_taken[seed] = true;
        let mut region = Vec::new();
        let mut pending = vec![seed];
        while let Some(member) = pending.pop() {
            region.push(member);
            for &neighbour in polygons[member].edges().flat_map(|(from, to)| index.along(to, from)) {
                if !is_taken[neighbour] && can_join(&polygons[seed], &polygons[neighbour]) {
                    is_taken[neighbour] = true;
                    pending.push(neighbour);
                }
            }
        }
        region.sort_unstable();
        let rings = outlines(region.iter().flat_map(|&member| polygons[member].edges()).collect());
        if !rings.is_empty() {
            joined[region[0]] = Some(polygons[seed].with_rings(rings));
        }
    }
    joined.into_iter().flatten().collect()
}

/// Whether `other` lies in the plane of `seed`, and looks the same.
fn can_join(seed: &Polygon, other: &Polygon) -> bool {
    let is_in_plane = |corner: DVec3| (corner - seed.rings[0][0]).dot(seed.normal).abs() <= PLANE_TOLERANCE;
    let has_same_paint = || match (seed.paint, other.paint) {
        (Paint::Mapped(ours), Paint::Mapped(theirs)) => {
            // The texture repeats, so whole repeats apart is the same.
            let difference = |corner| ours.at(corner) - theirs.at(corner);
            let repeats = difference(other.rings[0][0]).round();
            other.corners().all(|corner| difference(corner).abs_diff_eq(repeats, UV_TOLERANCE))
        }
        (ours, theirs) => ours == theirs,
    };
    (seed.material, seed.is_two_sided) == (other.material, other.is_two_sided)
        && seed.normal.dot(other.normal) > SAME_DIRECTION
        && other.corners().all(is_in_plane)
        && has_same_paint()
}

/// The rings that are left when edges that run both ways cancel out.
fn outlines(edges: Vec<(DVec3, DVec3)>) -> Vec<Vec<DVec3>> {
    // How many more times each edge is run than its reverse.
    let mut surplus = FxHashMap::<_, i32>::default();
    for &(from, to) in &edges {
        *surplus.entry((vertex_key(from), vertex_key(to))).or_default() += 1;
        *surplus.entry((vertex_key(to), vertex_key(from))).or_default() -= 1;
    }
    let mut next_corners = FxHashMap::<_, Vec<_>>::default();
    for &(from, to) in &edges {
        if let Some(count @ 1..) = surplus.get_mut(&(vertex_key(from), vertex_key(to))) {
            *count -= 1;
            next_corners.entry(vertex_key(from)).or_default().push(to);
        }
    }
    // A walk uses up its edges, so any later one from the same ring is empty.
    let trace = |&(start, _): &(DVec3, DVec3)| {
        let walk =
            std::iter::successors(Some(start), |&corner| next_corners.get_mut(&vertex_key(corner))?.pop());
        without_straight_corners(walk.skip(1))
    };
    edges.iter().map(trace).filter(|ring| ring.len() >= 3).collect()
}

/// A ring without the corners at which it does not turn. It also drops corners where the outline doubles back, as it does along a T-junction.
fn without_straight_corners(corners: impl Iterator<Item = DVec3>) -> Vec<DVec3> {
    let is_straight = |a: DVec3, b: DVec3, c: DVec3| (b - a).cross(c - b).length() <= 1e-6 * a.distance(c);
    let mut ring = Vec::new();
    for corner in corners {
        while matches!(ring[..], [.., a, b] if is_straight(a, b, corner)) {
            ring.pop();
        }
        ring.push(corner);
    }
    // The same again where the ring's end meets its start.
    let mut kept = &ring[..];
    loop {
        kept = match *kept {
            [first, .., a, b] if is_straight(a, b, first) => &kept[..kept.len() - 1],
            [a, b, .., last] if is_straight(last, a, b) => &kept[1..],
            _ => return kept.to_vec(),
        };
    }
}
