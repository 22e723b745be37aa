//! The keys that a line asks for.

use crate::info::Sound;
use crate::sim::{Compatibility, Event, Key, PlayerId, Simulation, Source};

/// The colour of the key that a door needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Blue,
    Yellow,
    Red,
}

impl Lock {
    const ALL: [Self; 3] = [Self::Blue, Self::Yellow, Self::Red];

    fn keys(self) -> [Key; 2] {
        match self {
            Self::Blue => [Key::BlueCard, Key::BlueSkull],
            Self::Yellow => [Key::YellowCard, Key::YellowSkull],
            Self::Red => [Key::RedCard, Key::RedSkull],
        }
    }
}

/// What opens a locked line. All but the first are Boom's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// The card or the skull.
    OfColor(Lock),
    Exactly(Key),
    Any,
    EachColor,
    AllSix,
}

impl Keys {
    pub fn lock(self) -> Option<Lock> {
        match self {
            Self::OfColor(lock) => Some(lock),
            Self::Exactly(key) => Lock::ALL.into_iter().find(|lock| lock.keys().contains(&key)),
            _ => None,
        }
    }

    /// The mnemonic of the message for a player who lacks them.
    fn message(self, is_door: bool) -> &'static str {
        match self {
            Self::OfColor(lock) if is_door => ["PD_BLUEK", "PD_YELLOWK", "PD_REDK"][lock as usize],
            Self::OfColor(lock) => ["PD_BLUEO", "PD_YELLOWO", "PD_REDO"][lock as usize],
            Self::Exactly(key) => {
                ["PD_BLUEC", "PD_YELLOWC", "PD_REDC", "PD_BLUES", "PD_YELLOWS", "PD_REDS"][key as usize]
            }
            Self::Any => "PD_ANY",
            Self::EachColor => "PD_ALL3",
            Self::AllSix => "PD_ALL6",
        }
    }
}

impl Simulation<'_> {
    /// Whether a player has the keys. If not, he is told which he needs.
    pub(super) fn unlocks(&mut self, player: PlayerId, keys: Keys, is_door: bool) -> bool {
        let held = self[player].keys;
        let has_color = |lock: Lock| lock.keys().into_iter().any(|key| held[key]);
        let has_keys = match keys {
            Keys::OfColor(lock) => has_color(lock),
            Keys::Exactly(key) => held[key],
            Keys::Any => Lock::ALL.into_iter().any(has_color),
            // MBF has its test of the yellow skull the wrong way round.
            Keys::EachColor if self.level() == Compatibility::Mbf => {
                has_color(Lock::Blue)
                    && has_color(Lock::Red)
                    && (held[Key::YellowCard] || !held[Key::YellowSkull])
            }
            Keys::EachColor => Lock::ALL.into_iter().all(has_color),
            Keys::AllSix => held.values().all(|&is_held| is_held),
        };
        if !has_keys {
            self.push_event(Event::Message(player, keys.message(is_door)));
            self.play(
                Sound::GRUNT,
                if self.level() == Compatibility::Vanilla {
                    Source::Everywhere
                } else {
                    Source::Object(self[player].body)
                },
            );
        }
        has_keys
    }
}
