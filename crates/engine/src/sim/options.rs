use serde::{Deserialize, Serialize};
use strum::FromRepr;

use crate::map::ThingFlags;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, FromRepr,
)]
#[repr(u8)]
pub enum Skill {
    /// As `Easy`, with half the damage and twice the ammo.
    Gentle,
    Easy,
    #[default]
    Medium,
    Hard,
    /// As `Hard`, with fast monsters that come back, and twice the ammo.
    Nightmare,
}

impl Skill {
    /// From 1 to 5, as players count.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::from_repr(number.checked_sub(1)?)
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The flag of the things that appear at this skill.
    pub fn thing_flag(self) -> ThingFlags {
        match self {
            Self::Gentle | Self::Easy => ThingFlags::EASY,
            Self::Medium => ThingFlags::MEDIUM,
            Self::Hard | Self::Nightmare => ThingFlags::HARD,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deathmatch {
    WeaponsStay,
    ItemsReturn,
}

/// What is chosen when a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredOptions", into = "StoredOptions")]
pub struct Options {
    pub skill: Skill,
    pub fast: bool,
    pub respawn: bool,
    pub no_monsters: bool,
    #[doc(alias = "netgame")]
    pub is_multiplayer: bool,
    /// The things of a game for several players appear for a player alone too.
    pub coop_spawns: bool,
    pub deathmatch: Option<Deathmatch>,
}

/// [`Options`] as saves hold them: skill, fast, respawn, no monsters, flags and deathmatch.
#[derive(Serialize, Deserialize)]
struct StoredOptions(Skill, bool, bool, bool, u8, Option<Deathmatch>);

const MULTIPLAYER_FLAG: u8 = 1;
const COOP_SPAWNS_FLAG: u8 = 1 << 1;

impl From<Options> for StoredOptions {
    fn from(options: Options) -> Self {
        let Options { skill, fast, respawn, no_monsters, is_multiplayer, coop_spawns, deathmatch } = options;
        let flags =
            (u8::from(is_multiplayer) * MULTIPLAYER_FLAG) | (u8::from(coop_spawns) * COOP_SPAWNS_FLAG);
        Self(skill, fast, respawn, no_monsters, flags, deathmatch)
    }
}

impl From<StoredOptions> for Options {
    fn from(StoredOptions(skill, fast, respawn, no_monsters, flags, deathmatch): StoredOptions) -> Self {
        let (is_multiplayer, coop_spawns) = (flags & MULTIPLAYER_FLAG != 0, flags & COOP_SPAWNS_FLAG != 0);
        Self { skill, fast, respawn, no_monsters, is_multiplayer, coop_spawns, deathmatch }
    }
}

impl Options {
    pub fn monsters_are_fast(&self) -> bool {
        self.fast || self.skill == Skill::Nightmare
    }

    pub fn monsters_respawn(&self) -> bool {
        self.respawn || self.skill == Skill::Nightmare
    }
}
