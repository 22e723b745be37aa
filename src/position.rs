/// Where the player's eyes are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    /// Map units to the east.
    pub x: f32,
    /// Map units to the north.
    pub y: f32,
    /// Map units up.
    pub z: f32,
    /// Radians anticlockwise from east, from 0 to a full turn.
    pub angle: f32,
}
