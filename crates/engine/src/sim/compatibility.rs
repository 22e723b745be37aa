//! The sets of rules that a game can be played under: the original's, and those of three later engines.

use std::fmt;
use std::str::FromStr;

use bitflags::bitflags;

/// A compatibility level. Each has all that the ones before it have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Compatibility {
    /// DOOM v1.9.
    #[default]
    Vanilla,
    /// Boom 2.02, which is level 9.
    Boom,
    /// Marine's Best Friend, which is level 11.
    Mbf,
    /// MBF21, which is level 21.
    Mbf21,
}

/// A text that names no [`Compatibility`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a compatibility level: use vanilla (2), boom (9), mbf (11) or mbf21 (21)")]
pub struct BadCompatibility(String);

impl Compatibility {
    /// Its name in a `COMPLVL` lump, a link and an attribute.
    pub fn name(self) -> &'static str {
        ["vanilla", "boom", "mbf", "mbf21"][self as usize]
    }

    /// The number that other engines know it by.
    pub fn number(self) -> u8 {
        [2, 9, 11, 21][self as usize]
    }
}

impl fmt::Display for Compatibility {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["v1.9", "Boom", "MBF", "MBF21"][*self as usize])
    }
}

impl FromStr for Compatibility {
    type Err = BadCompatibility;

    /// Reads a name or a number. Other engines number v1.9 from 2 to 4, by its IWAD.
    fn from_str(text: &str) -> Result<Self, BadCompatibility> {
        match &*text.trim().to_ascii_lowercase() {
            "vanilla" | "v1.9" | "1.9" | "2" | "3" | "4" => Ok(Self::Vanilla),
            "boom" | "9" => Ok(Self::Boom),
            "mbf" | "11" => Ok(Self::Mbf),
            "mbf21" | "21" => Ok(Self::Mbf21),
            _ => Err(BadCompatibility(text.into())),
        }
    }
}

bitflags! {
    /// The rules that can be switched within a level.
    ///
    /// The low bits are the `comp_` flags, in the order of a demo's header. Most of them bring back a rule of v1.9.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u64 {
        const TELEFRAGS_ON_MAP30 = 1;
        const OLD_LEDGES = 1 << 1;
        const GHOSTS = 1 << 2;
        const SOUL_LIMIT = 1 << 3;
        const SOULS_THROUGH_WALLS = 1 << 4;
        const OLD_FAST_DOORS = 1 << 5;
        const NO_DOOR_LIGHT = 1 << 6;
        const OLD_NEIGHBOURS = 1 << 7;
        const WEAK_GOD_MODE = 1 << 8;
        const NO_TORQUE = 1 << 9;
        const OLD_FLOORS = 1 << 10;
        const SKY_IGNORES_COLORMAP = 1 << 11;
        const KEEPS_TARGET = 1 << 12;
        const STUCK_AT_DOORS = 1 << 13;
        const LEAVES_LIFTS = 1 << 14;
        const DEAD_PLAYERS_EXIT = 1 << 15;
        const OLD_STAIRS = 1 << 16;
        const CHEATS_RUN_OUT = 1 << 17;
        const ZERO_TAGS = 1 << 18;
        const RESPAWNS_AT_ORIGIN = 1 << 19;
        const OLD_SOUL_BOUNCE = 1 << 20;
        const LEDGES_BLOCK_PUSHES = 1 << 21;
        const SPAWN_KEEPS_SIDE = 1 << 22;
        const CARRIED_DOLLS_STOP = 1 << 23;
        const RESERVED_LINE_FLAG = 1 << 24;

        const MONSTERS_REMEMBER = 1 << 32;
        const FRICTION = 1 << 33;
        const RECOIL = 1 << 34;
        const PUSHERS = 1 << 35;
        const BOBBING = 1 << 36;
        /// Each cause of chance has a generator of its own.
        const DEMO_INSURANCE = 1 << 37;
        const INFIGHTING = 1 << 38;
        const BACKING_AWAY = 1 << 39;
        const AVOIDS_CRUSHERS = 1 << 40;
        const MONSTER_FRICTION = 1 << 41;
        const HELPS_FRIENDS = 1 << 42;
        const DOG_JUMPING = 1 << 43;
        /// Monsters use steep stairs.
        const MONKEYS = 1 << 44;
    }
}

/// What a feature is at one level.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Never,
    Always,
    /// Off, unless a demo's header or an `OPTIONS` lump says otherwise.
    Off,
    On,
}

