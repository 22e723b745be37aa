use std::ops::AddAssign;

use glam::Vec2;

/// A movement of a camera outside the player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraInput {
    /// Pixels to the right and up, by a drag. A flying camera looks that way.
    pub pan: Vec2,
    /// Pixels to the right and up, by keys or a stick. A flying camera goes that way.
    pub push: Vec2,
    /// Radians anticlockwise.
    pub turn: f32,
    /// Radians downwards.
    pub tilt: f32,
    /// The natural logarithm of how much larger things get.
    pub zoom: f32,
}

impl CameraInput {
    /// The pixels by which a camera that looks down on the map moves over it.
    pub fn shift(&self) -> Vec2 {
        self.pan + self.push
    }
}

impl AddAssign for CameraInput {
    fn add_assign(&mut self, other: Self) {
        self.pan += other.pan;
        self.push += other.push;
        self.turn += other.turn;
        self.tilt += other.tilt;
        self.zoom += other.zoom;
    }
}
