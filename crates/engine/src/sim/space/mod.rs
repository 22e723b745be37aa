//! Where objects are, where they fit, and what lies between two points.

mod cells;
mod collision;
mod contact;
mod opening;
mod path;
mod sector_cache;
mod sight;
mod slide;
mod touching;
mod visited;

pub use cells::Link;
pub(super) use collision::{MAX_RADIUS, Move, Probe};
use opening::Opening;
pub(super) use path::{Crossed, Crossing};
pub(super) use sector_cache::SectorCache;
pub(super) use sight::SightCache;
pub use touching::Touching;
pub(super) use visited::VisitedSet;

use crate::math::Fixed;

/// The highest step that can be climbed, and the deepest that a monster walks down.
pub(super) const MAX_STEP: Fixed = Fixed::from_int(24);
