/// A place in painter's order, which becomes a `z-index`. Greater is drawn later.
///
/// Each leaf of the BSP has a run of places: its planes, its walls, then room for sprites.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PaintOrder(pub i32);

const PLACES_PER_LEAF: i32 = 256;
/// Groups of far sprites take the first so many of a leaf's places for sprites.
const BANDS: i32 = 70;

impl PaintOrder {
    pub const FIRST: Self = Self(-1);
    pub const LAST: Self = Self(i32::MAX);
    /// The places of the player and, from far away, of all other sprites. His ring and his aim come between the two.
    pub const PLAYER: Self = Self(i32::MAX - 1);
    pub const OVERVIEW_SPRITES: Self = Self(i32::MAX - 4);
    pub const OVERVIEW_GROUPS: Self = Self(Self::OVERVIEW_SPRITES.0 - BANDS - 1);

    /// The first place of the leaf that is drawn after `rank` others.
    pub fn of_leaf(rank: i32) -> Self {
        Self(rank.saturating_mul(PLACES_PER_LEAF).min(i32::MAX - PLACES_PER_LEAF))
    }

    pub fn walls(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn see_through_walls(self) -> Self {
        Self(self.0 + 2)
    }

    pub fn first_sprite(self) -> Self {
        Self(self.0 + 3)
    }

    pub fn last_sprite(self) -> Self {
        Self(self.0 + PLACES_PER_LEAF - 1)
    }

    /// From a first place for sprites, the place of a group of far ones. A greater `band` of depth is drawn earlier.
    pub fn behind_sprites(self, band: i16) -> Self {
        Self(self.0 + BANDS - i32::from(band).clamp(0, BANDS))
    }

    pub fn just_before(self) -> Self {
        Self(self.0 - 1)
    }
}
