//! The table of states.

use super::Action;
use super::table::Row;

/// A row of `tables/states.tsv`, or one that a patch adds. Those that the code asks for by itself have names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StateId(pub u16);

impl StateId {
    /// The state that removes an object or hides a weapon. In a table it stands for "none".
    pub const NULL: Self = Self(0);
    pub const SAW_IDLE: Self = Self(67);
    pub const CHAINGUN_FIRE: Self = Self(52);
    pub const BLOOD_MEDIUM: Self = Self(91);
    pub const BLOOD_SMALL: Self = Self(92);
    pub const PUFF_WITHOUT_SPARK: Self = Self(95);
    pub const PLAYER_STAND: Self = Self(149);
    pub const PLAYER_RUN_FIRST: Self = Self(150);
    pub const PLAYER_RUN_LAST: Self = Self(153);
    pub const PLAYER_ATTACK: Self = Self(154);
    pub const PLAYER_FLASH: Self = Self(155);
    pub const VILE_HEAL: Self = Self(266);
    pub const DEMON_RUN_FIRST: Self = Self(477);
    pub const DEMON_PAIN_LAST: Self = Self(489);
    pub const BRAIN_EXPLOSION: Self = Self(799);
    pub const CRUSHED: Self = Self(895);

    pub fn is_null(self) -> bool {
        self == Self::NULL
    }
}

/// One frame of an object's or a weapon's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// The first four letters of its lumps' names.
    pub sprite: [u8; 4],
    /// The frame's letter in the lumps' names, with 0 for `A`.
    pub frame: u8,
    /// Whether it is lit fully, however dark the sector.
    pub bright: bool,
    /// How long it lasts; [`State::FOREVER`] if it never ends.
    pub tics: i32,
    pub action: Option<Action>,
    pub next: StateId,
    /// Where a weapon's sprite moves to, unless the first is 0, and the arguments of MBF's actions. Only patches set it.
    pub weapon_offset: [i32; 2],
    /// The arguments of MBF21's actions.
    pub args: [i32; 8],
    /// A bit for each of `args` that a patch has set.
    pub(super) patched_args: u8,
    /// Whether it lasts half as long with fast monsters.
    pub is_halved_when_fast: bool,
}

impl State {
    pub const FOREVER: i32 = -1;
    /// Boom's sprite without any pictures.
    pub const INVISIBLE: [u8; 4] = *b"TNT1";

    /// A state that a patch has named, but not yet described.
    pub(super) fn blank(id: StateId) -> Self {
        Self {
            sprite: Self::INVISIBLE,
            frame: 0,
            bright: false,
            tics: Self::FOREVER,
            action: None,
            next: id,
            weapon_offset: [0; 2],
            args: [0; 8],
            patched_args: 0,
            is_halved_when_fast: false,
        }
    }

    pub(super) fn read((index, mut row): (usize, Row)) -> Self {
        let id = StateId(index as u16);
        Self {
            sprite: row.text().as_bytes().try_into().expect("a sprite's name has four letters"),
            frame: row.text().as_bytes()[0] - b'A',
            bright: row.text() == "1",
            tics: row.parse(),
            action: row.optional(),
            next: StateId(row.parse()),
            is_halved_when_fast: (StateId::DEMON_RUN_FIRST..=StateId::DEMON_PAIN_LAST).contains(&id),
            ..Self::blank(id)
        }
    }
}
