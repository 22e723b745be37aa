//! The names of maps.

use std::fmt;
use std::str::FromStr;

use crate::wad::LumpName;

/// The name of a map. Its numbers go from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MapName {
    /// `ExMy`, as in DOOM.
    Episode { episode: u8, map: u8 },
    /// `MAPxx`, as in DOOM II.
    Numbered(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a map name such as E1M1 or MAP01")]
pub struct BadMapName(String);

impl MapName {
    pub fn episode(self) -> Option<u8> {
        match self {
            Self::Episode { episode, .. } => Some(episode),
            Self::Numbered(_) => None,
        }
    }

    /// The number within the episode, or within the game when it has no episodes.
    pub fn number(self) -> u8 {
        match self {
            Self::Episode { map, .. } | Self::Numbered(map) => map,
        }
    }

    /// Another map of the same episode.
    pub fn with_number(self, map: u8) -> Self {
        self.episode().map_or(Self::Numbered(map), |episode| Self::Episode { episode, map })
    }
}

impl Default for MapName {
    fn default() -> Self {
        Self::Episode { episode: 1, map: 1 }
    }
}

impl fmt::Display for MapName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Episode { episode, map } => write!(f, "E{episode}M{map}"),
            Self::Numbered(map) => write!(f, "MAP{map:02}"),
        }
    }
}

impl FromStr for MapName {
    type Err = BadMapName;

    fn from_str(text: &str) -> Result<Self, BadMapName> {
        let upper = text.trim().to_ascii_uppercase();
        let name = || match upper.strip_prefix("MAP") {
            Some(number) => Some(Self::Numbered(number.parse().ok()?)),
            None => {
                let (episode, map) = upper.strip_prefix('E')?.split_once('M')?;
                Some(Self::Episode { episode: episode.parse().ok()?, map: map.parse().ok()? })
            }
        };
        // MAP1 and E01M1 would stand for lumps of other names.
        name().filter(|name| name.to_string() == upper).ok_or_else(|| BadMapName(text.into()))
    }
}

impl From<MapName> for LumpName {
    fn from(name: MapName) -> Self {
        name.to_string().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_any_case_and_prints_capitals() {
        assert_eq!("e2m9".parse::<MapName>().unwrap().to_string(), "E2M9");
        assert_eq!("Map07".parse(), Ok(MapName::Numbered(7)));
        assert!("MAP7x".parse::<MapName>().is_err());
    }

    #[test]
    fn numbers_may_go_beyond_the_usual_ones() {
        for name in ["MAP100", "MAP255", "MAP00", "E1M10", "E10M1", "E1M0", "E255M255"] {
            assert_eq!(name.parse::<MapName>().unwrap().to_string(), name);
        }
        for name in ["MAP1", "MAP001", "MAP256", "MAP+1", "E01M1", "E1M", "EM1"] {
            assert!(name.parse::<MapName>().is_err(), "{name}");
        }
    }
}
