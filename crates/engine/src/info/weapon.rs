//! The tables of weapons and ammo.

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

/// A weapon's entry in the table.
#[derive(Clone, Copy, Debug)]
pub struct WeaponInfo {
    pub ammo: Option<Ammo>,
    pub ammo_per_shot: i32,
    pub raise_state: StateId,
    pub lower_state: StateId,
    pub ready_state: StateId,
    pub fire_state: StateId,
    pub flash_state: StateId,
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
            raise_state: StateId(row.parse()),
            lower_state: StateId(row.parse()),
            ready_state: StateId(row.parse()),
            fire_state: StateId(row.parse()),
            flash_state: StateId(row.parse()),
        }
    }
}

impl AmmoInfo {
    pub(super) fn read(row: Row) -> Self {
        let mut row = row.skip(2);
        Self { max: row.parse(), clip: row.skip(1).parse() }
    }
}
