//! Polygons as elements: their outlines, shades and textures.

use doom_model::*;
use doom_testing::models::*;
use glam::{DAffine3, DVec2, DVec3};
use proptest::prelude::*;

fn outline(face: &Face) -> Vec<DVec2> {
    let corners = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|corner| corner * face.size.as_dvec2());
    face.clip.clone().unwrap_or(corners.into())
}

fn triangle() -> impl Strategy<Value = [DVec3; 3]> {
    prop::array::uniform3(point(200.0))
}

#[test]
fn rectangles_need_no_clipping() {
    let faces = mesh(CUBE).standing(100.0).faces(&STUDIO_LIGHTS);
    assert!(faces.iter().all(|face| face.clip.is_none() && face.size.to_array() == [101, 101]));
    let mut shades: Vec<_> = faces.iter().map(|face| face.shade).collect();
    shades.sort_unstable();
    shades.dedup();
    assert_eq!(shades.len(), 6);
}

#[test]
fn lights_add_up_and_fall_off_with_distance_and_angle() {
    let floor = Polygon::new(vec![DVec3::Z, DVec3::X, -DVec3::X - DVec3::Z]).unwrap();
    let lamp = |x, y| Light::Point {
        position: DVec3::new(x, y, 0.0),
        reach: 100.0,
        colour: DVec3::new(1.0, 0.5, 0.0),
    };
    assert_eq!(floor.shade(&[lamp(0.0, 50.0)]), [64, 32, 0]);
    assert_eq!(floor.shade(&[lamp(0.0, 50.0), lamp(0.0, 50.0)]), [128, 64, 0]);
    assert_eq!(floor.shade(&[lamp(40.0, 30.0)]), [38, 19, 0]);
    assert_eq!(floor.shade(&[lamp(0.0, 150.0), lamp(0.0, -10.0)]), [0, 0, 0]);
}

#[test]
fn names_stay_text() {
    let name = "</style><script>\"'{}*/ é";
    let html = page(&mesh(&format!("usemtl {name}\n{CUBE}")), name);
    assert!(!html.contains("<script"));
    assert_eq!(html.matches("</style>").count(), 2);
    let class = |name| Material::named(name).class();
    assert_eq!(
        [class("Oak_2"), class("a b"), class("a_x20_b")],
        ["material-Oak_2", "material-a_x20_b", "material-a_x5f_x20_b"]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_upright_face_covers_its_polygon_and_little_more(corners in triangle()) {
        let polygon = Polygon::new(corners.into()).unwrap();
        let face = Face::new(&polygon, &Material::named("brick"), &[]);
        let drawn: Vec<_> = outline(&face).into_iter().map(|pixel| in_model(&face, pixel)).collect();
        prop_assert!(drawn.iter().all(|point| corners.iter().any(|corner| corner.distance(*point) <= 1.5)));
        let drawn = Polygon::new(drawn).unwrap();
        let just_outside = |(a, b): (DVec3, DVec3)| a.midpoint(b) + (b - a).normalize().cross(polygon.normal) * 0.45;
        for point in [0, 1, 2].map(|at| just_outside((corners[at], corners[(at + 1) % 3]))) {
            prop_assert!(hit(&drawn, point + drawn.normal, -drawn.normal).is_some());
        }
        // In CSS space: rows are level, columns run down, and nothing is mirrored.
        prop_assert!(face.matrix.x_axis.y.abs() < 1e-9 && face.matrix.y_axis.y > 0.0);
        prop_assert!((face.matrix.determinant() - 1.0).abs() < 0.1);
    }

    #[test]
    fn a_moved_texture_lands_on_its_coordinates(corners in triangle(), shift in point(50.0), is_mirrored: bool) {
        let [a, b, c] = corners;
        prop_assume!((b - a).normalize().cross((c - a).normalize()).length() > 0.2);
        let uvs = [DVec2::new(0.2, 0.1), DVec2::new(if is_mirrored { -1.5 } else { 1.5 }, 0.1), DVec2::new(0.2, 0.8)];
        let polygon = Polygon { paint: Paint::Mapped(UvMap::through(corners, uvs)), ..Polygon::new(corners.into()).unwrap() };
        let moved = DAffine3::from_translation(shift) * DAffine3::from_rotation_y(shift.x) * DAffine3::from_scale(DVec3::new(-2.0, 1.0, 1.0));
        let mesh = Mesh { polygons: vec![polygon], materials: vec![Material::named("")] }.transformed(moved);
        prop_assert!(mesh.polygons[0].area() > 0.0);

        let face = &mesh.faces(&[])[0];
        let texture = face.texture.unwrap();
        for (corner, uv) in corners.into_iter().zip(uvs) {
            let pixel = face.matrix.inverse().transform_point3(moved.transform_point3(corner) * DVec3::new(1.0, -1.0, 1.0));
            let error = (pixel.truncate() - texture.position) / texture.size.unwrap() - DVec2::new(uv.x, 1.0 - uv.y);
            prop_assert!(error.abs_diff_eq(error.round(), 1e-6) && pixel.z.abs() < 1e-6);
        }
    }
}
