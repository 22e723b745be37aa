//! The episodes that the menu offers.

use super::{Assets, Episode};
use crate::info::Edition;
use crate::map::MapName;

/// How many episodes an IWAD can have.
const IWAD_EPISODES: u8 = 4;

impl Assets {
    /// The episodes whose maps the WADs have: the usual ones, then those that `UMAPINFO` adds.
    pub fn episodes(&self) -> Vec<Episode> {
        let own = &self.map_info.episodes;
        let has_usual = self.edition != Edition::Doom2 && !self.map_info.clears_episodes;
        let mut episodes = Vec::new();
        for number in if has_usual { 1..10 } else { 0..0 } {
            let first_map = MapName::Episode { episode: number, map: 1 };
            let is_described = own.iter().any(|episode| episode.first_map.episode() == Some(number));
            if number <= IWAD_EPISODES || !is_described {
                let picture = format!("M_EPI{number}").into();
                episodes.push(Episode { first_map, picture, name: format!("Episode {number}") });
            }
        }
        for episode in own {
            match episodes.iter_mut().find(|usual| usual.first_map == episode.first_map) {
                Some(usual) => usual.clone_from(episode),
                None => episodes.push(episode.clone()),
            }
        }
        let playable =
            |episode: Episode| Some(Episode { first_map: self.start_from(episode.first_map)?, ..episode });
        episodes.into_iter().filter_map(playable).collect()
    }

    /// Where a new game starts, unless the player has episodes to choose from.
    pub fn only_start(&self) -> Option<MapName> {
        match &self.episodes()[..] {
            // A pack may leave the first maps out.
            [] => Some(self.start_from(self.first_map()).unwrap_or(self.first_map())),
            [only] if !self.map_info.episodes.is_empty() => Some(only.first_map),
            _ => None,
        }
    }

    /// The start of the first episode that `UMAPINFO` describes and a PWAD brings.
    pub fn first_added_episode(&self) -> Option<MapName> {
        let mut starts = self.map_info.episodes.iter().map(|episode| episode.first_map);
        starts.find(|&map| self.archive.locate(map.into()).is_some_and(|marker| marker.file > 0))
    }
}
