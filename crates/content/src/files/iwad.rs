//! Finds the IWAD that a set's maps need.

use doom_engine::game::{Fingerprint, WadSet};
use doom_engine::info::{Edition, PatchText};
use doom_engine::map::MapName;
use doom_engine::wad::{Archive, WadFile};

use super::{FileError, FileSet, MapEntry};
use crate::pack::awaited_by_map;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedoom {
    /// For `ExMy` maps.
    Phase1,
    /// For `MAPxx` maps.
    Phase2,
}

impl Freedoom {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Phase1 => "freedoom1.wad",
            Self::Phase2 => "freedoom2.wad",
        }
    }
}

/// All that a game is made of.
pub struct GameFiles {
    pub archive: Archive,
    /// To be applied after those in the WADs.
    pub patches: Vec<PatchText>,
}

impl From<&GameFiles> for WadSet {
    fn from(files: &GameFiles) -> Self {
        let wads = files.archive.files().iter().map(|wad| wad.name().to_owned());
        let patches = files.patches.iter().map(|patch| patch.file.clone());
        Self { names: wads.chain(patches).collect(), fingerprint: files.fingerprint() }
    }
}

impl GameFiles {
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self.archive.files(), &self.patches)
    }

    /// Where a new game starts: the first map that the PWADs bring and the IWAD can play, if there is one.
    /// A broken map is passed over, unless it is the last: starting that one says why.
    pub fn first_added_map(&self) -> Option<MapName> {
        let edition = Edition::of(self.archive.iwad())?;
        let mut maps = MapEntry::merged(&self.archive.files()[1..]);
        maps.retain(|map| map.supported_name().is_some_and(|name| plays(edition, name)));
        let (last, others) = maps.split_last()?;
        let is_sound = |map: &&MapEntry| {
            map.name().is_some_and(|name| !awaited_by_map(&self.archive, name).is_empty())
                || map.playable().is_ok()
        };
        others.iter().find(is_sound).unwrap_or(last).name()
    }
}

impl FileSet {
    /// The Freedoom to add, when the set has no IWAD that fits its maps.
    pub fn missing_iwad(&self) -> Option<Freedoom> {
        self.fitting_iwad().is_none().then(|| self.fitting_freedoom())
    }

    pub fn fitting_freedoom(&self) -> Freedoom {
        let mut votes: Vec<bool> =
            playable_names(&self.pwads).iter().map(|name| name.episode().is_some()).collect();
        // Without maps, the names of the songs tell, or the episode of a demo.
        if votes.is_empty() {
            let songs = self
                .pwads
                .iter()
                .flat_map(WadFile::lumps)
                .filter(|lump| lump.name.as_bytes().starts_with(b"D_"));
            votes.extend(songs.map(|song| matches!(song.name.as_bytes(), [_, _, b'E', _, b'M', _])));
            votes.extend(
                self.demos
                    .iter()
                    .filter(|demo| matches!(demo.bytes[..], [109 | 111, _, 2..=4, ..]))
                    .map(|_| true),
            );
        }
        let for_episodes = votes.iter().filter(|&&vote| vote).count();
        if 2 * for_episodes > votes.len() { Freedoom::Phase1 } else { Freedoom::Phase2 }
    }

    /// Takes the WADs and the patches out, and leaves the demos, texts and notices.
    /// Fails, changing nothing, when [`FileSet::missing_iwad`] names one.
    pub fn take_game(&mut self) -> Result<GameFiles, FileError> {
        let rivals = self.rivals();
        self.fitting_iwad().ok_or_else(|| self.wrong_iwad())?;
        self.demote_bfg_edition();
        let iwad = self.iwads.remove(self.fitting_iwad().ok_or_else(|| self.wrong_iwad())?);
        for group in rivals.iter().filter(|group| self.pwads.iter().any(|wad| group.has(wad.name()))) {
            self.notices.push(format!("{}; none was chosen, so all are loaded", group.describe()));
        }
        for other in self.iwads.drain(..) {
            self.notices.push(format!(
                "{}: is not loaded, because {} is the IWAD",
                other.name(),
                iwad.name()
            ));
        }
        let archive = Archive::new(iwad, self.pwads.drain(..));
        Ok(GameFiles { archive, patches: std::mem::take(&mut self.patches) })
    }

    fn fitting_iwad(&self) -> Option<usize> {
        let names = playable_names(&self.pwads);
        // One that is no game at all is refused later, with the name of what it lacks.
        let fits = |edition| names.is_empty() || names.iter().any(|&name| plays(edition, name));
        self.iwads.iter().position(|iwad| Edition::of(iwad).is_none_or(fits))
    }

    fn wrong_iwad(&self) -> FileError {
        let maps = MapEntry::merged(&self.pwads);
        let first = maps.iter().find_map(|map| Some((map.wad.name(), map.supported_name()?)));
        let Some((file, map)) = first else {
            let file = self.listing.first().map_or("the game", |(name, _)| name);
            return FileError::unusable(
                file,
                format!("needs an IWAD, such as {}", self.fitting_freedoom().file_name()),
            );
        };
        let (game, freedoom) = match map.episode() {
            None => (Edition::Doom2, Freedoom::Phase2),
            Some(..=3) => (Edition::Registered, Freedoom::Phase1),
            Some(_) => (Edition::Ultimate, Freedoom::Phase1),
        };
        let given = self.iwads.first().map(|iwad| format!(", not {}", iwad.name())).unwrap_or_default();
        FileError::unusable(
            file,
            format!("{map} needs the IWAD of {} or {}{given}", game.title(), freedoom.file_name()),
        )
    }
}

fn playable_names(wads: &[WadFile]) -> Vec<MapName> {
    MapEntry::merged(wads).iter().filter_map(MapEntry::supported_name).collect()
}

pub(super) fn plays(edition: Edition, map: MapName) -> bool {
    match (edition, map.episode()) {
        (Edition::Doom2, episode) => episode.is_none(),
        (_, None) => false,
        (Edition::Shareware, Some(episode)) => episode == 1,
        (Edition::Registered, Some(episode)) => episode <= 3,
        (Edition::Ultimate, Some(_)) => true,
    }
}
