//! The table of sounds.

use super::table::Row;
use crate::wad::LumpName;

/// A row of `tables/sounds.tsv`, from 1, or one that a patch adds. Those that the code asks for by itself have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sound(pub u16);

impl Sound {
    pub const PISTOL: Self = Self(1);
    pub const SHOTGUN: Self = Self(2);
    pub const SHOTGUN_COCK: Self = Self(3);
    pub const SSG: Self = Self(4);
    pub const SSG_OPEN: Self = Self(5);
    pub const SSG_CLOSE: Self = Self(6);
    pub const SSG_LOAD: Self = Self(7);
    pub const BFG: Self = Self(9);
    pub const SAW_START: Self = Self(10);
    pub const SAW_IDLE: Self = Self(11);
    pub const SAW_MISS: Self = Self(12);
    pub const SAW_HIT: Self = Self(13);
    pub const LIFT_START: Self = Self(18);
    pub const LIFT_STOP: Self = Self(19);
    pub const DOOR_OPEN: Self = Self(20);
    pub const DOOR_CLOSE: Self = Self(21);
    pub const STONE_MOVE: Self = Self(22);
    pub const SWITCH: Self = Self(23);
    pub const GIB: Self = Self(31);
    pub const ITEM_PICKUP: Self = Self(32);
    pub const WEAPON_PICKUP: Self = Self(33);
    pub const GRUNT: Self = Self(34);
    pub const TELEPORT: Self = Self(35);
    pub const ZOMBIE_SIGHT_1: Self = Self(36);
    pub const ZOMBIE_SIGHT_3: Self = Self(38);
    pub const IMP_SIGHT_1: Self = Self(39);
    pub const IMP_SIGHT_2: Self = Self(40);
    pub const REVENANT_PUNCH: Self = Self(53);
    pub const VILE_ATTACK: Self = Self(54);
    pub const CLAW: Self = Self(55);
    pub const REVENANT_SWING: Self = Self(56);
    pub const PLAYER_DEATH: Self = Self(57);
    pub const PLAYER_SCREAM: Self = Self(58);
    pub const ZOMBIE_DEATH_1: Self = Self(59);
    pub const ZOMBIE_DEATH_3: Self = Self(61);
    pub const IMP_DEATH_1: Self = Self(62);
    pub const IMP_DEATH_2: Self = Self(63);
    pub const ARACHNOTRON_STEP: Self = Self(79);
    pub const NO_WAY: Self = Self(81);
    pub const EXPLOSION: Self = Self(82);
    pub const PUNCH: Self = Self(83);
    pub const HOOF: Self = Self(84);
    pub const METAL: Self = Self(85);
    pub const FAST_DOOR_OPEN: Self = Self(88);
    pub const FAST_DOOR_CLOSE: Self = Self(89);
    pub const ITEM_RESPAWN: Self = Self(90);
    pub const FLAME: Self = Self(91);
    pub const FLAME_START: Self = Self(92);
    pub const POWER_UP: Self = Self(93);
    pub const BOSS_SPIT: Self = Self(94);
    pub const BOSS_CUBE: Self = Self(95);
    pub const BOSS_SIGHT: Self = Self(96);
    pub const BOSS_PAIN: Self = Self(97);
    pub const BOSS_DEATH: Self = Self(98);
    pub const MANCUBUS_ATTACK: Self = Self(99);
}

/// A sound's entry in the table.
#[derive(Clone, Debug)]
pub struct SoundInfo {
    /// Empty for a sound that a patch adds.
    pub name: &'static str,
    pub lump: LumpName,
    /// Its rank when channels run out. A lower number is more important.
    pub priority: u8,
}

impl SoundInfo {
    /// The numbers of the spare sounds of DEHEXTRA, whose lumps are `DSFRE000` and so on.
    pub(super) const SPARE: std::ops::Range<i32> = 500..700;

    /// A sound that a patch has named, but not yet described.
    pub(super) fn blank(number: i32) -> Self {
        let lump = if Self::SPARE.contains(&number) {
            format!("DSFRE{:03}", number - Self::SPARE.start).into()
        } else {
            "DSNONE".into()
        };
        Self { name: "", lump, priority: 127 }
    }

    pub(super) fn read(row: Row) -> Self {
        let mut row = row.skip(1);
        let name = row.text();
        Self { name, lump: format!("DS{name}").into(), priority: row.parse() }
    }
}
