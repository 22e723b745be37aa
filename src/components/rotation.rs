//! Rotations as CSS.

use glam::{DQuat, Vec3};

/// A value for `rotate`.
///
/// WebKit ignores the sign of an axis that lies along X, Y or Z. So the axis is given pointing mostly the positive
/// way, and the angle takes the sign.
pub fn css_rotation(rotation: DQuat) -> String {
    let (axis, angle) = rotation.to_axis_angle();
    let sign = axis.element_sum().signum();
    let (Vec3 { x, y, z }, angle) = ((axis * sign).as_vec3(), (angle * sign) as f32);
    format!("{x} {y} {z} {angle}rad")
}
