//! Finds the IWAD that a set's maps need.

use doom_engine::game::{Fingerprint, WadSet, include_later_formats};
use doom_engine::info::{Edition, PatchText};
use doom_engine::map::MapName;
use doom_engine::wad::{Archive, WadFile};

use super::{FileError, FileSet, MapEntry};
use crate::pack::missing_pieces_of_map;

/// One of the two free IWADs, which stand in when the player brings none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedoom {
    /// The IWAD for `ExMy` maps.
    Phase1,
    /// The IWAD for `MAPxx` maps.
    Phase2,
}

impl Freedoom {
    /// The name under which it is published.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Phase1 => "freedoom1.wad",
            Self::Phase2 => "freedoom2.wad",
        }
    }
}

/// The WADs and patches that one game is made of.
pub struct GameFiles {
    pub archive: Archive,
    /// The DeHackEd files, which are applied after the patches in the WADs.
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
    /// The hash that ties saves and scores to these files.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self.archive.files(), &self.patches)
    }

    /// Where a new game starts: the first map that the PWADs bring and the IWAD can play, if there is one.
    /// A broken map is passed over, unless it is the last: starting that one says why.
    pub fn first_added_map(&self) -> Option<MapName> {
        let edition = Edition::of(self.archive.iwad())?;
        let mut maps = MapEntry::merged(&self.archive.files()[1..]);
        maps.retain(|map| map.supported_name().is_some_and(|name| edition_has_slot(edition, name)));
        let (last, others) = maps.split_last()?;
        // A map that has not been downloaded yet cannot be examined.
        let may_be_playable = |map: &&MapEntry| {
            map.name().is_some_and(|name| !missing_pieces_of_map(&self.archive, name).is_empty())
                || map.playable().is_ok()
        };
        others.iter().find(may_be_playable).unwrap_or(last).name()
    }
}

impl FileSet {
    /// The Freedoom to add, when the set has no IWAD that fits its maps.
    pub fn missing_iwad(&self) -> Option<Freedoom> {
        self.fitting_iwad().is_none().then(|| self.fitting_freedoom())
    }

    /// The Freedoom that most of the set's maps need. Without maps, the names of its songs and the episodes
    /// of its demos decide.
    pub fn fitting_freedoom(&self) -> Freedoom {
        // True is a vote for episodes.
        let mut votes: Vec<bool> =
            supported_map_names(&self.pwads).iter().map(|name| name.episode().is_some()).collect();
        if votes.is_empty() {
            for lump in self.pwads.iter().flat_map(WadFile::lumps) {
                if let Some(song) = lump.name.as_bytes().strip_prefix(b"D_") {
                    votes.push(matches!(song, [b'E', _, b'M', _]));
                }
            }
            for demo in &self.demos {
                // The episode is 1 in DOOM II too.
                let episode = match demo.bytes.first() {
                    Some(109 | 111) => demo.bytes.get(2),
                    Some(202 | 203) => demo.bytes.get(9),
                    Some(221) => demo.bytes.get(8),
                    _ => None,
                };
                if matches!(episode, Some(2..=9)) {
                    votes.push(true);
                }
            }
        }
        let for_episodes = votes.iter().filter(|&&vote| vote).count();
        if 2 * for_episodes > votes.len() { Freedoom::Phase1 } else { Freedoom::Phase2 }
    }

    /// Takes the WADs and the patches out, and leaves the demos, texts and notices.
    /// Fails, changing nothing, when [`FileSet::missing_iwad`] names one.
    pub fn take_game(&mut self) -> Result<GameFiles, FileError> {
        include_later_formats();
        if self.fitting_iwad().is_none() {
            return Err(self.wrong_iwad_error());
        }
        let choices = self.wad_choices();
        self.demote_bfg_edition();
        let iwad = self.iwads.remove(self.fitting_iwad().ok_or_else(|| self.wrong_iwad_error())?);
        for choice in choices.iter().filter(|choice| self.pwads.iter().any(|wad| choice.has(wad.name()))) {
            self.notices.push(format!("{}; none was chosen, so all are loaded", choice.describe()));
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

    /// Takes the game out if it is one packed IWAD that needs no readers, with nothing laid over it.
    pub fn take_lone_pack(&mut self) -> Option<GameFiles> {
        let is_alone = self.iwads.len() == 1 && self.pwads.is_empty() && self.patches.is_empty();
        let iwad = self.iwads.pop_if(|iwad| is_alone && !iwad.needs_readers)?;
        Some(GameFiles { archive: Archive::new(iwad, []), patches: Vec::new() })
    }

    /// The index of the first IWAD that can play one of the PWADs' maps.
    fn fitting_iwad(&self) -> Option<usize> {
        let names = supported_map_names(&self.pwads);
        // One that is no game at all is refused later, with the name of what it lacks.
        let fits = |edition| names.is_empty() || names.iter().any(|&name| edition_has_slot(edition, name));
        self.iwads.iter().position(|iwad| Edition::of(iwad).is_none_or(fits))
    }

    fn wrong_iwad_error(&self) -> FileError {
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

fn supported_map_names(wads: &[WadFile]) -> Vec<MapName> {
    MapEntry::merged(wads).iter().filter_map(MapEntry::supported_name).collect()
}

/// Whether an IWAD of this edition can play a map of this name.
pub(super) fn edition_has_slot(edition: Edition, map: MapName) -> bool {
    match (edition, map.episode()) {
        (Edition::Doom2, episode) => episode.is_none(),
        (_, None) => false,
        (Edition::Shareware, Some(episode)) => episode == 1,
        (Edition::Registered, Some(episode)) => episode <= 3,
        (Edition::Ultimate, Some(_)) => true,
    }
}
