//! Warnings about a map that can be played all the same.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::Map;
use crate::wad::{Archive, Location, LumpName, Patch, Textures};

const SKY_FLAT: LumpName = LumpName::new("F_SKY1");

impl Map {
    /// What a player should know about a map that plays all the same: at most one line of each kind.
    pub fn notices(&self, archive: &Archive, textures: &Textures) -> Vec<String> {
        self.id24_notice().into_iter().chain(self.missing_pictures(archive, textures)).collect()
    }

    fn missing_pictures(&self, archive: &Archive, textures: &Textures) -> Vec<String> {
        // Two of Boom's tables are there without a lump.
        let is_table = |name: LumpName| {
            archive.locate(name).is_some() || matches!(name.as_bytes(), b"WATERMAP" | b"TRANMAP")
        };
        let mut walls = BTreeSet::new();
        for line in self.lines.iter() {
            for (side, has_tables) in [(Some(line.front), line.may_name_tables()), (line.back, false)] {
                let names =
                    side.map(|side| &self.sides[side]).map(|side| [side.upper, side.middle, side.lower]);
                walls.extend(
                    names.into_iter().flatten().flatten().filter(|&name| !(has_tables && is_table(name))),
                );
            }
        }
        let flats = self.sectors.iter().flat_map(|sector| [sector.floor_flat, sector.ceiling_flat]);
        let patches =
            walls.iter().filter_map(|&name| textures.get(name)).flat_map(|texture| &texture.patches);
        // A pack's pictures may still be on their way.
        let is_packed = |at: Location| archive.files()[at.file].is_packed();
        let is_picture = |name| {
            archive.locate(name).or_else(|| archive.locate_sprite(name)).is_some_and(is_packed)
                || archive.patch(name).and_then(|lump| Patch::parse(lump.data)).is_some()
        };
        let notices = [
            (
                "uses textures that no file has",
                listed(walls.iter().filter(|&&name| textures.get(name).is_none())),
            ),
            (
                "uses flats that no file has",
                listed(flats.filter(|&name| name != SKY_FLAT && archive.locate_flat(name).is_none())),
            ),
            (
                "uses textures whose patches are missing or damaged",
                listed(patches.map(|placement| placement.patch).filter(|&name| !is_picture(name))),
            ),
        ];
        let notice =
            |(kind, list): (_, Option<_>)| Some(format!("{}: {} {kind}: {}", self.file, self.name, list?));
        notices.into_iter().filter_map(notice).collect()
    }

    /// The notice about the line types of ID24, which is the one that needs no IWAD.
    pub fn id24_notice(&self) -> Option<String> {
        let types = listed(
            self.lines.iter().map(|line| line.special).filter(|special| (2048..=2098).contains(special)),
        )?;
        Some(format!(
            "{}: {} uses line types of ID24, which are not supported: {types}",
            self.file, self.name
        ))
    }
}

/// Lists the first few items, and says how many more there are.
fn listed<T: Ord + Display>(all: impl Iterator<Item = T>) -> Option<String> {
    const SHOWN: usize = 4;
    let mut items = BTreeSet::new();
    items.extend(all);
    let shown = items.iter().take(SHOWN).map(T::to_string).collect::<Vec<_>>().join(", ");
    match items.len() {
        0 => None,
        1..=SHOWN => Some(shown),
        count => Some(format!("{shown} and {} more", count - SHOWN)),
    }
}
