//! The options that a game starts with.

use strum::FromRepr;

use super::Ruleset;
use crate::map::ThingFlags;

/// The difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, FromRepr)]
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
    /// The skill with a number from 1 to 5, as players count.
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

/// The two sets of rules for a deathmatch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deathmatch {
    WeaponsStay,
    ItemsReturn,
}

/// What is chosen when a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub skill: Skill,
    pub fast: bool,
    pub respawn: bool,
    pub no_monsters: bool,
    #[doc(alias = "netgame")]
    pub is_multiplayer: bool,
    /// Whether the things of a game for several players appear for a player alone too.
    pub coop_spawns: bool,
    pub deathmatch: Option<Deathmatch>,
    pub rules: Ruleset,
}

impl Options {
    pub fn monsters_are_fast(&self) -> bool {
        self.fast || self.skill == Skill::Nightmare
    }

    pub fn monsters_respawn(&self) -> bool {
        self.respawn || self.skill == Skill::Nightmare
    }
}
