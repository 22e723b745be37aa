//! Checks that a file has something to play, without needing an IWAD.

use doom_engine::game::{Demo, RuleChoice};
use doom_engine::info::{Edition, Info};
use doom_engine::wad::Archive;

use super::{DemoFile, FileError, FileSet, Kind, unreadable};

impl FileSet {
    /// Unpacks one file. It is refused if it has maps and none can be played, or has only demos and none can
    /// be.
    pub fn playable(name: &str, bytes: Vec<u8>) -> Result<Self, String> {
        let mut set = Self::default();
        set.add_playable(name, bytes).map_err(|error| error.to_string())?;
        fail_if_all_fail(set.maps_of_all_options().iter().map(|map| map.playable().err()))?;
        if !set.has_wad() && set.patches.is_empty() {
            let refusal = |demo: &DemoFile| Demo::parse(&demo.name, &demo.bytes, Edition::Doom2).err();
            fail_if_all_fail(set.demos.iter().map(|demo| Some(refusal(demo)?.to_string())))?;
        }
        Ok(set)
    }

    /// Whether it holds an IWAD or a PWAD.
    pub fn has_wad(&self) -> bool {
        !self.iwads.is_empty() || !self.pwads.is_empty()
    }

    /// The game's tables after the set's own patches alone.
    pub fn patched_info(&self) -> Result<Info, FileError> {
        let mut info = Info::new(Edition::Doom2);
        for wad in self.iwads.iter().take(1).chain(&self.pwads) {
            info.apply_lump(wad);
        }
        info.apply_together(&self.patches)?;
        Ok(info)
    }

    /// The rules that the set's own files call for. `info` is that of [`FileSet::patched_info`].
    pub(super) fn rule_choice(&self, info: &Info) -> RuleChoice {
        RuleChoice::of(&self.iwads.iter().take(1).chain(&self.pwads).cloned().collect::<Vec<_>>(), info)
    }

    /// Notices about the pictures and sounds of the set's own WADs. `info` is that of [`FileSet::patched_info`].
    pub(super) fn lump_notices(&self, info: &Info) -> Vec<String> {
        let mut wads = self.iwads.iter().take(1).chain(&self.pwads).cloned();
        let Some(first) = wads.next() else { return Vec::new() };
        let mut archive = Archive::new(first, wads);
        archive.rename_sprites(&info.renamed_sprites);
        unreadable::notices(&archive, info)
    }
}

impl DemoFile {
    /// The file itself, or the first demo in it if it is a zip, which is how speedruns are published.
    pub fn unpack(name: &str, bytes: Vec<u8>) -> Result<Self, FileError> {
        if Kind::of(&bytes) != Kind::Zip {
            return Self::new(name, bytes);
        }
        let demos = FileSet::unpack([(name, bytes)])?.demos;
        demos
            .into_iter()
            .next()
            .ok_or_else(|| FileError::unusable(name, "is a zip archive without a demo in it"))
    }
}

/// Fails with the first problem if all have one. Looks no further than the first that has none.
fn fail_if_all_fail(mut problems: impl Iterator<Item = Option<String>>) -> Result<(), String> {
    match problems.next().flatten() {
        Some(first) if problems.all(|problem| problem.is_some()) => Err(first),
        _ => Ok(()),
    }
}
