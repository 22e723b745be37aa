//! Interpolating between two angles.

use std::f32::consts::{PI, TAU};

/// The angle that lies `fraction` of the short way from one to the other.
pub fn turn_towards(from: f32, to: f32, fraction: f32) -> f32 {
    let turn = (to - from + PI).rem_euclid(TAU) - PI;
    // Counting back from the end gives exactly `to` at rest.
    if from == to { to } else { to - turn * (1.0 - fraction) }
}
