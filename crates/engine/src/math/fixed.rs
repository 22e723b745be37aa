//! Fixed-point numbers.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Shr, Sub, SubAssign};

/// A signed 16.16 number. One whole is one map unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(pub i32);

impl Fixed {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1 << 16);
    pub const MIN: Self = Self(i32::MIN);
    pub const MAX: Self = Self(i32::MAX);

    pub const fn from_int(units: i32) -> Self {
        Self(units << 16)
    }

    /// The whole part, rounded towards minus infinity.
    pub const fn to_int(self) -> i32 {
        self.0 >> 16
    }

    pub const fn abs(self) -> Self {
        Self(self.0.wrapping_abs())
    }

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }
}

impl From<i16> for Fixed {
    fn from(units: i16) -> Self {
        Self::from_int(units.into())
    }
}

impl Add for Fixed {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Fixed {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fixed {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Fixed {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

/// Rounds towards minus infinity.
impl Mul for Fixed {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self(((i64::from(self.0) * i64::from(other.0)) >> 16) as i32)
    }
}

/// Rounds towards zero, and saturates from a quotient of about 16384, well before it would overflow.
impl Div for Fixed {
    type Output = Self;
    fn div(self, divisor: Self) -> Self {
        if divisor.is_zero() || self.abs() >> 14 >= divisor.abs() {
            return if (self.0 ^ divisor.0) < 0 { Self::MIN } else { Self::MAX };
        }
        Self(((i64::from(self.0) << 16) / i64::from(divisor.0)) as i32)
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self(self.0.wrapping_mul(factor))
    }
}

/// Rounds towards zero, unlike `>>`. Dividing by zero, which only a patched table can ask for, gives zero.
impl Div<i32> for Fixed {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self(self.0.checked_div(divisor).unwrap_or(0))
    }
}

impl Shr<u32> for Fixed {
    type Output = Self;
    fn shr(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_round_down_and_quotients_towards_zero() {
        assert_eq!(Fixed(-1) * Fixed(1), Fixed(-1));
        assert_eq!(Fixed(-1) / Fixed::from_int(2), Fixed(0));
    }

    #[test]
    fn large_quotients_saturate() {
        assert_eq!(Fixed::from_int(16384) / Fixed::ONE, Fixed::MAX);
        assert_eq!(Fixed::from_int(16383) / Fixed::ONE, Fixed::from_int(16383));
        assert_eq!(Fixed::MIN / Fixed::ZERO, Fixed::MIN);
    }
}
