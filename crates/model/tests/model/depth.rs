//! The order of painting that a depth tree gives.

use doom_model::*;
use doom_testing::models::*;
use glam::DVec3;
use proptest::prelude::*;

fn nearest_hit(mesh: &Mesh, eye: DVec3, direction: DVec3) -> Option<f64> {
    mesh.polygons.iter().filter_map(|polygon| hit(polygon, eye, direction)).reduce(f64::min)
}

#[test]
fn a_box_shows_only_the_sides_that_face_the_eye() {
    let tree = DepthTree::new(mesh(CUBE)).unwrap();
    assert_eq!(tree.mesh().polygons.len(), 6);
    assert_eq!(
        [DVec3::splat(3.0), DVec3::X, DVec3::ZERO].map(|eye| tree.back_to_front(eye).len()),
        [3, 1, 0]
    );
}

#[test]
fn a_huge_mesh_is_refused() {
    let parts = std::iter::repeat_n(mesh(CUBE), 1000);
    assert_eq!(DepthTree::new(Mesh::assemble(parts)).unwrap_err(), TooManyFaces);
}

proptest! {
    #![proptest_config(seeded())]

    /// Triangles are run through a heap of cubes, whose sides are concave and have holes.
    #[test]
    fn the_last_face_painted_is_the_nearest(
        obj in voxels(),
        triangles in prop::collection::vec(prop::array::uniform3(point(0.7)), 0..4),
        eye in point(1.0),
        targets in prop::collection::vec(point(0.5), 40),
    ) {
        let mut mesh = mesh(&obj);
        mesh.polygons.extend(triangles.iter().map(|corners| Polygon { is_two_sided: true, ..Polygon::new(corners.into()).unwrap() }));
        let tree = DepthTree::new(mesh.clone()).unwrap();
        let eye = eye.normalize() * 2.0;
        prop_assert!((area(tree.mesh()) - area(&mesh)).abs() < 1e-3);
        let order = tree.back_to_front(eye);
        for direction in targets.into_iter().map(|target| target - eye) {
            let painted = order.iter().rev().find_map(|&index| hit(&tree.mesh().polygons[index], eye, direction));
            let nearest = nearest_hit(&mesh, eye, direction);
            prop_assert!((painted.unwrap_or(0.0) - nearest.unwrap_or(0.0)).abs() < 2e-3, "{painted:?} {nearest:?}");
        }
    }
}
