//! The gap that a two-sided line leaves.

use crate::map::Line;
use crate::math::Fixed;
use crate::sim::World;

/// The gap between the floors and the ceilings on the two sides of a line.
#[derive(Clone, Copy)]
pub struct Opening {
    pub top: Fixed,
    pub bottom: Fixed,
    pub lower_floor: Fixed,
    pub floors_differ: bool,
    pub ceilings_differ: bool,
}

impl Opening {
    pub fn height(&self) -> Fixed {
        self.top - self.bottom
    }

    pub fn is_open(&self) -> bool {
        self.top > self.bottom
    }
}

impl World {
    /// The opening of a line, or `None` if it has no back.
    #[doc(alias = "P_LineOpening")]
    pub(in crate::sim) fn opening(&self, line: &Line) -> Option<Opening> {
        let (front, back) = (&self[line.front_sector], &self[line.back_sector?]);
        Some(Opening {
            top: front.ceiling.min(back.ceiling),
            bottom: front.floor.max(back.floor),
            lower_floor: front.floor.min(back.floor),
            floors_differ: front.floor != back.floor,
            ceilings_differ: front.ceiling != back.ceiling,
        })
    }

    /// The opening as shots and sight find it: they also go by the line's flag.
    pub(in crate::sim) fn two_sided_opening(&self, line: &Line) -> Option<Opening> {
        if line.is_two_sided() { self.opening(line) } else { None }
    }
}
