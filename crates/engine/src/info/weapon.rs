//! The tables of weapons and ammo.

use bitflags::bitflags;
use enum_map::Enum;
use strum::EnumString;

use super::StateId;
use super::table::Row;

/// A weapon, in the order that demos number them.
// Serde is for hosts. Saves have their own type for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, serde::Serialize, serde::Deserialize)]
pub enum Weapon {
    Fist,
    Pistol,
    Shotgun,
    Chaingun,
    Launcher,
    Plasma,
    Bfg,
    Chainsaw,
    SuperShotgun,
}

/// A kind of ammo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Ammo {
    Bullets,
    Shells,
    Cells,
    Rockets,
}

bitflags! {
    /// What v1.9 ties to certain weapons, and MBF21 lets a patch give to any. The bits are its `MBF21 Bits`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct WeaponFlags: u32 {
        /// Its victims are not pushed.
        const NO_THRUST = 1;
        /// Firing it wakes nobody.
        const SILENT = 1 << 1;
        /// Does not start to fire while the button is still held.
        const NO_AUTO_FIRE = 1 << 2;
        /// Monsters may back away from it.
        const FLEE_MELEE = 1 << 3;
        /// May be put away when ammo is picked up.
        const AUTO_SWITCH_FROM = 1 << 4;
        /// Is never chosen when ammo is picked up.
        const NO_AUTO_SWITCH_TO = 1 << 5;
    }
}

/// A weapon's entry in the table.
#[derive(Clone, Copy, Debug)]
pub struct WeaponInfo {
    pub ammo: Option<Ammo>,
    pub ammo_per_shot: i32,
    /// MBF21's `Ammo per shot`, if a patch has set it.
    pub patched_ammo_per_shot: Option<i32>,
    pub raise_state: StateId,
    pub lower_state: StateId,
    pub ready_state: StateId,
    pub fire_state: StateId,
    pub flash_state: StateId,
    /// How hard it kicks, if the rules have recoil.
    pub recoil: i32,
    pub flags: WeaponFlags,
}

/// A kind of ammo's entry in the table.
#[derive(Clone, Copy, Debug)]
pub struct AmmoInfo {
    /// The most that a player carries without a backpack, which doubles it.
    pub max: i32,
    /// The smallest pickup. A weapon holds two of them, a box five.
    pub clip: i32,
}

impl WeaponInfo {
    pub(super) fn read(row: Row) -> Self {
        let mut row = row.skip(2);
        Self {
            ammo: row.optional(),
            ammo_per_shot: row.parse(),
            patched_ammo_per_shot: None,
            raise_state: StateId(row.parse()),
            lower_state: StateId(row.parse()),
            ready_state: StateId(row.parse()),
            fire_state: StateId(row.parse()),
            flash_state: StateId(row.parse()),
            recoil: row.parse(),
            flags: WeaponFlags::from_bits_retain(row.parse()),
        }
    }
}

impl AmmoInfo {
    pub(super) fn read(row: Row) -> Self {
        let mut row = row.skip(2);
        Self { max: row.parse(), clip: row.skip(1).parse() }
    }
}
