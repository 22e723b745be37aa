//! Arguments that are degrees in 16.16. MBF21 converts them in two ways, which round differently.

use crate::math::{Angle, Fixed};

/// The angle of a turn either way.
pub fn turn(degrees: i32) -> Angle {
    Angle(((i64::from(degrees) << 16) / 360) as u32)
}

/// The angle of a spread or a field of view.
pub fn arc(degrees: i32) -> Angle {
    const DEGREE: i64 = 11_930_464;
    Angle(((i64::from(degrees) * DEGREE) >> 16) as u32)
}

/// The slope of a pitch, for which down is positive.
pub fn pitch_slope(degrees: i32) -> Fixed {
    let angle = arc(degrees.wrapping_abs());
    slope(if degrees < 0 { -angle } else { angle })
}

/// The slope of a signed angle below level. Past a quarter turn it gets no steeper.
pub fn slope(angle: Angle) -> Fixed {
    let quarter = Angle::QUARTER.0 as i32;
    (Angle::QUARTER - Angle((angle.0 as i32).clamp(-quarter, quarter) as u32)).slope_from_below()
}
