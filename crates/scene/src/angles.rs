//! Interpolating between two angles.

use std::f32::consts::{PI, TAU};

/// The short way from one angle to the other.
pub fn turn_between(from: f32, to: f32) -> f32 {
    if from == to { 0.0 } else { (to - from + PI).rem_euclid(TAU) - PI }
}

/// The angle that lies `fraction` of the short way from one to the other.
pub fn turn_towards(from: f32, to: f32, fraction: f32) -> f32 {
    // Counting back from the end gives exactly `to` at rest.
    to - turn_between(from, to) * (1.0 - fraction)
}
