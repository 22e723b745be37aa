//! Where objects are, where they fit, and what lies between two points.

mod cells;
mod collision;
mod marks;
mod opening;
mod path;
mod shortcuts;
mod sight;
mod slide;

pub use cells::Link;
pub(super) use collision::{MAX_RADIUS, Probe};
pub(super) use marks::Marks;
use opening::Opening;
pub(super) use path::{Crossed, Crossing};
pub(super) use shortcuts::Shortcuts;
pub(super) use sight::Obstacles;

use crate::math::Fixed;

/// The highest step that can be climbed, and the deepest that a monster walks down.
const MAX_STEP: Fixed = Fixed::from_int(24);
