//! The table of things, and their flags.

use bitflags::bitflags;

use super::table::Row;
use super::{Sound, SoundInfo, StateId};
use crate::math::Fixed;

/// A row of `tables/things.tsv`. Those that the code treats specially have names.
#[doc(alias = "mobjtype_t")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingKind(pub u8);

impl ThingKind {
    pub const PLAYER: Self = Self(0);
    pub const ZOMBIEMAN: Self = Self(1);
    pub const SHOTGUNNER: Self = Self(2);
    pub const ARCH_VILE: Self = Self(3);
    pub const VILE_FIRE: Self = Self(4);
    pub const REVENANT: Self = Self(5);
    pub const REVENANT_MISSILE: Self = Self(6);
    pub const SMOKE: Self = Self(7);
    pub const MANCUBUS: Self = Self(8);
    pub const MANCUBUS_MISSILE: Self = Self(9);
    pub const CHAINGUNNER: Self = Self(10);
    pub const IMP: Self = Self(11);
    pub const DEMON: Self = Self(12);
    pub const SPECTRE: Self = Self(13);
    pub const CACODEMON: Self = Self(14);
    pub const BARON: Self = Self(15);
    pub const BARON_MISSILE: Self = Self(16);
    pub const KNIGHT: Self = Self(17);
    pub const LOST_SOUL: Self = Self(18);
    pub const SPIDER: Self = Self(19);
    pub const ARACHNOTRON: Self = Self(20);
    pub const CYBERDEMON: Self = Self(21);
    pub const PAIN_ELEMENTAL: Self = Self(22);
    pub const SS: Self = Self(23);
    pub const KEEN: Self = Self(24);
    pub const BOSS_BRAIN: Self = Self(25);
    pub const SPAWN_TARGET: Self = Self(27);
    pub const CUBE: Self = Self(28);
    pub const SPAWN_FIRE: Self = Self(29);
    pub const IMP_MISSILE: Self = Self(31);
    pub const CACODEMON_MISSILE: Self = Self(32);
    pub const ROCKET: Self = Self(33);
    pub const PLASMA_BALL: Self = Self(34);
    pub const BFG_BALL: Self = Self(35);
    pub const ARACHNOTRON_MISSILE: Self = Self(36);
    pub const PUFF: Self = Self(37);
    pub const BLOOD: Self = Self(38);
    pub const TELEPORT_FOG: Self = Self(39);
    pub const ITEM_FOG: Self = Self(40);
    pub const TELEPORT_TARGET: Self = Self(41);
    pub const BFG_SPRAY: Self = Self(42);
    pub const INVULNERABILITY: Self = Self(56);
    pub const INVISIBILITY: Self = Self(58);
    pub const CLIP: Self = Self(63);
    pub const CHAINGUN: Self = Self(73);
    pub const SHOTGUN: Self = Self(77);
}

bitflags! {
    /// How an object behaves. The bits are those that DeHackEd patches use.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        /// An item: touching it picks it up.
        const ITEM = 1;
        const SOLID = 1 << 1;
        const SHOOTABLE = 1 << 2;
        /// Never drawn.
        #[doc(alias = "MF_NOSECTOR")]
        const INVISIBLE = 1 << 3;
        /// Nothing runs into it, though it may run into others.
        const NO_BLOCKMAP = 1 << 4;
        /// Woken by a noise only once it can see who made it.
        const AMBUSH = 1 << 5;
        const JUST_HIT = 1 << 6;
        const JUST_ATTACKED = 1 << 7;
        const SPAWN_ON_CEILING = 1 << 8;
        const NO_GRAVITY = 1 << 9;
        /// May step off a high ledge.
        const DROP_OFF = 1 << 10;
        const PICKS_UP = 1 << 11;
        const NO_CLIP = 1 << 12;
        /// Flies up and down at will.
        const FLOAT = 1 << 14;
        /// Ignores steps and low ceilings.
        const TELEPORT = 1 << 15;
        const MISSILE = 1 << 16;
        /// Left by a dead monster, rather than placed by the map.
        const DROPPED = 1 << 17;
        /// Drawn as a blur, and hard to aim at.
        const SHADOW = 1 << 18;
        const NO_BLOOD = 1 << 19;
        const CORPSE = 1 << 20;
        /// Is changing height to get past a step.
        const IN_FLOAT = 1 << 21;
        const COUNTS_AS_KILL = 1 << 22;
        const COUNTS_AS_ITEM = 1 << 23;
        /// A lost soul in mid-charge.
        #[doc(alias = "MF_SKULLFLY")]
        const CHARGING = 1 << 24;
        const NOT_IN_DEATHMATCH = 1 << 25;
        /// Which of the four player colours it wears.
        const COLOR = 3 << 26;
    }
}

impl Flags {
    /// The player colour, from 0 to 3: green, indigo, brown or red.
    pub fn color(self) -> u32 {
        (self & Self::COLOR).bits() >> Self::COLOR.bits().trailing_zeros()
    }

    pub fn of_color(color: u32) -> Self {
        Self::from_bits_retain(color << Self::COLOR.bits().trailing_zeros())
    }
}

/// A kind of thing's entry in the table.
#[doc(alias = "mobjinfo_t")]
#[derive(Clone, Debug)]
pub struct ThingInfo {
    pub name: &'static str,
    pub editor_number: i16,
    pub spawn_state: StateId,
    pub health: i32,
    pub see_state: StateId,
    pub see_sound: Option<Sound>,
    pub reaction_time: i32,
    pub attack_sound: Option<Sound>,
    pub pain_state: StateId,
    /// The chance that damage makes it flinch, out of 256.
    pub pain_chance: i32,
    pub pain_sound: Option<Sound>,
    pub melee_state: StateId,
    pub missile_state: StateId,
    pub death_state: StateId,
    pub gib_state: StateId,
    pub death_sound: Option<Sound>,
    /// Whole units per step for a monster; 16.16 per tic for a missile.
    pub speed: i32,
    pub radius: Fixed,
    pub height: Fixed,
    pub mass: i32,
    pub damage: i32,
    pub active_sound: Option<Sound>,
    pub flags: Flags,
    pub raise_state: StateId,
}

impl ThingInfo {
    pub(super) fn read(row: Row, sounds: &[SoundInfo]) -> Self {
        let sound =
            |name| sounds.iter().position(|sound| sound.name == name).map(|index| Sound(index as u8 + 1));
        let mut row = row.skip(1);
        Self {
            name: row.text(),
            editor_number: row.parse(),
            spawn_state: StateId(row.parse()),
            health: row.parse(),
            see_state: StateId(row.parse()),
            see_sound: sound(row.text()),
            reaction_time: row.parse(),
            attack_sound: sound(row.text()),
            pain_state: StateId(row.parse()),
            pain_chance: row.parse(),
            pain_sound: sound(row.text()),
            melee_state: StateId(row.parse()),
            missile_state: StateId(row.parse()),
            death_state: StateId(row.parse()),
            gib_state: StateId(row.parse()),
            death_sound: sound(row.text()),
            speed: row.parse(),
            radius: Fixed(row.parse()),
            height: Fixed(row.parse()),
            mass: row.parse(),
            damage: row.parse(),
            active_sound: sound(row.text()),
            flags: Flags::from_bits_retain(row.parse()),
            raise_state: StateId(row.parse()),
        }
    }
}