/// Each feature's name in an `OPTIONS` lump, and its setting at each level.
#[rustfmt::skip]
const SETTINGS: &[(&str, Features, [Setting; 4])] = {
    use Setting::*;
    &[
        //                                                          v1.9    Boom    MBF     MBF21
        ("comp_telefrag",         Features::TELEFRAGS_ON_MAP30,    [Always, Always, Off,    Off]),
        ("comp_dropoff",          Features::OLD_LEDGES,            [Always, Always, Off,    Off]),
        ("comp_vile",             Features::GHOSTS,                [Always, Never,  Off,    Off]),
        ("comp_pain",             Features::SOUL_LIMIT,            [Always, Never,  Off,    Off]),
        ("comp_skull",            Features::SOULS_THROUGH_WALLS,   [Always, Never,  Off,    Off]),
        ("comp_blazing",          Features::OLD_FAST_DOORS,        [Always, Never,  Off,    Off]),
        ("comp_doorlight",        Features::NO_DOOR_LIGHT,         [Always, Never,  Off,    Off]),
        ("comp_model",            Features::OLD_NEIGHBOURS,        [Always, Never,  Off,    Off]),
        ("comp_god",              Features::WEAK_GOD_MODE,         [Always, Never,  Off,    Off]),
        ("comp_falloff",          Features::NO_TORQUE,             [Always, Always, Off,    Off]),
        ("comp_floors",           Features::OLD_FLOORS,            [Always, Never,  Off,    Off]),
        ("comp_skymap",           Features::SKY_IGNORES_COLORMAP,  [Always, Always, Off,    Off]),
        ("comp_pursuit",          Features::KEEPS_TARGET,          [Always, Always, Off,    On]),
        ("comp_doorstuck",        Features::STUCK_AT_DOORS,        [Always, Never,  Off,    Off]),
        ("comp_staylift",         Features::LEAVES_LIFTS,          [Always, Always, Off,    Off]),
        ("comp_zombie",           Features::DEAD_PLAYERS_EXIT,     [Always, Always, On,     On]),
        ("comp_stairs",           Features::OLD_STAIRS,            [Always, Never,  Off,    Off]),
        ("comp_infcheat",         Features::CHEATS_RUN_OUT,        [Always, Always, Off,    Off]),
        ("comp_zerotags",         Features::ZERO_TAGS,             [Always, Never,  Off,    Off]),
        ("comp_respawn",          Features::RESPAWNS_AT_ORIGIN,    [Always, Always, Always, Off]),
        ("comp_soul",             Features::OLD_SOUL_BOUNCE,       [Always, Always, Always, Off]),
        ("comp_ledgeblock",       Features::LEDGES_BLOCK_PUSHES,   [Always, Never,  Never,  On]),
        ("comp_friendlyspawn",    Features::SPAWN_KEEPS_SIDE,      [Always, Always, Always, On]),
        ("comp_voodooscroller",   Features::CARRIED_DOLLS_STOP,    [Always, Always, Always, Off]),
        ("comp_reservedlineflag", Features::RESERVED_LINE_FLAG,    [Always, Always, Always, On]),
        ("monsters_remember",     Features::MONSTERS_REMEMBER,     [Never,  On,     On,     On]),
        ("variable_friction",     Features::FRICTION,              [Never,  On,     On,     Always]),
        ("weapon_recoil",         Features::RECOIL,                [Never,  Off,    Off,    Off]),
        ("allow_pushers",         Features::PUSHERS,               [Never,  On,     On,     Always]),
        ("player_bobbing",        Features::BOBBING,               [Always, On,     On,     On]),
        ("demo_insurance",        Features::DEMO_INSURANCE,        [Never,  Off,    Off,    Never]),
        ("monster_infighting",    Features::INFIGHTING,            [Always, Always, On,     On]),
        ("monster_backing",       Features::BACKING_AWAY,          [Never,  Never,  Off,    Off]),
        ("monster_avoid_hazards", Features::AVOIDS_CRUSHERS,       [Never,  Never,  On,     On]),
        ("monster_friction",      Features::MONSTER_FRICTION,      [Never,  Never,  On,     On]),
        ("help_friends",          Features::HELPS_FRIENDS,         [Never,  Never,  Off,    Off]),
        ("dog_jumping",           Features::DOG_JUMPING,           [Never,  Never,  On,     On]),
        ("monkeys",               Features::MONKEYS,               [Never,  Never,  Off,    Off]),
    ]
};

const MAX_HELPERS: i32 = 3;
const MAX_FRIEND_DISTANCE: i32 = 999;

/// A compatibility level with all its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruleset {
    pub level: Compatibility,
    pub features: Features,
    /// Where the random numbers start. Those of v1.9 always start alike.
    pub seed: u32,
    /// How many dogs join a player who is alone.
    pub helpers: u8,
    /// How far friends keep from each other, in map units.
    pub friend_distance: u16,
}

impl Ruleset {
    /// A level with its default options.
    pub fn of(level: Compatibility) -> Self {
        let mut features = Features::empty();
        for &(_, feature, settings) in SETTINGS {
            features.set(feature, matches!(settings[level as usize], Setting::Always | Setting::On));
        }
        let friend_distance = if level >= Compatibility::Mbf { 128 } else { 0 };
        Self { level, features, seed: 1993, helpers: 0, friend_distance }
    }

    pub fn has(&self, feature: Features) -> bool {
        self.features.contains(feature)
    }

    /// Switches a feature, unless the level has no such choice.
    pub fn set(&mut self, feature: Features, is_on: bool) {
        let is_choice =
            |settings: &[Setting; 4]| matches!(settings[self.level as usize], Setting::On | Setting::Off);
        if SETTINGS.iter().any(|(_, other, settings)| *other == feature && is_choice(settings)) {
            self.features.set(feature, is_on);
        }
    }

    /// Applies a line of an `OPTIONS` lump, and returns whether the name is known. The name is in lower case.
    pub fn set_option(&mut self, name: &str, value: i32) -> bool {
        match (name, SETTINGS.iter().find(|(other, ..)| *other == name)) {
            (_, Some(&(_, feature, _))) => self.set(feature, value != 0),
            ("player_helpers" | "friend_distance", _) if self.level < Compatibility::Mbf => {}
            ("player_helpers", _) => self.helpers = value.clamp(0, MAX_HELPERS) as u8,
            ("friend_distance", _) => self.friend_distance = value.clamp(0, MAX_FRIEND_DISTANCE) as u16,
            _ => return false,
        }
        true
    }
}

impl Default for Ruleset {
    fn default() -> Self {
        Self::of(Compatibility::Vanilla)
    }
}
