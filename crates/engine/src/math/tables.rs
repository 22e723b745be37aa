//! The original's trigonometric tables, rebuilt from their formulas by the compiler.

use std::f64::consts::PI;

use super::{Angle, Fixed};

pub const SINE_STEPS: usize = 8192;
pub const SLOPE_STEPS: usize = 2048;

/// What the original's generator took for pi. It is wrong in the tenth digit.
const NEARLY_PI: f64 = 3.141_592_657;

/// The sines of a turn and a quarter, sampled half a step late. Leaving out the signs halves the download.
const SINE_MAGNITUDES: &[u16; SINE_STEPS * 5 / 4] = &{
    let mut table = [0; SINE_STEPS * 5 / 4];
    let mut step = 0;
    while step < table.len() {
        let radians = ((step as f64 + 0.5) * NEARLY_PI * 2.0 / SINE_STEPS as f64) as f32;
        table[step] = (65536.0 * sine_series(radians as f64 % PI)) as u16;
        step += 1;
    }
    table
};

const ARCTANGENTS: &[u32; SLOPE_STEPS + 1] = &{
    let mut table = [0; SLOPE_STEPS + 1];
    let mut step = 0;
    while step < table.len() {
        let turns = (arctangent_series(step as f64 / SLOPE_STEPS as f64) / (2.0 * NEARLY_PI)) as f32;
        table[step] = (u32::MAX as f64 * turns as f64) as f32 as u32;
        step += 1;
    }
    table
};

pub fn sine(step: usize) -> Fixed {
    let magnitude = Fixed(SINE_MAGNITUDES[step].into());
    if step % SINE_STEPS < SINE_STEPS / 2 { magnitude } else { -magnitude }
}

/// The angle whose tangent is `slope / SLOPE_STEPS`.
pub fn arctangent(slope: usize) -> Angle {
    Angle(ARCTANGENTS[slope])
}

/// The sine by Taylor's series, since `f64::sin` is not `const`.
const fn sine_series(x: f64) -> f64 {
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
const fn arctangent_series(x: f64) -> f64 {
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
        assert_eq!(checksum((0..10240).map(|step| sine(step).0 as u32)), 1_041_296_847);
        assert_eq!(checksum((0..=2048).map(|slope| arctangent(slope).0)), 3_848_621_846);
    }
}
