//! Warnings about a map that can be played all the same.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::Map;
use crate::wad::{Archive, Location, LumpName, Patch, Textures};

const SKY_FLAT: LumpName = LumpName::new("F_SKY1");

impl Map {
    /// What a player should know about a map that plays all the same: at most one line of each kind.
    pub fn notices(&self, archive: &Archive, textures: &Textures) -> Vec<String> {
        // Some of Freedoom's own maps have stray Boom types, which is nothing that a player could act on.
        let boom = if self.file == archive.iwad().name() { None } else { self.boom_notice() };
        boom.into_iter().chain(self.missing_pictures(archive, textures)).collect()
    }

    fn missing_pictures(&self, archive: &Archive, textures: &Textures) -> Vec<String> {
        let sides = self.lines.iter().flat_map(|line| [Some(line.front), line.back]).flatten();
        let sides = sides.map(|side| &self.sides[side]);
        let mut walls = BTreeSet::new();
        walls.extend(sides.flat_map(|side| [side.upper, side.middle, side.lower]).flatten());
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

    /// The notice about Boom's features, which is the one that needs no IWAD.
    pub fn boom_notice(&self) -> Option<String> {
        let features = listed(self.boom_features())?;
        Some(format!("{}: {} uses Boom features, which are not simulated: {features}", self.file, self.name))
    }

    /// The specials and things of Boom that the map uses, and MBF's few additions. Numbers that mean nothing to
    /// either are ignored.
    fn boom_features(&self) -> impl Iterator<Item = String> {
        let lines = self.lines.iter().map(|line| line.special);
        let lines = lines.filter(|special| matches!(special, 78 | 85 | 142..=272 | 0x2f80..0x8000));
        let sectors = self.sectors.iter().map(|sector| sector.special);
        let sectors = sectors.filter(|special| matches!(special, 0x20..0x4000));
        let things = self.things.iter().map(|thing| thing.editor_number);
        let things = things.filter(|number| matches!(number, 888 | 5001 | 5002));
        (lines.map(|special| format!("line type {special}")))
            .chain(sectors.map(|special| format!("sector type {special}")))
            .chain(things.map(|number| format!("thing type {number}")))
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
