//! The simulation's fixed-point numbers as the floats that drawing uses. The simulation itself never calls these.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Angle, Fixed, Point};

impl Fixed {
    /// The number in map units.
    pub fn units(self) -> f32 {
        self.0 as f32 / Self::ONE.0 as f32
    }
}

impl Point {
    pub fn from_units(point: Vec2) -> Self {
        let fixed = |units: f32| Fixed((f64::from(units) * f64::from(Fixed::ONE.0)) as i32);
        Self::new(fixed(point.x), fixed(point.y))
    }

    /// The point in map units.
    pub fn units(self) -> Vec2 {
        Vec2::new(self.x.units(), self.y.units())
    }
}

impl Angle {
    pub fn from_radians(radians: f32) -> Self {
        Self((f64::from(radians / TAU).fract() * 2_f64.powi(32)) as i64 as u32)
    }

    /// The angle anticlockwise from east, from 0 to a full turn.
    pub fn radians(self) -> f32 {
        self.0 as f32 / 2_f32.powi(32) * TAU
    }
}
