//! Painter's order, for scenes of flat layers that the browser does not sort.

use glam::DVec3;

use super::split::{Plane, Side};
use super::{Mesh, Polygon};

/// Building takes quadratic time on a convex shape, and no frame could show more.
const MAX_POLYGONS: usize = 5_000;
/// How many polygons are tried as a node's plane, and against about how many others.
const CANDIDATES: usize = 16;
const SAMPLE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("is over the limit of {MAX_POLYGONS} faces for a model in a level")]
pub struct TooIntricate;

/// A mesh in a BSP tree, with polygons cut in two where no one order would be right.
#[derive(Clone, Debug)]
pub struct DepthTree {
    mesh: Mesh,
    /// The root is the first.
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    plane: Plane,
    /// Those of the mesh that lie in the plane.
    polygons: std::ops::Range<usize>,
    /// Behind the plane, and in front of it.
    children: [Option<usize>; 2],
}

impl DepthTree {
    pub fn new(mesh: Mesh) -> Result<Self, TooIntricate> {
        let (low, high) = mesh.bounds();
        // Twice what an imported polygon may be out of true.
        let tolerance = (high - low).max_element() * 2.0 * super::flatten::PLANE_TOLERANCE;
        let mut count = mesh.polygons.len();
        let (mut placed, mut nodes) = (Vec::new(), Vec::<Node>::new());
        let mut pending = vec![(mesh.polygons, None::<(usize, usize)>)];

        while let Some((polygons, parent)) = pending.pop() {
            if count > MAX_POLYGONS {
                return Err(TooIntricate);
            }
            let Some((divider, plane)) = best_divider(&polygons, tolerance) else { continue };
            let (first, mut behind, mut in_front) = (placed.len(), Vec::new(), Vec::new());
            for (index, polygon) in polygons.into_iter().enumerate() {
                match if index == divider { Side::Within } else { plane.side_of(&polygon) } {
                    Side::Within => placed.push(polygon),
                    Side::Behind => behind.push(polygon),
                    Side::InFront => in_front.push(polygon),
                    Side::Both => {
                        behind.push(plane.reversed().front_part(&polygon));
                        in_front.push(plane.front_part(&polygon));
                        count += 1;
                    }
                }
            }
            let node = nodes.len();
            if let Some((parent, side)) = parent {
                nodes[parent].children[side] = Some(node);
            }
            nodes.push(Node { plane, polygons: first..placed.len(), children: [None; 2] });
            pending.extend([(behind, Some((node, 0))), (in_front, Some((node, 1)))]);
        }
        Ok(Self { mesh: Mesh { polygons: placed, materials: mesh.materials }, nodes })
    }

    /// The mesh to draw in place of the one given. It is the same from every eye point.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// The polygons of [`Self::mesh`] that face `eye`, farthest first. `eye` is in the mesh's space.
    pub fn back_to_front(&self, eye: DVec3) -> Vec<usize> {
        let is_shown = |&index: &usize| {
            let polygon = &self.mesh.polygons[index];
            polygon.is_two_sided || polygon.normal.dot(eye - polygon.rings[0][0]) > 0.0
        };
        let (mut order, mut waiting) = (Vec::new(), Vec::new());
        let mut next = self.nodes.first();
        loop {
            while let Some(node) = next {
                let near = usize::from(node.plane.height_of(eye) > 0.0);
                waiting.push((node, node.children[near]));
                next = node.children[1 - near].map(|far| &self.nodes[far]);
            }
            let Some((node, near)) = waiting.pop() else { return order };
            order.extend(node.polygons.clone().filter(is_shown));
            next = near.map(|near| &self.nodes[near]);
        }
    }
}

/// The polygon whose plane cuts the fewest others, since each cut costs an element.
fn best_divider(polygons: &[Polygon], tolerance: f64) -> Option<(usize, Plane)> {
    let spread = |count: usize| polygons.iter().enumerate().step_by(polygons.len().div_ceil(count).max(1));
    let cuts = |plane: &Plane| spread(SAMPLE).filter(|(_, other)| plane.side_of(other) == Side::Both).count();
    spread(CANDIDATES)
        .map(|(index, polygon)| (index, Plane::of(polygon, tolerance)))
        .min_by_key(|(_, plane)| cuts(plane))
}
