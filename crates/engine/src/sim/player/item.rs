//! The items that a player can pick up.

use super::{Key, Power};
use crate::info::{Ammo, Sound, Weapon};

/// What picking something up gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    GreenArmor,
    BlueArmor,
    ArmorBonus,
    HealthBonus,
    Stimpack,
    Medikit,
    Soulsphere,
    Megasphere,
    Backpack,
    Key(Key),
    Power(Power),
    Clip(Ammo),
    Box(Ammo),
    Weapon(Weapon),
}

impl Item {
    /// The item that has a sprite, and the mnemonic of its message. An item is known by its sprite, not its kind.
    pub fn with_sprite(sprite: [u8; 4]) -> Option<(Self, &'static str)> {
        Some(match &sprite {
            b"ARM1" => (Self::GreenArmor, "GOTARMOR"),
            b"ARM2" => (Self::BlueArmor, "GOTMEGA"),
            b"BON1" => (Self::HealthBonus, "GOTHTHBONUS"),
            b"BON2" => (Self::ArmorBonus, "GOTARMBONUS"),
            b"STIM" => (Self::Stimpack, "GOTSTIM"),
            b"MEDI" => (Self::Medikit, "GOTMEDIKIT"),
            b"SOUL" => (Self::Soulsphere, "GOTSUPER"),
            b"MEGA" => (Self::Megasphere, "GOTMSPHERE"),
            b"BPAK" => (Self::Backpack, "GOTBACKPACK"),
            b"BKEY" => (Self::Key(Key::BlueCard), "GOTBLUECARD"),
            b"YKEY" => (Self::Key(Key::YellowCard), "GOTYELWCARD"),
            b"RKEY" => (Self::Key(Key::RedCard), "GOTREDCARD"),
            b"BSKU" => (Self::Key(Key::BlueSkull), "GOTBLUESKUL"),
            b"YSKU" => (Self::Key(Key::YellowSkull), "GOTYELWSKUL"),
            b"RSKU" => (Self::Key(Key::RedSkull), "GOTREDSKULL"),
            b"PINV" => (Self::Power(Power::Invulnerability), "GOTINVUL"),
            b"PSTR" => (Self::Power(Power::Berserk), "GOTBERSERK"),
            b"PINS" => (Self::Power(Power::Invisibility), "GOTINVIS"),
            b"SUIT" => (Self::Power(Power::RadiationSuit), "GOTSUIT"),
            b"PMAP" => (Self::Power(Power::ComputerMap), "GOTMAP"),
            b"PVIS" => (Self::Power(Power::LightAmplifier), "GOTVISOR"),
            b"CLIP" => (Self::Clip(Ammo::Bullets), "GOTCLIP"),
            b"AMMO" => (Self::Box(Ammo::Bullets), "GOTCLIPBOX"),
            b"SHEL" => (Self::Clip(Ammo::Shells), "GOTSHELLS"),
            b"SBOX" => (Self::Box(Ammo::Shells), "GOTSHELLBOX"),
            b"ROCK" => (Self::Clip(Ammo::Rockets), "GOTROCKET"),
            b"BROK" => (Self::Box(Ammo::Rockets), "GOTROCKBOX"),
            b"CELL" => (Self::Clip(Ammo::Cells), "GOTCELL"),
            b"CELP" => (Self::Box(Ammo::Cells), "GOTCELLBOX"),
            b"CSAW" => (Self::Weapon(Weapon::Chainsaw), "GOTCHAINSAW"),
            b"SHOT" => (Self::Weapon(Weapon::Shotgun), "GOTSHOTGUN"),
            b"SGN2" => (Self::Weapon(Weapon::SuperShotgun), "GOTSHOTGUN2"),
            b"MGUN" => (Self::Weapon(Weapon::Chaingun), "GOTCHAINGUN"),
            b"LAUN" => (Self::Weapon(Weapon::Launcher), "GOTLAUNCHER"),
            b"PLAS" => (Self::Weapon(Weapon::Plasma), "GOTPLASMA"),
            b"BFUG" => (Self::Weapon(Weapon::Bfg), "GOTBFG9000"),
            _ => return None,
        })
    }

    pub(super) fn sound(self) -> Sound {
        match self {
            Self::Soulsphere | Self::Megasphere | Self::Power(_) => Sound::POWER_UP,
            Self::Weapon(_) => Sound::WEAPON_PICKUP,
            _ => Sound::ITEM_PICKUP,
        }
    }
}
