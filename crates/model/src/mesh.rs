//! Meshes.

use glam::{DAffine3, DVec3};

use super::polygon::bounds;
use super::{Face, Light, Material, Polygon};

/// The polygons of an object, and the materials that they refer to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub polygons: Vec<Polygon>,
    pub materials: Vec<Material>,
}

impl Mesh {
    /// Combines meshes into one, which moves and is ordered as a whole. Different materials of one name are
    /// renamed.
    pub fn assemble(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut whole = Self::default();
        for part in parts {
            let indices: Vec<_> =
                part.materials.into_iter().map(|material| whole.add_material(material)).collect();
            let moved = |polygon: Polygon| Polygon { material: indices[polygon.material], ..polygon };
            whole.polygons.extend(part.polygons.into_iter().map(moved));
        }
        whole
    }

    /// Returns the index of a material, which is added unless the mesh has it.
    fn add_material(&mut self, mut material: Material) -> usize {
        while let Some(index) = self.materials.iter().position(|known| known.name == material.name) {
            if self.materials[index] == material {
                return index;
            }
            material.name += &format!("-{index}");
        }
        self.materials.push(material);
        self.materials.len() - 1
    }

    /// The mesh moved, turned, scaled or mirrored. A transform that squashes it flat leaves nothing.
    pub fn transformed(mut self, transform: DAffine3) -> Self {
        if !transform.inverse().is_finite() {
            self.polygons.clear();
        }
        for polygon in &mut self.polygons {
            polygon.transform(transform);
        }
        self
    }

    /// The mesh centred on the origin, and scaled to just fit a ball of that diameter, however it is turned.
    pub fn fitted(self, diameter: f64) -> Self {
        let (low, high) = self.bounds();
        let centre = low.midpoint(high);
        let radius = self.corners().map(|corner| corner.distance(centre)).fold(0.0, f64::max);
        self.moved_and_scaled(centre, diameter / 2.0 / radius)
    }

    /// The mesh standing on the origin, and scaled to that height. One without any height keeps its size.
    pub fn standing(self, height: f64) -> Self {
        let (low, high) = self.bounds();
        let scale = if high.y > low.y { height / (high.y - low.y) } else { 1.0 };
        self.moved_and_scaled(low.midpoint(high).with_y(low.y), scale)
    }

    fn moved_and_scaled(self, new_origin: DVec3, scale: f64) -> Self {
        self.transformed(DAffine3::from_scale(DVec3::splat(scale)) * DAffine3::from_translation(-new_origin))
    }

    /// The least and the greatest of each coordinate.
    pub fn bounds(&self) -> (DVec3, DVec3) {
        bounds(self.corners())
    }

    fn corners(&self) -> impl Iterator<Item = DVec3> {
        self.polygons.iter().flat_map(Polygon::corners)
    }

    /// The face of each polygon, in the same order.
    pub fn faces(&self, lights: &[Light]) -> Vec<Face> {
        self.polygons
            .iter()
            .map(|polygon| Face::new(polygon, &self.materials[polygon.material], lights))
            .collect()
    }
}
