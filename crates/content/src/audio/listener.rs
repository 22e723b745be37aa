//! How loud a sound is in each ear.

use doom_engine::map::MapName;
use doom_engine::math::{Angle, Fixed, Point};

const FULL_VOLUME: i32 = 127;
/// Sounds fade from the first distance to the second.
const NEAR: Fixed = Fixed::from_int(200);
const FAR: Fixed = Fixed::from_int(1200);
/// An episode's boss is heard all over its map. DOOM II kept the rule, so MAP08 has it too.
const BOSS_MAP: u8 = 8;
const BOSS_MAP_MIN_VOLUME: i32 = 15;
/// Separation runs from 0 on the left to 256 on the right.
const CENTER: i32 = 128;
const SWING: Fixed = Fixed::from_int(96);

/// The gain for each ear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stereo {
    pub left: f32,
    pub right: f32,
}

impl Stereo {
    /// For the listener's own sounds, and for those without a place.
    pub const CLOSE: Self = Self::new(FULL_VOLUME, CENTER);

    const fn new(volume: i32, separation: i32) -> Self {
        let volume = volume as f32 / FULL_VOLUME as f32;
        let right = separation as f32 / (2 * CENTER) as f32;
        Self { left: volume * (1.0 - right), right: volume * right }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Listener {
    pub map: MapName,
    pub position: Point,
    pub angle: Angle,
}

impl Listener {
    /// `None` when the source is out of earshot.
    #[doc(alias = "S_AdjustSoundParams")]
    pub fn hear(&self, source: Point) -> Option<Stereo> {
        if source == self.position {
            return Some(Stereo::CLOSE);
        }
        let volume = self.volume_at(self.position.rough_distance(source));
        let bearing = self.position.angle_to(source) - self.angle;
        (volume > 0).then(|| Stereo::new(volume, CENTER - (SWING * bearing.sin()).to_int()))
    }

    fn volume_at(&self, distance: Fixed) -> i32 {
        let quietest = if self.map.number() == BOSS_MAP { BOSS_MAP_MIN_VOLUME } else { 0 };
        // Across the largest maps a distance wraps around.
        let distance = if distance < Fixed::ZERO { FAR } else { distance.clamp(NEAR, FAR) };
        quietest + (FULL_VOLUME - quietest) * (FAR - distance).to_int() / (FAR - NEAR).to_int()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn facing(degrees: i32, map: &str) -> Listener {
        Listener { map: map.parse().unwrap(), position: Point::ZERO, angle: Angle::from_degrees(degrees) }
    }

    fn volume(map: &str, x: i32, y: i32) -> Option<i32> {
        let stereo = facing(0, map).hear(Point::from_ints(x, y))?;
        Some(((stereo.left + stereo.right) * 127.0).round() as i32)
    }

    #[test]
    fn sounds_fade_between_200_and_1200_units() {
        let volumes = [1, 200, 700, 1192, 1193, 5000].map(|x| volume("E1M1", x, 0));
        assert_eq!(volumes, [Some(127), Some(127), Some(63), Some(1), None, None]);
    }

    #[test]
    fn distance_is_the_longer_axis_plus_half_the_shorter() {
        assert_eq!(volume("E1M1", -200, 600), Some(63));
        assert_eq!(volume("E1M1", 30000, 30000), None);
    }

    #[test]
    fn on_map_8_everything_is_heard() {
        assert_eq!([200, 700, 1200, 9000].map(|x| volume("E2M8", x, 0)), [127, 71, 15, 15].map(Some));
        assert_eq!((volume("MAP08", 9000, 0), volume("MAP18", 9000, 0)), (Some(15), None));
    }

    #[test]
    fn panning_follows_the_bearing() {
        let north = Point::from_ints(0, 100);
        let right_ear = |degrees| (facing(degrees, "E1M1").hear(north).unwrap().right * 256.0) as i32;
        assert_eq!([0, 45, 180].map(right_ear), [33, 61, 224]);
        assert!([90, 270].map(right_ear).iter().all(|ahead_or_behind| (128..=129).contains(ahead_or_behind)));
    }

    #[test]
    fn a_sound_at_the_listener_is_centred() {
        assert_eq!(facing(90, "E1M1").hear(Point::ZERO), Some(Stereo { left: 0.5, right: 0.5 }));
    }
}
