//! Lines, sides, sectors and things.

use bitflags::bitflags;

use super::{LineId, SectorId, SideId};
use crate::math::{Angle, Bounds, Facing, Fixed, Point, Ray};
use crate::wad::LumpName;

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct LineFlags: u16 {
        const BLOCKING = 1;
        const BLOCKS_MONSTERS = 1 << 1;
        const TWO_SIDED = 1 << 2;
        const UPPER_UNPEGGED = 1 << 3;
        const LOWER_UNPEGGED = 1 << 4;
        /// Drawn as a wall on the automap, and never opened by a monster.
        const SECRET = 1 << 5;
        const BLOCKS_SOUND = 1 << 6;
        const NEVER_ON_MAP = 1 << 7;
        const ALWAYS_ON_MAP = 1 << 8;
/// From Boom on: a press of Use goes on to the lines behind it.
const PASSES_USE = 1 << 9;
/// Set only by old editors that filled the unused bits, which MBF21 then ignores.
const RESERVED = 1 << 11;
/// In MBF21: blocks the monsters that do not float.
const BLOCKS_WALKERS = 1 << 12;
const BLOCKS_PLAYERS = 1 << 13;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ThingFlags: u16 {
        const EASY = 1;
        const MEDIUM = 1 << 1;
        const HARD = 1 << 2;
        const AMBUSH = 1 << 3;
        const MULTIPLAYER_ONLY = 1 << 4;
/// From Boom on, like the next.
const NOT_IN_DEATHMATCH = 1 << 5;
const NOT_IN_COOP = 1 << 6;
/// From MBF on.
const FRIEND = 1 << 7;
/// Set only by old editors that filled the unused bits, which MBF then ignores.
const RESERVED = 1 << 8;
    }
}

/// A linedef.
#[derive(Clone, Debug)]
pub struct Line {
    pub start: Point,
    pub end: Point,
    pub bounds: Bounds,
    pub flags: LineFlags,
    pub special: u16,
    pub tag: u16,
    pub front: SideId,
    /// The back side. Maps do not always agree with their own [`LineFlags::TWO_SIDED`].
    pub back: Option<SideId>,
    pub front_sector: SectorId,
    pub back_sector: Option<SectorId>,
}

impl Line {
    /// Boom's line types that only change the picture, and act on the sectors or the lines with their tag.
    pub const FLOOR_LIGHT: u16 = 213;
    pub const FAKE_HEIGHTS: u16 = 242;
    pub const TRANSLUCENT: u16 = 260;
    pub const CEILING_LIGHT: u16 = 261;
    pub const MIRRORED_SKY: u16 = 271;
    pub const SKY: u16 = 272;

    /// Whether Boom lets its front side name colormaps or a blending table in place of textures.
    pub fn may_name_tables(&self) -> bool {
        matches!(self.special, Self::FAKE_HEIGHTS | Self::TRANSLUCENT)
    }

    pub fn ray(&self) -> Ray {
        Ray::between(self.start, self.end)
    }

    pub fn side(&self, facing: Facing) -> Option<SideId> {
        match facing {
            Facing::Front => Some(self.front),
            Facing::Back => self.back,
        }
    }

    pub fn is_two_sided(&self) -> bool {
        self.flags.contains(LineFlags::TWO_SIDED)
    }

    /// The sector on the other side of a two-sided line.
    pub fn across_from(&self, sector: SectorId) -> Option<SectorId> {
        let other = if self.front_sector == sector { self.back_sector? } else { self.front_sector };
        self.is_two_sided().then_some(other)
    }

    /// Whether the line passes through a box.
    pub fn crosses(&self, bounds: &Bounds) -> bool {
        bounds.overlaps(&self.bounds) && self.splits(bounds)
    }

    /// Whether the line, if it went on for ever, would pass through the box.
    #[doc(alias = "P_BoxOnLineSide")]
    pub fn splits(&self, bounds: &Bounds) -> bool {
        let ray = self.ray();
        let Bounds { left, right, bottom, top } = *bounds;
        if ray.delta.x.is_zero() {
            return (right < self.start.x) != (left < self.start.x);
        }
        if ray.delta.y.is_zero() {
            return (top > self.start.y) != (bottom > self.start.y);
        }
        let rises = (ray.delta.x.0 ^ ray.delta.y.0) >= 0;
        let (upper, lower) = if rises { (left, right) } else { (right, left) };
        ray.wall_side(Point::new(upper, top)) != ray.wall_side(Point::new(lower, bottom))
    }
}

/// A sidedef.
#[derive(Clone, Debug)]
pub struct Side {
    /// How far its textures are shifted.
    pub offset: Point,
    pub upper: Option<LumpName>,
    pub middle: Option<LumpName>,
    pub lower: Option<LumpName>,
    pub sector: SectorId,
}

/// A sector, as it is when the level starts.
#[derive(Clone, Debug)]
pub struct Sector {
    pub floor: Fixed,
    pub ceiling: Fixed,
    pub floor_flat: LumpName,
    pub ceiling_flat: LumpName,
    pub light: i16,
    pub special: u16,
    pub tag: u16,
    /// The line of type 242 whose front sector gives this one a fake floor and ceiling. They count from Boom on.
    pub fake_heights: Option<LineId>,
    pub lines: Vec<LineId>,
    pub bounds: Bounds,
}

impl Sector {
    /// The bounds of a sector that has no lines yet.
    pub const NO_BOUNDS: Bounds =
        Bounds { left: Fixed::MAX, right: Fixed::MIN, bottom: Fixed::MAX, top: Fixed::MIN };

    /// Where its sounds come from.
    pub fn center(&self) -> Point {
        let Bounds { left, right, bottom, top } = self.bounds;
        Point::new(left / 2 + right / 2, bottom / 2 + top / 2)
    }
}

/// Where an object or a player starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Thing {
    pub position: Point,
    pub degrees: i16,
    pub editor_number: i16,
    pub flags: ThingFlags,
}

impl Thing {
    /// The direction that it faces. Only multiples of 45 degrees count.
    pub fn angle(&self) -> Angle {
        Angle::from_eighths(i32::from(self.degrees) / 45)
    }

    pub fn is_deathmatch_start(&self) -> bool {
        const EDITOR_NUMBER: i16 = 11;
        self.editor_number == EDITOR_NUMBER
    }
}
