//! The simulation's arithmetic. It is all integers and it all wraps, so every machine agrees on it.

mod angle;
mod fixed;
mod geometry;
mod random;
mod tables;
mod units;

pub use angle::Angle;
pub use fixed::Fixed;
pub use geometry::{Bounds, Facing, Point, Ray};
pub use random::Random;
