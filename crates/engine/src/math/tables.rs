//! The original's trigonometric tables, rebuilt from their formulas on first use.
//!
//! As constants they would be 29 KB of every visitor's download.

use std::f64::consts::PI;
use std::sync::LazyLock;

use super::{Angle, Fixed};

pub const SINE_STEPS: usize = 8192;
pub const SLOPE_STEPS: usize = 2048;

/// What the original's generator took for pi. It is wrong in the tenth digit.
const NEARLY_PI: f64 = 3.141_592_657;

/// The sines of a turn and a quarter, sampled half a step late.
static SINES: LazyLock<Vec<Fixed>> = LazyLock::new(|| {
    let sine = |step: usize| {
        let radians = ((step as f64 + 0.5) * NEARLY_PI * 2.0 / SINE_STEPS as f64) as f32;
        let magnitude = Fixed(((65536.0 * sine_series(radians as f64 % PI)) as u16).into());
        if step % SINE_STEPS < SINE_STEPS / 2 { magnitude } else { -magnitude }
    };
    (0..SINE_STEPS * 5 / 4).map(sine).collect()
});

static ARCTANGENTS: LazyLock<Vec<Angle>> = LazyLock::new(|| {
    let arctangent = |step: usize| {
        let turns = (arctangent_series(step as f64 / SLOPE_STEPS as f64) / (2.0 * NEARLY_PI)) as f32;
        Angle((u32::MAX as f64 * turns as f64) as f32 as u32)
    };
    (0..=SLOPE_STEPS).map(arctangent).collect()
});

/// The tangent of an angle from a quarter turn below level, at step 0, to one above it.
pub fn tangent(step: usize) -> Fixed {
    let radians =
        ((step as f64 - (SINE_STEPS / 4) as f64 + 0.5) * NEARLY_PI * 2.0 / SINE_STEPS as f64) as f32 as f64;
    let tangent = sine_series(radians) / sine_series(PI / 2.0 - radians.abs());
    Fixed((65536.0 * tangent) as f32 as i32)
}

pub fn sine(step: usize) -> Fixed {
    SINES[step]
}

/// The angle whose tangent is `slope / SLOPE_STEPS`.
pub fn arctangent(slope: usize) -> Angle {
    ARCTANGENTS[slope]
}

/// The sine by Taylor's series, since `f64::sin` differs from one platform to another.
fn sine_series(x: f64) -> f64 {
    let mut sum = 0.0;
    let mut term = x;
    let mut n = 2.0;
    while n < 30.0 {
        sum += term;
        term *= -x * x / (n * (n + 1.0));
        n += 2.0;
    }
    sum
}

/// The arctangent by Euler's series, which gains at least a bit per term up to a slope of 1.
fn arctangent_series(x: f64) -> f64 {
    let mut sum = 0.0;
    let mut term = x / (1.0 + x * x);
    let mut n = 2.0;
    while n < 110.0 {
        sum += term;
        term *= n / (n + 1.0) * x * x / (1.0 + x * x);
        n += 2.0;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checksum(values: impl Iterator<Item = u32>) -> u32 {
        values.fold(0, |sum, value| sum.wrapping_mul(31).wrapping_add(value))
    }

    #[test]
    fn the_tables_are_those_of_the_original() {
        assert_eq!(checksum((0..4096).map(|step| tangent(step).0 as u32)), 3_206_741_600);
        assert_eq!(checksum((0..10240).map(|step| sine(step).0 as u32)), 1_041_296_847);
        assert_eq!(checksum((0..=2048).map(|slope| arctangent(slope).0)), 3_848_621_846);
    }
}
