//! Which level follows which.

use crate::map::MapName;
use crate::sim::Exit;
use crate::wad::Archive;

const LAST_OF_EPISODE: u8 = 8;
const SECRET_OF_EPISODE: u8 = 9;

/// The level that comes next, and what is shown on the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextLevel {
    pub to: MapName,
    /// Whether a text screen comes first.
    pub has_story: bool,
    /// Whether the episode's map marks its secret level as visited.
    pub has_seen_secret: bool,
}

/// What the choice of the next level remembers of the levels before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(super) latest: NextLevel,
}

impl Route {
    pub fn new(start: MapName) -> Self {
        Self { latest: NextLevel { to: start.with_number(1), has_story: false, has_seen_secret: false } }
    }

    /// Chooses the level that follows an exit. `None` at the end of an episode.
    pub fn leave(&mut self, map: MapName, exit: Exit, archive: &Archive) -> Option<NextLevel> {
        // The German DOOM II has no secret levels.
        let is_secret = exit == Exit::Secret && (map.episode().is_some() || archive.lump("MAP31").is_some());
        let has_map_33 = || archive.iwad().is_bfg_edition() && archive.locate("MAP33".into()).is_some();
        let number = match (map.episode(), map.number(), is_secret) {
            (Some(_), LAST_OF_EPISODE, _) => return None,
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
            (_, number, _) => number + 1,
        };
        self.latest = NextLevel {
            to: map.with_number(number),
            has_story: matches!(
                (map, is_secret),
                (MapName::Numbered(6 | 11 | 20 | 30), _) | (MapName::Numbered(15 | 31), true)
            ),
            has_seen_secret: self.latest.has_seen_secret || map.number() == SECRET_OF_EPISODE,
        };
        Some(self.latest)
    }
}
