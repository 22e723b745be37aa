//! A camera as CSS transforms. A map's x, y, z is CSS's x, -z, -y.

use doom_scene::{Camera, PIXEL_ASPECT};
use glam::{DMat3, DQuat, DVec3, Vec3};

use crate::components::rotation::css_rotation;

/// The cosine of the widest angle between the base's direction and a corner of the picture, which is 80 degrees. A
/// browser cannot tell what the pointer is over beyond a right angle.
const WIDEST_COSINE: f64 = 0.17;

/// The declarations that move the world so that a camera is where the perspective looks from.
pub fn view_transform(camera: &Camera) -> String {
    let rotation = DQuat::from_mat3(&rotation_of(camera)).normalize();
    let Vec3 { x, y, z } = (rotation * -eye_of(camera)).as_vec3() + Vec3::Z * camera.lens.focal;
    format!("translate: {x}px {y}px {z}px; rotate: {};", css_rotation(rotation))
}

/// Whether the lens can show what `camera` sees of a world that has been moved for `base`.
pub fn is_within_reach(base: &Camera, camera: &Camera) -> bool {
    let turn = rotation_of(base) * rotation_of(camera).transpose();
    let reach = camera.lens.reach().as_dvec2();
    let is_ahead = |(x, y): (f64, f64)| {
        let corner = DVec3::new(x * reach.x, y * reach.y, -1.0).normalize();
        -(turn * corner).z > WIDEST_COSINE
    };
    base.lens == camera.lens
        && eye_of(base).distance(eye_of(camera)) < f64::from(base.lens.focal) / 2.0
        && [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].into_iter().all(is_ahead)
}

/// The values for the lens's `perspective`, `perspective-origin` and `transform`.
///
/// The first two put the eye anywhere in front of the lens, and the faces are flattened as seen from there. The
/// third turns that flat picture, since a turn about the eye needs no depth.
pub struct LensPlacement {
    pub perspective: String,
    pub origin: Option<String>,
    pub transform: Option<String>,
}

impl LensPlacement {
    /// The lens that shows what `camera` sees of a world that has been moved for `base`.
    pub fn new(base: &Camera, camera: &Camera) -> Self {
        if base == camera {
            return Self { perspective: format!("{}px", base.lens.focal), origin: None, transform: None };
        }
        let (eye, turn) = eye_and_turn(base, camera);
        let [a, b, c, d, e, f, g, h, i] = turn.as_mat3().to_cols_array();
        Self {
            perspective: format!("{}px", eye.z),
            origin: Some(format!("{}px {}px", eye.x, eye.y)),
            transform: Some(format!("matrix3d({a},{b},0,{c},{d},{e},0,{f},0,0,1,0,{g},{h},0,{i})")),
        }
    }
}

/// Where the eye is in front of the lens, and the matrix that takes the flattened x, y and w to the picture's.
fn eye_and_turn(base: &Camera, camera: &Camera) -> (Vec3, DMat3) {
    let focal = f64::from(base.lens.focal);
    let eye = (rotation_of(base) * (eye_of(camera) - eye_of(base)) + DVec3::Z * focal).as_vec3();
    let to_ray = DMat3::from_cols(DVec3::X, DVec3::Y, -eye.as_dvec3());
    let to_picture = DMat3::from_diagonal(DVec3::new(1.0, 1.0, -focal.recip()));
    (eye, to_picture * rotation_of(camera) * rotation_of(base).transpose() * to_ray)
}

fn rotation_of(camera: &Camera) -> DMat3 {
    let [right, up, ahead] = camera.axes().map(to_css);
    DMat3::from_cols(right, -up, -ahead).transpose()
}

fn eye_of(camera: &Camera) -> DVec3 {
    to_css(camera.position * Vec3::new(1.0, 1.0, PIXEL_ASPECT))
}

fn to_css(vector: Vec3) -> DVec3 {
    DVec3::new(vector.x.into(), (-vector.z).into(), (-vector.y).into())
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use doom_scene::Lens;
    use glam::{vec2, vec3};
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    const LENS: Lens = Lens { size: vec2(960.0, 720.0), focal: 480.0 };
    const BASE: Camera = Camera { position: vec3(2000.0, -300.0, 41.0), angle: 1.0, tilt: 0.0, lens: LENS };

    #[wasm_bindgen_test]
    fn a_moved_lens_shows_a_point_where_the_camera_sees_it() {
        let camera =
            Camera { position: BASE.position + vec3(90.0, 120.0, -30.0), angle: 1.4, tilt: 0.2, ..BASE };
        let point = vec3(2050.0, 400.0, 100.0);
        let stretched = to_css(point * Vec3::new(1.0, 1.0, PIXEL_ASPECT));
        let moved = rotation_of(&BASE) * (stretched - eye_of(&BASE)) + DVec3::Z * 480.0;

        let (eye, turn) = eye_and_turn(&BASE, &camera);
        let flattened = moved.with_z(1.0) - eye.as_dvec3().with_z(1.0) * moved.z / f64::from(eye.z);
        let shown = (turn * flattened).as_vec3();

        let seen = camera.to_view()(point);
        assert!((shown.truncate() / shown.z).abs_diff_eq(vec2(seen.x, -seen.y) * 480.0 / seen.z, 0.01));
    }

    #[wasm_bindgen_test]
    fn the_lens_reaches_thirty_degrees_and_half_its_focal_length() {
        let turned = |degrees: f32| Camera { angle: BASE.angle + degrees.to_radians(), ..BASE };
        let moved = |units: f32| Camera { position: BASE.position + Vec3::X * units, ..BASE };
        let zoomed = Camera { lens: Lens { focal: 500.0, ..LENS }, ..BASE };
        let reaches = |camera| is_within_reach(&BASE, &camera);
        assert!([turned(30.0), turned(-30.0), moved(230.0)].into_iter().all(reaches));
        assert!(![turned(40.0), turned(180.0), moved(250.0), zoomed].into_iter().any(reaches));
    }
}
