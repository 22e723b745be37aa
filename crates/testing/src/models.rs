//! OBJ files, and what is read from them.

use std::collections::BTreeSet;

use doom_model::{Face, Import, Mesh, ModelError, Polygon, Up, read_obj};
use glam::{DVec2, DVec3, IVec3};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// An OBJ file of a unit cube.
pub const CUBE: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1
f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 3 4 8 7\nf 2 3 7 6\nf 1 5 8 4\n";
/// The four vertices of a unit square, without a face.
pub const SQUARE: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

/// The settings of a property test on models, which tries the same cases in every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Reads an OBJ file that may refer to `files`.
pub fn read_with(obj: &str, files: &[(&str, &[u8])]) -> Result<Import, ModelError> {
    let open = |path: &str| files.iter().find(|(name, _)| *name == path).map(|(_, bytes)| bytes.to_vec());
    read_obj("in.obj", obj.as_bytes(), Up::Y, open)
}

/// The mesh of an OBJ file that refers to no other.
pub fn mesh(obj: &str) -> Mesh {
    read_with(obj, &[]).unwrap().mesh
}

/// The area of all of a mesh's polygons.
pub fn area(mesh: &Mesh) -> f64 {
    mesh.polygons.iter().map(Polygon::area).sum()
}

/// A PNG file with the RGBA value that `pixel` gives for each x and y.
pub fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let samples: Vec<_> = (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}

/// The OBJ lines of one face and its vertices.
pub fn face_lines(corners: &[DVec3]) -> String {
    let vertices: String = corners.iter().map(|c| format!("v {} {} {}\n", c.x, c.y, c.z)).collect();
    let indices: String = (1..=corners.len()).rev().map(|back| format!(" -{back}")).collect();
    format!("{vertices}f{indices}\n")
}

/// A strategy for points within `reach` of the origin along each axis.
pub fn point(reach: f64) -> impl Strategy<Value = DVec3> {
    prop::array::uniform3(-reach..reach).prop_map(DVec3::from)
}

/// A strategy for OBJ files of the outer sides of some cubes within a box of side 4, two triangles each.
pub fn voxels() -> impl Strategy<Value = String> {
    prop::collection::btree_set(prop::array::uniform3(0..4), 1..50).prop_map(|cells: BTreeSet<[i32; 3]>| {
        let mut obj = String::new();
        for (cell, side) in cells.iter().flat_map(|&cell| (0..6).map(move |side| (IVec3::from(cell), side))) {
            let out = IVec3::AXES[side % 3] * if side < 3 { 1 } else { -1 };
            if !cells.contains(&(cell + out).to_array()) {
                let right = DVec3::AXES[(side + 1) % 3] / 2.0;
                let centre = cell.as_dvec3() + out.as_dvec3() / 2.0;
                let up = out.as_dvec3().cross(right);
                let [a, b, c, d] = [-right - up, right - up, right + up, up - right].map(|to| centre + to);
                obj += &(face_lines(&[a, b, c]) + &face_lines(&[a, c, d]));
            }
        }
        obj
    })
}

/// Where a point of a face's element lies in the model.
pub fn in_model(face: &Face, pixel: DVec2) -> DVec3 {
    face.matrix.transform_point3(pixel.extend(0.0)) * DVec3::new(1.0, -1.0, 1.0)
}

/// How far along a ray it meets a polygon, if it does.
pub fn hit(polygon: &Polygon, eye: DVec3, direction: DVec3) -> Option<f64> {
    let distance = polygon.normal.dot(polygon.rings[0][0] - eye) / polygon.normal.dot(direction);
    let at = eye + direction * distance;
    let turn =
        |(a, b): (&DVec3, &DVec3)| (a - at).cross(b - at).dot(polygon.normal).atan2((a - at).dot(b - at));
    let winding: f64 =
        polygon.rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1))).map(turn).sum();
    (distance > 0.0 && winding > 3.0).then_some(distance)
}
