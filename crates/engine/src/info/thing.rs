//! The table of things, and their flags.

use bitflags::bitflags;

use super::table::Row;
use super::{Sound, SoundInfo, StateId};
use crate::math::Fixed;

/// A row of `tables/things.tsv`, or one that a patch adds. Those that the code treats specially have names.
#[doc(alias = "mobjtype_t")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingKind(pub u16);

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
    /// The first kind that v1.9 does not have.
    pub const PUSHER: Self = Self(137);
    pub const PULLER: Self = Self(138);
    pub const DOG: Self = Self(139);
    pub const OLD_PLASMA_A: Self = Self(140);
    pub const OLD_PLASMA_B: Self = Self(141);
    pub const MUSIC_CHANGER: Self = Self(144);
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
        /// Dies when something solid touches it, like a mine.
        const TOUCHY = 1 << 28;
        const BOUNCES = 1 << 29;
        /// Is on the players' side.
        const FRIEND = 1 << 30;
        const TRANSLUCENT = 1 << 31;
    }
}

bitflags! {
    /// What v1.9 ties to kinds of monsters, and MBF21 lets a patch give to any. The bits are its `MBF21 Bits`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Traits: u32 {
        const LOW_GRAVITY = 1;
        /// Does not fire from afar, like the arch-vile.
        const SHORT_MISSILE_RANGE = 1 << 1;
        /// Its victims do not turn on it.
        const DAMAGE_IGNORED = 1 << 2;
        const NO_BLAST_DAMAGE = 1 << 3;
        /// Its blast hurts even those that are immune.
        const FORCES_BLAST_DAMAGE = 1 << 4;
        /// Fires more often from afar, like the cyberdemon.
        const EAGER_TO_FIRE = 1 << 5;
        /// Decides to fire as if its target were half as far away.
        const HALF_RANGE = 1 << 6;
        /// Turns on any attacker at once.
        const NO_TARGET_LOCK = 1 << 7;
        /// Closes in rather than fire from nearby, like the revenant.
        const LONG_MELEE = 1 << 8;
        /// Both `NO_BLAST_DAMAGE` and `LOUD`.
        const BOSS = 1 << 9;
        const MAP07_BOSS_1 = 1 << 10;
        const MAP07_BOSS_2 = 1 << 11;
        const E1M8_BOSS = 1 << 12;
        const E2M8_BOSS = 1 << 13;
        const E3M8_BOSS = 1 << 14;
        const E4M6_BOSS = 1 << 15;
        const E4M8_BOSS = 1 << 16;
        /// A missile that passes through its victims.
        const RIPS = 1 << 17;
        /// Is heard everywhere when it wakes and dies.
        const LOUD = 1 << 18;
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
    pub traits: Traits,
    /// What it leaves when it dies.
    pub drops: Option<ThingKind>,
    /// Those of one group do not turn on each other.
    pub infighting_group: Option<i32>,
    /// Those of one group are not hurt by each other's missiles. Without one, its kind is its group; a negative one
    /// holds nobody. The barons' is 0, and a patch's is its number plus 1.
    pub projectile_group: Option<i32>,
    /// Those of one group are not hurt by each other's blasts.
    pub splash_group: Option<i32>,
    pub rip_sound: Option<Sound>,
    /// Its `speed` with fast monsters.
    pub fast_speed: Option<i32>,
    pub melee_range: Fixed,
    /// The colour of its blood: 0 as drawn, then grey, green, blue, yellow, black, purple, white and orange.
    pub blood_color: u8,
    /// Whether Boom draws it translucent though it lacks [`Flags::TRANSLUCENT`]. A patch that sets its flags ends that.
    pub is_translucent: bool,
}

impl ThingInfo {
    /// A kind that a patch has named, but not yet described.
    pub(super) const BLANK: Self = Self {
        name: "patched",
        editor_number: -1,
        spawn_state: StateId::NULL,
        health: 0,
        see_state: StateId::NULL,
        see_sound: None,
        reaction_time: 0,
        attack_sound: None,
        pain_state: StateId::NULL,
        pain_chance: 0,
        pain_sound: None,
        melee_state: StateId::NULL,
        missile_state: StateId::NULL,
        death_state: StateId::NULL,
        gib_state: StateId::NULL,
        death_sound: None,
        speed: 0,
        radius: Fixed(0),
        height: Fixed(0),
        mass: 0,
        damage: 0,
        active_sound: None,
        flags: Flags::empty(),
        raise_state: StateId::NULL,
        traits: Traits::empty(),
        drops: None,
        infighting_group: None,
        projectile_group: None,
        splash_group: None,
        rip_sound: None,
        fast_speed: None,
        melee_range: Fixed::from_int(64),
        blood_color: 0,
        is_translucent: false,
    };

    pub(super) fn read(row: Row, sounds: &[SoundInfo]) -> Self {
        let sound =
            |name| sounds.iter().position(|sound| sound.name == name).map(|index| Sound(index as u16 + 1));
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
            traits: Traits::from_bits_retain(row.parse()),
            drops: row.optional().map(ThingKind),
            projectile_group: row.optional(),
            fast_speed: row.optional(),
            is_translucent: row.text() == "1",
            ..Self::BLANK
        }
    }
}
