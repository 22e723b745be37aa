//! A player's input for one tic.

use enum_map::Enum;

use super::Compatibility;
use crate::info::Weapon;

/// All that one player does in one tic.
#[doc(alias = "ticcmd_t")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TicCommand {
    pub forward: i8,
    /// The speed to the right.
    pub strafe: i8,
    /// The turn to the left, in 65536ths of a circle.
    pub turn: i16,
    pub buttons: Buttons,
}

/// The buttons, as the byte that demos store. With its top bit set it is a special command, such as to pause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(pub u8);

impl Buttons {
    pub const NONE: Self = Self(0);
    pub const PAUSE: Self = Self(Self::SPECIAL | 1);

    const FIRE: u8 = 1;
    const USE: u8 = 1 << 1;
    const CHANGE_WEAPON: u8 = 1 << 2;
    const WEAPON_SHIFT: u8 = 3;
    const SPECIAL: u8 = 1 << 7;

    /// Packs the buttons and a change of weapon.
    ///
    /// The super shotgun has no number of its own: it shares the shotgun's.
    pub fn new(fires: bool, uses: bool, weapon: Option<Weapon>) -> Self {
        let weapon =
            weapon.map(|weapon| if weapon == Weapon::SuperShotgun { Weapon::Shotgun } else { weapon });
        Self::with_weapon_exactly(fires, uses, weapon)
    }

    /// Packs them for Boom and its successors, where each number stands for exactly one weapon.
    pub fn with_weapon_exactly(fires: bool, uses: bool, weapon: Option<Weapon>) -> Self {
        let change = weapon.map_or(0, |weapon| Self::CHANGE_WEAPON | (weapon as u8) << Self::WEAPON_SHIFT);
        Self((u8::from(fires) * Self::FIRE) | (u8::from(uses) * Self::USE) | change)
    }

    pub fn fires(self) -> bool {
        self.0 & Self::FIRE != 0
    }

    pub fn uses(self) -> bool {
        self.0 & Self::USE != 0
    }

    /// The weapon to change to. Its number has three bits in v1.9, and four from Boom on.
    pub fn weapon(self, level: Compatibility) -> Option<Weapon> {
        let mask = if level == Compatibility::Vanilla { 7 } else { 15 };
        let number = usize::from((self.0 >> Self::WEAPON_SHIFT) & mask);
        (self.0 & Self::CHANGE_WEAPON != 0 && number < Weapon::LENGTH).then(|| Weapon::from_usize(number))
    }

    pub fn is_special(self) -> bool {
        self.0 & Self::SPECIAL != 0
    }

    pub fn toggles_pause(self) -> bool {
        self.is_special() && self.fires() && !self.uses()
    }
}
