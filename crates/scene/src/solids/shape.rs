use doom_model::{DepthTree, Face, MaterialSheet, Mesh, TooManyFaces};
use glam::{DAffine3, DVec3, Vec2, Vec3};

/// A mesh, made ready to stand in a level. Each is made once, so two are the same only if they are one.
#[derive(Debug)]
pub struct Shape {
    tree: DepthTree,
    pub faces: Vec<Face>,
    pub sheet: MaterialSheet,
    /// The corners of its box, in map units: east, north and up before it is turned.
    pub(super) corners: [Vec3; 2],
    /// The radius of the circle that fits in its floor plan.
    pub radius: f32,
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Shape {
    /// The scale of its faces, as in `solid.css`.
    pub const PIXELS_PER_UNIT: f32 = 2.0;

    /// Prepares a mesh that is in map units, with its front to the south.
    pub fn new(mesh: Mesh) -> Result<Self, TooManyFaces> {
        let (low, high) = mesh.bounds();
        let [low, high] = [low.with_z(high.z), high.with_z(low.z)].map(to_map);
        let tree = DepthTree::new(
            mesh.transformed(DAffine3::from_scale(DVec3::splat(Self::PIXELS_PER_UNIT.into()))),
        )?;
        let radius = (high - low).truncate().min_element() / 2.0;
        Ok(Self {
            faces: tree.mesh().faces(&[]),
            sheet: MaterialSheet::of(tree.mesh()),
            tree,
            corners: [low, high],
            radius,
        })
    }

    /// The faces that can be seen from `eye`, which is relative to it and in map units, farthest first. Each
    /// comes with its normal, on the side of the eye.
    pub(super) fn back_to_front(&self, eye: Vec3, angle: f32) -> impl Iterator<Item = (usize, Vec3)> {
        let turned = |vector: Vec3, angle| Vec2::from_angle(angle).rotate(vector.truncate()).extend(vector.z);
        let Vec3 { x, y, z } = turned(eye, -angle) * Self::PIXELS_PER_UNIT;
        let eye = Vec3::new(x, z, -y).as_dvec3();
        self.tree.back_to_front(eye).into_iter().map(move |index| {
            let polygon = &self.tree.mesh().polygons[index];
            let side = polygon.normal.dot(eye - polygon.rings[0][0]).signum();
            (index, turned(to_map(polygon.normal * side), angle))
        })
    }
}

fn to_map(DVec3 { x, y, z }: DVec3) -> Vec3 {
    DVec3::new(x, -z, y).as_vec3()
}
