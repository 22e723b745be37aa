//! The things that mark the features of a grid level.

use super::{Thing, ThingFlags};
use crate::math::Point;

/// What a level from a grid tells this engine. It is a thing of no skill, so other engines never spawn it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// The mark of a door that slides the way the thing faces.
    SlidingDoor,
    /// The mark of a wall that can be pushed. Its angle holds the cells that it moves: two bits for each quarter
    /// turn.
    PushWall,
    /// The middle of a city lot of 1 to 9 cells each way. Its angle is the kind of building.
    Lot { width: u8, depth: u8 },
}

impl Marker {
    /// The most cells that a wall moves.
    pub const LONGEST_PUSH: usize = 2;

    pub fn of(thing: &Thing) -> Option<Self> {
        match thing.editor_number {
            _ if !thing.flags.is_empty() => None,
            31002 => Some(Self::SlidingDoor),
            31003 => Some(Self::PushWall),
            number @ 31111..=31199 if number % 10 > 0 => {
                Some(Self::Lot { width: (number / 10 % 10) as u8, depth: (number % 10) as u8 })
            }
            _ => None,
        }
    }

    pub fn at(self, position: Point, degrees: i16) -> Thing {
        let editor_number = match self {
            Self::SlidingDoor => 31002,
            Self::PushWall => 31003,
            Self::Lot { width, depth } => 31100 + 10 * i16::from(width) + i16::from(depth),
        };
        Thing { position, degrees, editor_number, flags: ThingFlags::empty() }
    }
}
