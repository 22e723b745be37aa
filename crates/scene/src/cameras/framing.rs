//! Where a camera has to stand for some points to be in its picture.

use glam::{Vec2, Vec3};

/// The nearest place from which all `points` lie within `reach`, and in its middle.
///
/// The points and the result are given along the camera's axes: to the right, up and ahead. `reach` is how far the part
/// of the picture that they may fill goes to the side and upwards, for each unit of depth.
pub fn frame_points(points: &mut dyn Iterator<Item = Vec3>, reach: Vec2) -> Vec3 {
    // Each side of the frustum is pushed in until it touches a point. The camera is where opposite sides meet.
    let mut high = Vec2::MIN;
    let mut low = Vec2::MAX;
    for point in points {
        high = high.max(point.truncate() - reach * point.z);
        low = low.min(point.truncate() + reach * point.z);
    }
    let distance = ((high - low) / (2.0 * reach)).max_element();
    high.midpoint(low).extend(-distance)
}

#[cfg(test)]
mod tests {
    use glam::{vec2, vec3};

    use super::*;

    #[test]
    fn the_outermost_points_touch_the_sides() {
        let points = [vec3(-100.0, 0.0, 0.0), vec3(300.0, 10.0, 200.0), vec3(0.0, -10.0, 50.0)];
        let camera = frame_points(&mut points.into_iter(), vec2(0.5, 0.5));
        assert_eq!(points.map(|point| (point.x - camera.x) / (point.z - camera.z))[..2], [-0.5, 0.5]);
    }
}
