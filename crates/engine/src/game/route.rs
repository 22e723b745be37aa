//! Which level follows which.

use super::{Assets, Departure};
use crate::map::MapName;
use crate::sim::Exit;

const SECRET_OF_EPISODE: u8 = 9;

/// The level that comes next, and what is shown on the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextLevel {
    /// Where the game goes on, unless it ends.
    pub to: MapName,
    /// Whether the way is through a secret exit.
    pub is_secret: bool,
    /// Whether a text screen or the game's end comes first.
    pub has_story: bool,
    /// Whether the episode's map marks its secret level as visited.
    pub has_seen_secret: bool,
}

/// What a game remembers of the levels that it has finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(super) latest: NextLevel,
    /// The sum of their times, each in whole seconds.
    pub(super) total_seconds: i32,
}

impl NextLevel {
    /// The departure from `map` that leads here.
    pub fn departure(self, map: MapName, assets: &Assets) -> Departure<'_> {
        Departure { assets, map, is_secret: self.is_secret }
    }
}

impl Route {
    pub fn new(start: MapName) -> Self {
        let to = start.with_number(1);
        Self {
            latest: NextLevel { to, is_secret: false, has_story: false, has_seen_secret: false },
            total_seconds: 0,
        }
    }

    /// Chooses the level that follows an exit.
    pub fn leave(&mut self, map: MapName, exit: Exit, assets: &Assets) -> NextLevel {
        // The German DOOM II has no secret levels.
        let has_secret_levels = map.episode().is_some()
            || assets.archive.locate("MAP31".into()).is_some()
            || assets.map_info.level(map).is_some_and(|level| level.next_secret.is_some());
        let departure = Departure { assets, map, is_secret: exit == Exit::Secret && has_secret_levels };
        let to = departure.named_destination().unwrap_or_else(|| self.usual_destination(departure));
        let has_seen_secret = self.latest.has_seen_secret || map.number() == SECRET_OF_EPISODE;
        self.latest = NextLevel {
            to,
            is_secret: departure.is_secret,
            has_story: departure.story().is_some() || departure.game_end().is_some(),
            has_seen_secret: has_seen_secret && to.episode() == map.episode(),
        };
        self.latest
    }

    fn usual_destination(&self, Departure { assets, map, is_secret }: Departure) -> MapName {
        let archive = &assets.archive;
        let has_map_33 = || archive.iwad().is_bfg_edition() && archive.locate("MAP33".into()).is_some();
        map.with_number(match (map.episode(), map.number(), is_secret) {
            (Some(_), _, true) => SECRET_OF_EPISODE,
            (Some(1), SECRET_OF_EPISODE, _) => 4,
            (Some(2), SECRET_OF_EPISODE, _) => 6,
            (Some(3), SECRET_OF_EPISODE, _) => 7,
            (Some(_), SECRET_OF_EPISODE, _) => 3,
            // The BFG Edition has a third secret level.
            (None, 2, true) if has_map_33() => 33,
            (None, 33, _) if has_map_33() => 3,
            (None, 15, true) => 31,
            (None, 31, true) => 32,
            // The original sets no destination for these, so the last one stands.
            (None, _, true) => self.latest.to.number(),
            (None, 31 | 32, _) => 16,
            (_, number, _) => number.wrapping_add(1),
        })
    }
}
