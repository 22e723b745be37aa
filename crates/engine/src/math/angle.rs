//! Binary angles.

use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use super::tables::{self, SINE_STEPS, SLOPE_STEPS};
use super::{Fixed, Point};

/// A direction, anticlockwise from east. The whole range of the number is one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Angle(pub u32);

impl Angle {
    pub const ZERO: Self = Self(0);
    pub const EIGHTH: Self = Self(1 << 29);
    pub const QUARTER: Self = Self(1 << 30);
    pub const HALF: Self = Self(1 << 31);

    pub const fn from_degrees(degrees: i32) -> Self {
        Self((((degrees as i64) << 32) / 360) as u32)
    }

    /// The angle of that many steps of the sine table, which has 8192 to the turn.
    pub const fn from_fine(steps: u32) -> Self {
        Self(steps << 19)
    }

    /// The angle of that many times 45 degrees.
    pub const fn from_eighths(eighths: i32) -> Self {
        Self((eighths << 29) as u32)
    }

    /// The direction of a vector, one short in the octants that the original mirrors with a `- 1`.
    #[doc(alias = "R_PointToAngle2")]
    pub fn of(vector: Point) -> Self {
        if vector == Point::ZERO {
            return Self::ZERO;
        }
        let (x, y) = (vector.x.abs(), vector.y.abs());
        let is_flat = x > y;
        let octant = if is_flat { arctangent(y, x) } else { arctangent(x, y) };
        match (vector.x >= Fixed::ZERO, vector.y >= Fixed::ZERO, is_flat) {
            (true, true, true) => octant,
            (true, true, false) => Self::QUARTER - Self(1) - octant,
            (true, false, true) => -octant,
            (true, false, false) => octant - Self::QUARTER,
            (false, true, true) => Self::HALF - Self(1) - octant,
            (false, true, false) => Self::QUARTER + octant,
            (false, false, true) => Self::HALF + octant,
            (false, false, false) => -Self::QUARTER - Self(1) - octant,
        }
    }

    pub fn sin(self) -> Fixed {
        tables::sine(self.step())
    }

    /// The cosine. It reads on past one turn of the table, where a few entries differ from those at its start.
    pub fn cos(self) -> Fixed {
        tables::sine(self.step() + SINE_STEPS / 4)
    }

    /// The slope that lies this far above straight down. It is the steepest beyond straight up.
    pub fn slope_from_below(self) -> Fixed {
        tables::tangent(self.step().min(SINE_STEPS / 2 - 1))
    }

    /// The angle whose tangent is `ratio`, which is from 0 to 1.
    pub fn of_ratio(ratio: Fixed) -> Self {
        tables::arctangent((ratio.0 as usize >> 5).min(SLOPE_STEPS))
    }

    /// A vector turned by this angle.
    pub fn rotate(self, Point { x, y }: Point) -> Point {
        let (sin, cos) = (self.sin(), self.cos());
        Point::new(x * cos - y * sin, y * cos + x * sin)
    }

    /// The vector of this direction and that length.
    pub fn vector(self, length: Fixed) -> Point {
        Point::new(length * self.cos(), length * self.sin())
    }

    fn step(self) -> usize {
        (self.0 >> 19) as usize
    }
}

#[doc(alias = "SlopeDiv")]
fn arctangent(short: Fixed, long: Fixed) -> Angle {
    let (short, long) = (short.0 as u32, long.0 as u32);
    let slope = if long < 512 { SLOPE_STEPS } else { ((short << 3) / (long >> 8)) as usize };
    tables::arctangent(slope.min(SLOPE_STEPS))
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl AddAssign for Angle {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Angle {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}
