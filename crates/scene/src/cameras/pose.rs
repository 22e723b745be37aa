use std::fmt;
use std::str::FromStr;

use doom_engine::decimal::Decimal;
use glam::Vec3;

use super::Orbit;

/// No map comes near this size.
const LARGEST_NUMBER: f32 = 1e6;

/// The place of a camera outside the player, described by what it looks at.
///
/// As text it is the six numbers in this order, with commas: `-160,304,0,90,55,800`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraPose {
    /// The point in the middle of the picture, in map units to the east.
    pub x: f32,
    /// The same point, to the north.
    pub y: f32,
    /// The same point's height.
    pub z: f32,
    /// Which way the camera faces, in degrees: 0 is east and 90 north.
    pub angle: f32,
    /// Degrees below the horizon.
    pub tilt: f32,
    /// How far the camera is from the point, in map units.
    pub distance: f32,
}

impl CameraPose {
    pub(super) fn of(orbit: &Orbit) -> Self {
        let Vec3 { x, y, z } = orbit.target;
        let angle = orbit.angle.to_degrees().rem_euclid(360.0);
        Self { x, y, z, angle, tilt: orbit.tilt.to_degrees(), distance: orbit.distance }
    }

    /// The orbit of this pose, unless one of its numbers is out of all range.
    pub(super) fn orbit(self) -> Option<Orbit> {
        if !self.numbers().iter().all(|number| number.abs() <= LARGEST_NUMBER) || self.distance < 0.0 {
            return None;
        }
        let target = Vec3::new(self.x, self.y, self.z);
        Some(Orbit::from_above(target, self.angle.to_radians(), self.tilt.to_radians(), self.distance))
    }

    fn numbers(self) -> [f32; 6] {
        [self.x, self.y, self.z, self.angle, self.tilt, self.distance]
    }
}

/// Six numbers with commas, each to a hundredth.
impl fmt::Display for CameraPose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Adding zero turns a negative zero into a plain one.
        let numbers = self.numbers().map(|number| ((number * 100.0).round() / 100.0 + 0.0).to_string());
        f.write_str(&numbers.join(","))
    }
}

/// Reads what [`Display`](fmt::Display) writes. Spaces round a number do not matter.
impl FromStr for CameraPose {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers: Result<Vec<f32>, _> =
            text.split(',').map(|number| number.trim().parse().map(|Decimal(number)| number)).collect();
        if let Ok(&[x, y, z, angle, tilt, distance]) = numbers.as_deref() {
            let pose = Self { x, y, z, angle, tilt, distance };
            if pose.orbit().is_some() {
                return Ok(pose);
            }
        }
        Err(format!("{text:?} is not six numbers with commas: x, y, z, angle, tilt and distance"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pose_is_written_to_a_hundredth_and_read_back() {
        let pose =
            CameraPose { x: -160.004, y: 304.5, z: -0.001, angle: 90.0, tilt: 55.126, distance: 800.0 };
        assert_eq!(pose.to_string(), "-160,304.5,0,90,55.13,800");
        assert_eq!(" 1, 2 ,3,4,5,6".parse::<CameraPose>().unwrap().numbers(), [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
    }

    #[test]
    fn anything_but_six_usable_numbers_is_refused() {
        for text in [
            "",
            "1,2,3,4,5",
            "1,2,3,4,5,6,7",
            "1,2,3,4,5,x",
            "NaN,2,3,4,5,6",
            "1e9,2,3,4,5,6",
            "1,2,3,4,5,-6",
        ] {
            assert!(text.parse::<CameraPose>().unwrap_err().contains("six numbers"), "{text}");
        }
    }
}
