//! How the maps of two WADs in one zip relate to each other.

use std::collections::HashSet;

use doom_engine::map::MapName;
use doom_engine::wad::{LumpName, WadFile};

use super::MapEntry;
use super::companions::stem;

/// How many of a map's vertices are compared, which is enough to recognise it.
const COMPARED_VERTICES: usize = 2048;
/// Words in the name of a WAD that corrects another.
const FIX_WORDS: [&str; 3] = ["fix", "patch", "upd"];

/// What happens when two WADs are loaded together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlap {
    /// They are played together.
    None,
    /// The later one corrects a few maps of the earlier one.
    Fix,
    /// Only one of them can be played.
    Conflict,
}

/// A WAD, with those of its maps that this game can start.
pub struct WadMaps<'a> {
    pub wad: &'a WadFile,
    stem: String,
    maps: Vec<(MapName, MapEntry<'a>)>,
}

impl<'a> WadMaps<'a> {
    /// Lists a WAD's maps.
    pub fn of(wad: &'a WadFile) -> Self {
        let maps = MapEntry::all_in(wad).into_iter().filter_map(|map| Some((map.supported_name()?, map)));
        Self { wad, stem: stem(wad.name()), maps: maps.collect() }
    }

    /// What comes of loading this WAD after `earlier`.
    pub fn overlap(&self, earlier: &Self) -> Overlap {
        if self.maps.is_empty() || earlier.maps.is_empty() || self.wad.name() == earlier.wad.name() {
            Overlap::None
        } else if self.is_fix_for(earlier) {
            Overlap::Fix
        } else if self.shares_a_slot(earlier)
            || self.needs_another_game(earlier)
            || self.has_same_levels_as(earlier)
        {
            Overlap::Conflict
        } else {
            Overlap::None
        }
    }

    /// Whether this WAD is incomplete without `base`: it is a fix for it, or uses pictures that only it has.
    pub fn builds_on(&self, base: &Self) -> bool {
        let mut only_in_base: HashSet<LumpName> = base.wad.names().collect();
        for name in self.wad.names() {
            only_in_base.remove(&name);
        }
        let mut pictures = self.maps.iter().flat_map(|(_, map)| map.lumps().pictures());
        self.is_fix_for(base) || pictures.any(|name| only_in_base.contains(&name))
    }

    fn map(&self, name: MapName) -> Option<&MapEntry<'a>> {
        self.maps.iter().find(|(other, _)| *other == name).map(|(_, map)| map)
    }

    /// Whether this WAD only corrects some maps of `base`, and at most half of them.
    fn is_fix_for(&self, base: &Self) -> bool {
        if 2 * self.maps.len() > base.maps.len() {
            return false;
        }
        let is_named_as_fix =
            FIX_WORDS.iter().any(|word| self.name_contains(word) && !base.name_contains(word));
        let corrects = |(name, map): &(MapName, MapEntry)| {
            base.map(*name).is_some_and(|old| is_named_as_fix || is_same_level(map, old))
        };
        self.maps.iter().all(corrects)
    }

    fn shares_a_slot(&self, other: &Self) -> bool {
        self.maps.iter().any(|(name, _)| other.map(*name).is_some())
    }

    /// Whether the two need different IWADs. No IWAD plays both `ExMy` and `MAPxx`.
    fn needs_another_game(&self, other: &Self) -> bool {
        let has_episodes = |(name, _): &(MapName, MapEntry)| name.episode().is_some();
        self.maps.iter().all(|own| other.maps.iter().all(|map| has_episodes(own) != has_episodes(map)))
    }

    /// Whether both hold the same levels, in other slots.
    fn has_same_levels_as(&self, other: &Self) -> bool {
        if self.maps.len() == other.maps.len()
            && self.name_contains("compat") != other.name_contains("compat")
        {
            return true;
        }
        // One level in two slots of one episode is more likely a remake than a copy for another engine.
        let is_moved = self.maps[0].0.episode() != other.maps[0].0.episode();
        let most = self.maps.len().max(other.maps.len());
        let pairs = self.maps.iter().zip(&other.maps);
        (most > 1 || is_moved)
            && 2 * pairs.filter(|(own, other)| is_same_level(&own.1, &other.1)).count() > most
    }

    fn name_contains(&self, word: &str) -> bool {
        self.stem.contains(word)
    }
}

/// Whether most vertices of each map are in the other, as they are after an edit.
fn is_same_level(first: &MapEntry, second: &MapEntry) -> bool {
    let [first, second] = [first, second].map(|map| {
        let vertices = map.lumps().vertex_records().iter().take(COMPARED_VERTICES);
        vertices.copied().collect::<HashSet<[u8; 4]>>()
    });
    2 * first.intersection(&second).count() > first.len().max(second.len())
}
