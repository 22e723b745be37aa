//! What the `UMAPINFO` and `MUSINFO` lumps say of a game's levels.

mod musinfo;
mod tokens;
mod umapinfo;

use std::collections::BTreeMap;

use crate::info::Info;
use crate::map::MapName;
use crate::sim::BossAction;
use crate::wad::{LumpName, WadFile, decode_text};

/// The limit on one lump. Those of the longest campaigns have about 30 KB.
const MAX_LUMP_BYTES: usize = 1 << 20;

/// The levels that a set of WADs describes, and the episodes that they begin.
#[derive(Clone, Debug, Default)]
pub struct MapInfo {
    levels: BTreeMap<MapName, LevelInfo>,
    /// The songs that each map's music changers stand for, by their numbers.
    songs: BTreeMap<MapName, Vec<(u8, LumpName)>>,
    /// The episodes that are added to the menu.
    pub episodes: Vec<Episode>,
    /// Whether the IWAD's own episodes are taken off the menu.
    pub clears_episodes: bool,
    /// What could not be read: at most one line for each lump, starting with the name of its file.
    pub notices: Vec<String>,
}

/// One map's entry in `UMAPINFO`. Whatever it leaves out is as usual.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelInfo {
    pub name: Option<String>,
    /// What comes before the name. It is usually the map's lump name.
    pub label: Override<String>,
    pub author: Option<String>,
    /// The graphic of its name on the tally.
    pub name_picture: Option<LumpName>,
    /// The backdrop of its tally.
    pub exit_picture: Option<LumpName>,
    /// The backdrop on the way to it.
    pub enter_picture: Option<LumpName>,
    pub sky: Option<LumpName>,
    pub music: Option<LumpName>,
    pub next: Option<MapName>,
    pub next_secret: Option<MapName>,
    pub par_seconds: Option<i32>,
    /// The text screen after its ordinary exit.
    pub text: Override<String>,
    /// The text screen after its secret exit.
    pub secret_text: Override<String>,
    /// The flat or the picture behind those texts.
    pub text_backdrop: Option<LumpName>,
    pub text_music: Option<LumpName>,
    pub end: Override<GameEnd>,
    /// Whether the game ends without a tally, if it ends here.
    pub skips_tally: bool,
    /// What the deaths of monsters do, in place of what they usually do on this map.
    pub boss_actions: Option<Vec<BossAction>>,
}

/// A setting that an entry may leave alone, clear or replace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Override<T> {
    #[default]
    Usual,
    Cleared,
    Set(T),
}

/// What is shown when a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnd {
    /// Whatever usually ends the map's episode, or DOOM II.
    OfEpisode,
    Picture(LumpName),
    /// The scrolling picture of the third episode.
    Panorama,
    /// The parade of monsters.
    Cast,
}

/// An item of the menu's list of episodes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Episode {
    pub first_map: MapName,
    /// The graphic of its name.
    pub picture: LumpName,
    pub name: String,
}

/// A mistake in a lump.
struct Mistake {
    line: u32,
    problem: String,
}

type Reader = fn(&mut MapInfo, &str, &Info) -> Vec<Mistake>;

impl MapInfo {
    /// Reads the lumps of each file in turn. A later entry for a map replaces an earlier one.
    pub fn read(files: &[WadFile], info: &Info) -> Self {
        let readers: [(&str, Reader); 2] = [("UMAPINFO", umapinfo::read), ("MUSINFO", musinfo::read)];
        let mut map_info = Self::default();
        for wad in files {
            for (name, read) in readers {
                let Some(lump) = wad.find(name) else { continue };
                let problem = if lump.data.len() > MAX_LUMP_BYTES {
                    Some(format!("is larger than the limit of {} MB, and is ignored", MAX_LUMP_BYTES >> 20))
                } else {
                    summary(&read(&mut map_info, &decode_text(lump.data), info))
                };
                map_info.notices.extend(problem.map(|problem| lump.broken(problem).to_string()));
            }
        }
        map_info
    }

    /// A map's entry in `UMAPINFO`.
    pub fn level(&self, map: MapName) -> Option<&LevelInfo> {
        self.levels.get(&map)
    }

    pub(super) fn level_mut(&mut self, map: MapName) -> Option<&mut LevelInfo> {
        self.levels.get_mut(&map)
    }

    /// Every entry, in the order of the maps' names.
    pub fn levels(&self) -> impl Iterator<Item = (MapName, &LevelInfo)> {
        self.levels.iter().map(|(&map, level)| (map, level))
    }

    /// A map's name with its label, such as `MAP01: Landing`, if its entry gives it one.
    pub fn title(&self, map: MapName) -> Option<String> {
        let level = self.level(map)?;
        let name = level.name.as_ref()?;
        Some(match &level.label {
            Override::Usual => format!("{map}: {name}"),
            Override::Cleared => name.clone(),
            Override::Set(label) => format!("{label}: {name}"),
        })
    }

    /// The number of each of a map's music changers that has a song, with that song.
    pub fn changer_songs(&self, map: MapName) -> &[(u8, LumpName)] {
        self.songs.get(&map).map_or(&[], Vec::as_slice)
    }

    /// The songs that are named for a map, its music changers and its text screen.
    pub fn songs_of(&self, map: MapName) -> impl Iterator<Item = LumpName> {
        let own = self.level(map).map_or([None; 2], |level| [level.music, level.text_music]);
        own.into_iter().flatten().chain(self.changer_songs(map).iter().map(|&(_, song)| song))
    }

    /// The songs that are named for any map.
    pub fn songs(&self) -> impl Iterator<Item = LumpName> {
        self.levels.keys().chain(self.songs.keys()).flat_map(|&map| self.songs_of(map))
    }
}

impl LevelInfo {
    /// The graphics that it names for the screens before and after its map.
    pub fn pictures(&self) -> impl Iterator<Item = LumpName> + use<> {
        let end = if let Override::Set(GameEnd::Picture(picture)) = self.end { Some(picture) } else { None };
        [self.name_picture, self.enter_picture, self.exit_picture, self.text_backdrop, end]
            .into_iter()
            .flatten()
    }
}

/// Describes the first mistake, and counts the others.
fn summary(mistakes: &[Mistake]) -> Option<String> {
    let (Mistake { line, problem }, others) = mistakes.split_first()?;
    Some(match others.len() {
        0 => format!("has a mistake in line {line}: {problem}"),
        more => format!("has {} mistakes, the first in line {line}: {problem}", more + 1),
    })
}
