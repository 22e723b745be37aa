//! The three views, and the cameras that two of them offer.

use std::fmt;
use std::str::FromStr;

/// Where the game is seen from. A view never changes the game itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum View {
    /// Through the player's eyes.
    #[default]
    First,
    /// From behind and above the player.
    Follow,
    /// From anywhere in or above the map.
    Spectator,
}

impl View {
    pub const ALL: [Self; 3] = [Self::First, Self::Follow, Self::Spectator];

    fn name(self) -> &'static str {
        ["first", "follow", "spectator"][self as usize]
    }
}

/// `first`, `follow` or `spectator`.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads what [`Display`](fmt::Display) writes, in any letter case.
impl FromStr for View {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let view = Self::ALL.into_iter().find(|view| view.name().eq_ignore_ascii_case(text));
        view.ok_or_else(|| format!("{text:?} is not first, follow or spectator"))
    }
}

/// How a camera outside the player moves. Each mode belongs to one [`View`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum CameraMode {
    /// Follows from above, and shows where the player is heading and what he aims at.
    Overhead,
    /// Follows inside the level, over the player's shoulder.
    Chase,
    /// Looks down on the map, and stays where it is put.
    Map,
    /// Keeps the player and what threatens him in the picture, without turning.
    Track,
    /// Circles slowly round the player, or round what the camera looked at.
    Orbit,
    /// Flies freely, down into the level too.
    Fly,
}

impl CameraMode {
    /// All modes, with those of one view together.
    pub const ALL: [Self; 6] = [Self::Overhead, Self::Chase, Self::Map, Self::Track, Self::Orbit, Self::Fly];

    /// The view that it belongs to.
    pub fn view(self) -> View {
        match self {
            Self::Overhead | Self::Chase => View::Follow,
            Self::Map | Self::Track | Self::Orbit | Self::Fly => View::Spectator,
        }
    }
}
