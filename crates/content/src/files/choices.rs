//! WADs in one zip that cannot be played together, and the choice between them.

use doom_engine::wad::WadFile;

use super::companions::belongs_to_removed;
use super::overlap::{Overlap, WadMaps};
use super::{FileSet, Kind, MapEntry};

/// A choice that the player has to make: the WADs of one zip, of which only one can be played.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct WadChoice {
    /// The name of the zip.
    pub zip: String,
    /// The WADs to choose from, in load order.
    pub options: Vec<WadOption>,
}

/// One of the WADs to choose from.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct WadOption {
    /// The WAD's name, as in [`WadFile::name`], such as `pack.zip/a.wad`.
    pub name: String,
    /// The names of its maps.
    pub maps: Vec<String>,
}

impl WadChoice {
    /// The start of a notice, such as `a.zip: has a choice of WADs: one.wad, two.wad`.
    pub fn describe(&self) -> String {
        let names: Vec<&str> = self.options.iter().map(|option| &option.name[self.zip.len() + 1..]).collect();
        format!("{}: has a choice of WADs: {}", self.zip, names.join(", "))
    }

    /// Whether the WAD of this name is one of the options.
    pub fn has(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.name == name)
    }
}

impl FileSet {
    /// The choices that are still to be made. Until they are, all of their WADs are loaded.
    pub fn wad_choices(&self) -> Vec<WadChoice> {
        let mut all = Vec::new();
        for zip in self.outermost_zips() {
            let inside = |wad: &&WadFile| is_inside(wad.name(), zip);
            let pwads: Vec<&WadFile> = self.pwads.iter().filter(inside).collect();
            let mut groups = if pwads.len() > 1 { conflict_groups(&pwads) } else { Vec::new() };
            // With a PWAD's maps, those decide which IWAD is played.
            if self.iwads.len() > 1 && MapEntry::merged(&self.pwads).is_empty() {
                groups.push(self.iwads.iter().filter(inside).collect());
            }
            for group in groups {
                let is_chosen = group.iter().any(|wad| self.chosen.iter().any(|name| name == wad.name()));
                if group.len() > 1 && !is_chosen {
                    all.push(WadChoice {
                        zip: zip.into(),
                        options: group.into_iter().map(option_of).collect(),
                    });
                }
            }
        }
        all
    }

    /// Keeps one option of [`FileSet::wad_choices`], and removes the WADs that conflict with it, with their
    /// patches, demos and texts. One that the chosen WAD builds on stays, beneath it. Any other name changes
    /// nothing.
    pub fn choose(&mut self, name: &str) {
        let Some(choice) = self.wad_choices().into_iter().find(|choice| choice.has(name)) else { return };
        let (kept, removed) = self.partition_options(&choice, name);
        let has_maps =
            |file: &str| self.wads().any(|wad| wad.name() == file && !MapEntry::all_in(wad).is_empty());
        let files: Vec<&str> = self.listing.iter().map(|(file, _)| file.as_str()).collect();
        let mut dropped = removed.clone();
        for &file in &files {
            if is_inside(file, &choice.zip)
                && belongs_to_removed(file, &removed, &kept, &files)
                && !has_maps(file)
            {
                dropped.push(file.into());
            }
        }

        let stays = |file: &str| dropped.iter().all(|other| other != file);
        self.iwads.retain(|wad| stays(wad.name()));
        self.pwads.retain(|wad| stays(wad.name()));
        self.patches.retain(|patch| stays(&patch.file));
        self.demos.retain(|demo| stays(&demo.name));
        self.texts.retain(|text| stays(&text.name));
        self.listing.retain(|(file, _)| stays(file));
        self.notices.retain(|notice| dropped.iter().all(|file| !notice.starts_with(&format!("{file}: "))));
        self.move_above_conflicts(name, &choice);
        self.chosen.push(name.into());
    }

    /// The IWADs, then the PWADs.
    pub fn wads(&self) -> impl Iterator<Item = &WadFile> {
        self.iwads.iter().chain(&self.pwads)
    }

    /// The names of the options that stay when `name` is chosen, and of those that go.
    fn partition_options(&self, choice: &WadChoice, name: &str) -> (Vec<String>, Vec<String>) {
        let options = self.pwads.iter().filter(|wad| choice.has(wad.name())).map(WadMaps::of);
        let (mut kept, others): (Vec<_>, Vec<_>) = options.partition(|maps| maps.wad.name() == name);
        for other in others {
            let is_base = kept.first().is_some_and(|chosen| chosen.builds_on(&other));
            if is_base || kept.iter().all(|maps| other.overlap(maps) != Overlap::Conflict) {
                kept.push(other);
            }
        }
        let names = choice.options.iter().map(|option| option.name.clone());
        names.partition(|option| option == name || kept.iter().any(|maps| maps.wad.name() == option))
    }

    /// Moves a PWAD to just after the last option that would hide one of its maps.
    fn move_above_conflicts(&mut self, name: &str, choice: &WadChoice) {
        let maps_of = |name: &str| {
            let option = choice.options.iter().find(|option| option.name == name);
            option.map_or(&[][..], |option| &option.maps)
        };
        let hides_it = |wad: &WadFile| maps_of(wad.name()).iter().any(|map| maps_of(name).contains(map));
        let own = self.pwads.iter().position(|wad| wad.name() == name);
        let last = self.pwads.iter().rposition(hides_it);
        if let (Some(own), Some(last)) = (own, last)
            && own < last
        {
            let wad = self.pwads.remove(own);
            self.pwads.insert(last, wad);
        }
    }

    fn outermost_zips(&self) -> Vec<&str> {
        let mut zips: Vec<&str> = Vec::new();
        for (name, kind) in &self.listing {
            if *kind == Kind::Zip && zips.iter().all(|zip| zip != name && !is_inside(name, zip)) {
                zips.push(name);
            }
        }
        zips
    }
}

/// Whether `wad` is an option of any of `choices`.
pub(super) fn is_option(choices: &[WadChoice], wad: &WadFile) -> bool {
    choices.iter().any(|choice| choice.has(wad.name()))
}

fn is_inside(file: &str, zip: &str) -> bool {
    file.strip_prefix(zip).is_some_and(|path| path.starts_with('/'))
}

fn option_of(wad: &WadFile) -> WadOption {
    let maps = MapEntry::all_in(wad)
        .iter()
        .filter_map(MapEntry::supported_name)
        .map(|map| map.to_string())
        .collect();
    WadOption { name: wad.name().into(), maps }
}

/// Puts each WAD in one group with all that conflict with it, directly or through others.
fn conflict_groups<'a>(wads: &[&'a WadFile]) -> Vec<Vec<&'a WadFile>> {
    let maps: Vec<WadMaps> = wads.iter().copied().map(WadMaps::of).collect();
    let mut group_of: Vec<usize> = (0..wads.len()).collect();
    for later in 0..wads.len() {
        for earlier in 0..later {
            let old = group_of[later];
            let new = group_of[earlier];
            if old != new && maps[later].overlap(&maps[earlier]) == Overlap::Conflict {
                for group in group_of.iter_mut().filter(|group| **group == old) {
                    *group = new;
                }
            }
        }
    }
    let mut groups = vec![Vec::new(); wads.len()];
    for (&wad, group) in wads.iter().zip(group_of) {
        groups[group].push(wad);
    }
    groups
}
