//! The simulation's fixed-point numbers as the floats that drawing uses.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::polygon::Rect;
use crate::map::{Map, SectorId};
use crate::math::{Angle, Fixed, Point};

impl Fixed {
    /// In map units.
    pub fn units(self) -> f32 {
        self.0 as f32 / Self::ONE.0 as f32
    }
}

impl Point {
    pub fn from_units(point: Vec2) -> Self {
        let fixed = |units: f32| Fixed((f64::from(units) * f64::from(Fixed::ONE.0)) as i32);
        Self::new(fixed(point.x), fixed(point.y))
    }

    /// In map units.
    pub fn units(self) -> Vec2 {
        Vec2::new(self.x.units(), self.y.units())
    }
}

impl Angle {
    pub fn from_radians(radians: f32) -> Self {
        Self((f64::from(radians / TAU).fract() * 2_f64.powi(32)) as i64 as u32)
    }

    /// Anticlockwise from east, from 0 to a full turn.
    pub fn radians(self) -> f32 {
        self.0 as f32 / 2_f32.powi(32) * TAU
    }
}

impl Map {
    /// The box around a sector. Its own `bounds` are the original's, which can come out short.
    pub fn plan_of(&self, sector: SectorId) -> Rect {
        let lines = self.sectors[sector].lines.iter().map(|&line| &self.lines[line]);
        Rect::around(lines.flat_map(|line| [line.start.units(), line.end.units()]))
    }
}

/// The angle that lies `fraction` of the short way from one to the other.
pub fn turn_towards(from: f32, to: f32, fraction: f32) -> f32 {
    let turn = (to - from + PI).rem_euclid(TAU) - PI;
    // Counting back from the end gives exactly `to` at rest.
    if from == to { to } else { to - turn * (1.0 - fraction) }
}
