//! The way that sprites are turned to face the camera.

use super::angles::turn_between;

/// How far they may be out, in radians. At the picture's edge that changes a sprite's width by a twentieth.
const MOST_ERROR: f32 = 0.05;

/// Follows the camera's angle in steps, since each change restyles every sprite. It is out by about one frame's turn
/// at most, and is exact as soon as the camera stops turning.
#[derive(Default)]
pub struct SpriteFacing {
    angle: f32,
    camera_angle: f32,
}

impl SpriteFacing {
    /// The angle for the next picture.
    pub fn follow(&mut self, camera_angle: f32) -> f32 {
        let turn = turn_between(std::mem::replace(&mut self.camera_angle, camera_angle), camera_angle);
        let lead = (turn * 1.2).clamp(-MOST_ERROR, MOST_ERROR);
        if turn == 0.0 || turn.abs() > 2.0 * MOST_ERROR {
            self.angle = camera_angle;
        } else if turn_between(self.angle, camera_angle).abs() > lead.abs() {
            self.angle = camera_angle + lead;
        }
        self.angle
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_changes_in_a_third_of_the_frames_of_a_turn_and_is_exact_at_rest() {
        let mut facing = SpriteFacing::default();
        assert_eq!(facing.follow(1.0), 1.0);
        let cameras = (1..=90).map(|frame| 1.0 + frame as f32 * 0.03);
        let mut angles: Vec<f32> = cameras.clone().map(|camera| facing.follow(camera)).collect();
        assert!(cameras.clone().zip(&angles).all(|(camera, angle)| (camera - angle).abs() < 0.04));
        angles.dedup();
        assert_eq!(angles.len(), 31);
        let last = cameras.clone().next_back().unwrap();
        assert_eq!(facing.follow(last), last);
    }
}
