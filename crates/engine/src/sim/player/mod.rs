//! The players: what they carry, and what their commands do.

mod firing;
mod item;
mod pickup;
mod spawn;
mod think;
mod weapon;

use enum_map::{Enum, EnumMap};

pub use item::Item;
pub use weapon::WeaponSprite;
pub(super) use weapon::{AfterAction, SpriteLayer};

use super::{ObjectId, TicCommand};
use crate::info::{Ammo, Weapon};
use crate::map::Thing;
use crate::math::{Fixed, Point};

pub const MAX_PLAYERS: usize = 4;
/// The height of a standing player's eyes.
pub const EYE_HEIGHT: Fixed = Fixed::from_int(41);
const MAX_DAMAGE_FLASH: i32 = 100;

/// A player's slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PlayerId(pub(crate) u8);

impl PlayerId {
    pub const FIRST: Self = Self(0);
    pub const ALL: [Self; MAX_PLAYERS] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_PLAYERS
    }

    /// The slot with this number, modulo four.
    pub fn wrapping(number: i32) -> Self {
        Self(number.rem_euclid(MAX_PLAYERS as i32) as u8)
    }

    pub fn next(self) -> Self {
        Self::wrapping(i32::from(self.0) + 1)
    }

    pub fn previous(self) -> Self {
        Self::wrapping(i32::from(self.0) - 1)
    }

    /// The player whose start the thing is.
    pub fn starting_at(thing: &Thing) -> Option<Self> {
        (1..=4).contains(&thing.editor_number).then(|| Self(thing.editor_number as u8 - 1))
    }
}

/// A key. The card and the skull of one colour open the same doors.
// Serde is for hosts. Saves have their own type for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs)]
pub enum Key {
    BlueCard,
    YellowCard,
    RedCard,
    BlueSkull,
    YellowSkull,
    RedSkull,
}

/// A power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Power {
    Invulnerability,
    Berserk,
    Invisibility,
    RadiationSuit,
    ComputerMap,
    LightAmplifier,
}

/// Whether a player is alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Alive,
    Dead,
    /// Waiting to start afresh at the next chance.
    Respawning,
}

/// A count of kills, items and secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub kills: i32,
    pub items: i32,
    pub secrets: i32,
}

/// A player's state, apart from that of his body.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub is_present: bool,
    pub life: Life,
    pub body: ObjectId,
    pub command: TicCommand,
    /// Whether each button has been down since it last had an effect.
    pub holds_fire: bool,
    pub holds_use: bool,

    /// The eye's height in the world, with the bob of walking.
    #[doc(alias = "viewz")]
    pub eye_z: Fixed,
    /// The eye's height above the feet. Steps and falls push it down, and it springs back at `eye_speed`.
    pub(crate) eye_height: Fixed,
    pub(crate) eye_speed: Fixed,
    pub(crate) bob: Fixed,
    /// The part of his momentum that comes from his own walking. From MBF on, only that makes him bob.
    pub(crate) bob_momentum: Point,

    /// The health that the HUD shows. Unlike the body's, it stops at 0.
    pub health: i32,
    pub armor: i32,
    /// The kind of armour: 1 absorbs a third of the damage, and any higher class half.
    pub armor_class: i32,
    /// The tics left of each power. Berserk counts up instead, and the map stays at 1.
    pub powers: EnumMap<Power, i32>,
    pub keys: EnumMap<Key, bool>,
    pub weapons: EnumMap<Weapon, bool>,
    pub ammo: EnumMap<Ammo, i32>,
    pub max_ammo: EnumMap<Ammo, i32>,
    pub has_backpack: bool,

    pub weapon: Weapon,
    pub next_weapon: Option<Weapon>,
    pub(crate) weapon_sprites: EnumMap<SpriteLayer, WeaponSprite>,
    /// Where the weapon is drawn, in pixels of the original's screen.
    pub weapon_offset: Point,
    /// Whether a burst is under way. Only its first shot flies true.
    pub(crate) is_refiring: bool,
    /// Light levels that the weapon's flash adds.
    pub muzzle_light: i32,

    /// How strongly the screen is tinted red, and gold. Each fades by one in a tic.
    pub damage_flash: i32,
    pub pickup_flash: i32,
    pub attacker: Option<ObjectId>,

    pub score: Score,
    /// How often he has killed each player.
    pub frags: [i32; MAX_PLAYERS],
    pub is_god: bool,
    pub has_no_clip: bool,
}

impl Player {
    /// A player who has nothing until he enters a level.
    pub(super) fn new(is_present: bool) -> Self {
        Self {
            is_present,
            life: Life::Respawning,
            body: ObjectId::default(),
            command: TicCommand::default(),
            holds_fire: true,
            holds_use: true,
            eye_z: Fixed::ZERO,
            eye_height: EYE_HEIGHT,
            eye_speed: Fixed::ZERO,
            bob: Fixed::ZERO,
            bob_momentum: Point::ZERO,
            health: 0,
            armor: 0,
            armor_class: 0,
            powers: EnumMap::default(),
            keys: EnumMap::default(),
            weapons: EnumMap::from_fn(|weapon| matches!(weapon, Weapon::Fist | Weapon::Pistol)),
            ammo: EnumMap::default(),
            max_ammo: EnumMap::default(),
            has_backpack: false,
            weapon: Weapon::Pistol,
            next_weapon: None,
            weapon_sprites: EnumMap::default(),
            weapon_offset: Point::ZERO,
            is_refiring: false,
            muzzle_light: 0,
            damage_flash: 0,
            pickup_flash: 0,
            attacker: None,
            score: Score::default(),
            frags: [0; MAX_PLAYERS],
            is_god: false,
            has_no_clip: false,
        }
    }

    pub fn has(&self, power: Power) -> bool {
        self.powers[power] != 0
    }

    /// The weapon, then its muzzle flash.
    pub fn weapon_sprites(&self) -> &[WeaponSprite; 2] {
        self.weapon_sprites.as_array()
    }

    /// Takes away the keys, the powers and the flashes at the end of a level.
    #[doc(alias = "G_PlayerFinishLevel")]
    pub fn leave_level(&mut self) {
        self.powers = EnumMap::default();
        self.keys = EnumMap::default();
        self.muzzle_light = 0;
        self.damage_flash = 0;
        self.pickup_flash = 0;
    }

    pub(super) fn is_walking(&self) -> bool {
        self.command.forward != 0 || self.command.strafe != 0
    }

    /// Whether he holds the trigger, and can go on.
    pub(super) fn keeps_firing(&self) -> bool {
        self.command.buttons.fires() && self.next_weapon.is_none() && self.health != 0
    }

    /// Takes damage, and returns the part that gets through the armour.
    pub(super) fn take_damage(&mut self, mut damage: i32, attacker: Option<ObjectId>) -> i32 {
        if self.armor_class != 0 {
            let absorbed = (damage / if self.armor_class == 1 { 3 } else { 2 }).min(self.armor);
            self.armor = self.armor.wrapping_sub(absorbed);
            if self.armor == 0 {
                self.armor_class = 0;
            }
            damage = damage.wrapping_sub(absorbed);
        }
        self.health = self.health.wrapping_sub(damage).max(0);
        self.attacker = attacker;
        self.damage_flash = self.damage_flash.saturating_add(damage).min(MAX_DAMAGE_FLASH);
        damage
    }
}
