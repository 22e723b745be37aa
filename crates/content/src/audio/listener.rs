//! How loud a sound is in each ear.

use doom_engine::map::MapName;
use doom_engine::math::{Angle, Fixed, Point};

const FULL_VOLUME: i32 = 127;
/// The distance at which sounds start to fade.
const FULL_VOLUME_DISTANCE: Fixed = Fixed::from_int(200);
const SILENT_DISTANCE: Fixed = Fixed::from_int(1200);
/// The map on which every sound is heard, because it has an episode's boss. DOOM II kept the rule for MAP08.
const BOSS_MAP: u8 = 8;
const BOSS_MAP_MIN_VOLUME: i32 = 15;
/// The stereo separation of a sound straight ahead. Separation runs from 0 on the left to 256 on the right.
const CENTER: i32 = 128;
/// How far the separation moves for a sound directly to one side.
const STEREO_SWING: Fixed = Fixed::from_int(96);

/// The gain for each ear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stereo {
    pub left: f32,
    pub right: f32,
}

impl Stereo {
    /// Full volume in the centre: the gains of the listener's own sounds, and of those without a position.
    pub const CLOSE: Self = Self::new(FULL_VOLUME, CENTER);

    const fn new(volume: i32, separation: i32) -> Self {
        let volume = volume as f32 / FULL_VOLUME as f32;
        let right = separation as f32 / (2 * CENTER) as f32;
        Self { left: volume * (1.0 - right), right: volume * right }
    }
}

/// The position and direction from which sounds are heard.
#[derive(Clone, Copy, Debug)]
pub struct Listener {
    pub map: MapName,
    pub position: Point,
    pub angle: Angle,
}

impl Listener {
    /// The gains of a sound at `source`. `None` when that is out of earshot.
    #[doc(alias = "S_AdjustSoundParams")]
    pub fn stereo_of(&self, source: Point) -> Option<Stereo> {
        if source == self.position {
            return Some(Stereo::CLOSE);
        }
        let volume = self.volume_at(self.position.rough_distance(source));
        let bearing = self.position.angle_to(source) - self.angle;
        let separation = CENTER - (STEREO_SWING * bearing.sin()).to_int();
        (volume > 0).then(|| Stereo::new(volume, separation))
    }

    fn volume_at(&self, distance: Fixed) -> i32 {
        let quietest = if self.map.number() == BOSS_MAP { BOSS_MAP_MIN_VOLUME } else { 0 };
        // Across the largest maps a distance wraps around.
        let distance = if distance < Fixed::ZERO {
            SILENT_DISTANCE
        } else {
            distance.clamp(FULL_VOLUME_DISTANCE, SILENT_DISTANCE)
        };
        quietest
            + (FULL_VOLUME - quietest) * (SILENT_DISTANCE - distance).to_int()
                / (SILENT_DISTANCE - FULL_VOLUME_DISTANCE).to_int()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn facing(degrees: i32, map: &str) -> Listener {
        Listener { map: map.parse().unwrap(), position: Point::ZERO, angle: Angle::from_degrees(degrees) }
    }

    fn volume(map: &str, x: i32, y: i32) -> Option<i32> {
        let stereo = facing(0, map).stereo_of(Point::from_ints(x, y))?;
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
        let right_ear = |degrees| (facing(degrees, "E1M1").stereo_of(north).unwrap().right * 256.0) as i32;
        assert_eq!([0, 45, 180].map(right_ear), [33, 61, 224]);
        assert!([90, 270].map(right_ear).iter().all(|ahead_or_behind| (128..=129).contains(ahead_or_behind)));
    }

    #[test]
    fn a_sound_at_the_listener_is_centred() {
        assert_eq!(facing(90, "E1M1").stereo_of(Point::ZERO), Some(Stereo { left: 0.5, right: 0.5 }));
    }
}
