//! Painter's order, for scenes of flat layers that the browser does not sort.

use glam::DVec3;

use super::split::{Plane, Side};
use super::{Mesh, Polygon};

/// The most polygons in a tree, after cutting. Building takes quadratic time on a convex shape, and no frame
/// could show more.
const MAX_POLYGONS: usize = 5_000;
/// How many polygons are tried as a node's plane.
const CANDIDATES: usize = 16;
/// About how many other polygons each candidate is tested against.
const SAMPLE_SIZE: usize = 64;

/// The error of a mesh that has too many faces for a [`DepthTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("is over the limit of {MAX_POLYGONS} faces for a model in a level")]
pub struct TooManyFaces;

/// A mesh in a BSP tree, with polygons cut in two where no one order would be right.
#[derive(Clone, Debug)]
pub struct DepthTree {
    mesh: Mesh,
    /// The nodes, of which the root is the first.
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    plane: Plane,
    /// The polygons of the mesh that lie in the plane.
    polygons: std::ops::Range<usize>,
    /// The nodes behind the plane, and in front of it.
    children: [Option<usize>; 2],
}

/// A step in an order of painting that holds for every eye point, as long as no polygon's back is painted.
#[derive(Clone, Debug, PartialEq)]
pub enum Layer {
    /// One polygon, as an index into [`DepthTree::mesh`].
    Polygon(usize),
    /// Two groups on either side of a plane. The side with the eye comes last, which is the front where
    /// `normal.dot(eye) > offset`.
    Split { normal: DVec3, offset: f64, in_front: Vec<Layer>, behind: Vec<Layer> },
}

impl DepthTree {
    /// Builds the tree.
    pub fn new(mesh: Mesh) -> Result<Self, TooManyFaces> {
        let (low, high) = mesh.bounds();
        // Twice what an imported polygon may be out of true.
        let tolerance = (high - low).max_element() * 2.0 * super::flatten::PLANE_TOLERANCE;
        let mut count = mesh.polygons.len();
        let mut placed = Vec::new();
        let mut nodes = Vec::<Node>::new();
        // Each entry has the polygons of a subtree, and its parent's index and side.
        let mut pending = vec![(mesh.polygons, None::<(usize, usize)>)];

        while let Some((polygons, parent)) = pending.pop() {
            if count > MAX_POLYGONS {
                return Err(TooManyFaces);
            }
            let Some((splitter, plane)) = best_splitter(&polygons, tolerance) else { continue };
            let first = placed.len();
            let mut behind = Vec::new();
            let mut in_front = Vec::new();
            for (index, polygon) in polygons.into_iter().enumerate() {
                let side = if index == splitter { Side::Coplanar } else { plane.side_of(&polygon) };
                match side {
                    Side::Coplanar => placed.push(polygon),
                    Side::Behind => behind.push(polygon),
                    Side::InFront => in_front.push(polygon),
                    Side::Spanning => {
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

    /// The order of painting, for when the eye is not known, as on a page without scripts.
    pub fn layers(&self) -> Vec<Layer> {
        self.nodes.first().map(|root| self.layers_of(root)).unwrap_or_default()
    }

    fn layers_of(&self, node: &Node) -> Vec<Layer> {
        let Plane { normal, offset, .. } = node.plane;
        let [mut behind, mut in_front] = node
            .children
            .map(|child| child.map(|child| self.layers_of(&self.nodes[child])).unwrap_or_default());
        // A polygon in the plane is only seen with one side behind it, and goes after that.
        for index in node.polygons.clone() {
            if self.mesh.polygons[index].normal.dot(normal) < 0.0 {
                in_front.push(Layer::Polygon(index));
            } else {
                behind.push(Layer::Polygon(index));
            }
        }
        match node.children {
            [_, None] => [in_front, behind].concat(),
            [None, _] => [behind, in_front].concat(),
            _ => vec![Layer::Split { normal, offset, in_front, behind }],
        }
    }

    /// The polygons of [`Self::mesh`] that face `eye`, farthest first. `eye` is in the mesh's space.
    pub fn back_to_front(&self, eye: DVec3) -> Vec<usize> {
        let is_shown = |&index: &usize| {
            let polygon = &self.mesh.polygons[index];
            polygon.is_two_sided || polygon.normal.dot(eye - polygon.rings[0][0]) > 0.0
        };
        let mut order = Vec::new();
        // The nodes whose far side is being visited, each with its near child.
        let mut waiting = Vec::new();
        let mut next = self.nodes.first();
        loop {
            while let Some(node) = next {
                let near = usize::from(node.plane.signed_distance(eye) > 0.0);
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
fn best_splitter(polygons: &[Polygon], tolerance: f64) -> Option<(usize, Plane)> {
    let evenly_spaced =
        |count: usize| polygons.iter().enumerate().step_by(polygons.len().div_ceil(count).max(1));
    let cuts = |plane: &Plane| {
        evenly_spaced(SAMPLE_SIZE).filter(|(_, other)| plane.side_of(other) == Side::Spanning).count()
    };
    evenly_spaced(CANDIDATES)
        .map(|(index, polygon)| (index, Plane::of(polygon, tolerance)))
        .min_by_key(|(_, plane)| cuts(plane))
}
