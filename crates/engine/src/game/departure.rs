//! What an exit leads to: a tally, a text, the end of the game. `UMAPINFO` decides, and else the original's rules.

use super::{Assets, GameEnd, LevelInfo, Override};
use crate::info::Edition;
use crate::map::MapName;
use crate::sim::Compatibility;

const LAST_OF_EPISODE: u8 = 8;
const LAST_MAP: MapName = MapName::Numbered(30);

/// A level that is left, and by which exit.
#[derive(Clone, Copy)]
pub struct Departure<'a> {
    pub assets: &'a Assets,
    pub map: MapName,
    pub is_secret: bool,
}

/// The text that follows a level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Story<'a> {
    /// The one that the original has here.
    Usual,
    Own(&'a str),
}

impl<'a> Departure<'a> {
    /// The level's entry in `UMAPINFO`.
    pub fn entry(self) -> Option<&'a LevelInfo> {
        self.assets.map_info.level(self.map)
    }

    /// What is shown at the end, if the game ends here. It is never [`GameEnd::OfEpisode`].
    pub fn game_end(self) -> Option<GameEnd> {
        let end = match self.entry() {
            Some(entry) if self.escapes_end(entry) => return None,
            entry => entry.map_or(Override::Usual, |entry| entry.end),
        };
        match end {
            Override::Set(GameEnd::OfEpisode) => Some(self.end_of_episode()),
            Override::Set(end) => Some(end),
            Override::Usual if self.is_usually_last() && self.named_destination().is_none() => {
                Some(self.end_of_episode())
            }
            Override::Usual | Override::Cleared => None,
        }
    }

    /// Whether the tally leads straight to a text or an ending, without the screen that names the next level.
    pub fn skips_entering(self) -> bool {
        let has_end_key = self.entry().is_some_and(|entry| entry.end != Override::Usual);
        self.map.episode().is_some() && (has_end_key || self.game_end().is_some())
    }

    /// Whether a par time belongs on the tally. The original shows none after the third episode.
    pub fn shows_par(self, level: Compatibility) -> bool {
        self.map.episode().is_none_or(|episode| episode <= 3) || !self.follows_original(level)
    }

    /// The level that the entry names for this exit.
    pub(super) fn named_destination(self) -> Option<MapName> {
        let entry = self.entry()?;
        if self.is_secret { entry.next_secret.or(entry.next) } else { entry.next }
    }

    pub(super) fn has_tally(self, level: Compatibility) -> bool {
        match self.entry() {
            Some(entry) => !(entry.skips_tally && matches!(entry.end, Override::Set(_))),
            None => !(self.ends_episode() && level == Compatibility::Vanilla),
        }
    }

    pub(super) fn story(self) -> Option<Story<'a>> {
        let has_usual = match self.map {
            MapName::Numbered(15 | 31) => self.is_secret,
            MapName::Numbered(number) => matches!(number, 6 | 11 | 20 | 30),
            MapName::Episode { episode, .. } => self.ends_episode() && (1..=4).contains(&episode),
        };
        // The last text of an episode goes with its end, wherever the entry puts that.
        let ends_as_usual = self.entry().is_some_and(|entry| entry.end == Override::Set(GameEnd::OfEpisode))
            && self.map.episode().is_some_and(|episode| (1..=4).contains(&episode));
        match self.own_text() {
            Override::Set(text) => Some(Story::Own(text)),
            Override::Cleared => None,
            Override::Usual => {
                (has_usual || ends_as_usual && self.game_end().is_some()).then_some(Story::Usual)
            }
        }
    }

    /// Whether the finale begins a tic after the tally has ended, as Boom's endings do. Its texts begin at once.
    pub(super) fn is_finale_late(self) -> bool {
        let has_own_end = self.entry().is_some_and(|entry| matches!(entry.end, Override::Set(_)));
        *self.own_text() == Override::Usual && (self.ends_episode() || has_own_end && !self.is_secret)
    }

    /// The par time that the tally counts up to, or 0.
    ///
    /// Its length affects sync, so a demo gets the one that its engine had, even where that is a mistake.
    pub(super) fn par_seconds(self, level: Compatibility, is_demo: bool) -> i32 {
        let Self { assets: Assets { info, .. }, map, .. } = self;
        let own = self.entry().and_then(|entry| entry.par_seconds);
        if self.named_destination().is_some() && is_demo {
            return own.unwrap_or(0);
        }
        let uses_patch = !is_demo || level > Compatibility::Vanilla;
        let usual = if uses_patch { info.patched_par_seconds(map) } else { info.par_seconds(map) };
        let later = if self.follows_original(level) {
            // The fourth episode has none, and the original finds that of DOOM II's next map past its table's end.
            map.episode().and_then(|_| info.par_seconds(MapName::Numbered(map.number().saturating_add(1))))
        } else {
            later_par_seconds(map)
        };
        if is_demo { usual.or(later) } else { own.or(usual).or(later) }.unwrap_or(0)
    }

    /// What usually ends this map's episode.
    pub(super) fn end_of_episode(self) -> GameEnd {
        let picture = match self.map.episode() {
            None => return GameEnd::Cast,
            Some(1) if self.assets.edition < Edition::Ultimate => "HELP2",
            Some(2) => "VICTORY2",
            Some(3) => return GameEnd::Panorama,
            Some(4) => "ENDPIC",
            Some(_) => "CREDIT",
        };
        GameEnd::Picture(picture.into())
    }

    fn own_text(self) -> &'a Override<String> {
        match self.entry() {
            Some(entry) if self.is_secret => &entry.secret_text,
            Some(entry) => &entry.text,
            None => &Override::Usual,
        }
    }

    /// Whether this is a secret exit with a destination, which goes on past the end that the ordinary exit leads to.
    fn escapes_end(self, entry: &LevelInfo) -> bool {
        let has_text = matches!(entry.secret_text, Override::Set(_));
        self.is_secret && entry.next_secret.is_some() && !has_text && !entry.skips_tally
    }

    /// Whether the original's own rules apply. It knows no `UMAPINFO`, so a level with an entry has those of Boom's heirs.
    fn follows_original(self, level: Compatibility) -> bool {
        level == Compatibility::Vanilla && self.entry().is_none()
    }

    fn ends_episode(self) -> bool {
        self.map.episode().is_some() && self.map.number() == LAST_OF_EPISODE
    }

    fn is_usually_last(self) -> bool {
        self.ends_episode() || self.map == LAST_MAP
    }
}

/// The par times that later engines added.
fn later_par_seconds(map: MapName) -> Option<i32> {
    const FOURTH_EPISODE: [i32; 9] = [165, 255, 135, 150, 180, 390, 135, 360, 180];
    match map {
        MapName::Episode { episode: 4, map } => FOURTH_EPISODE.get(usize::from(map).checked_sub(1)?).copied(),
        _ => None,
    }
}
