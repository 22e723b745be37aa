//! Lists the maps in WADs without loading them.

use std::collections::BTreeMap;

use doom_engine::map::{Map, MapError, MapLumps, MapName};
use doom_engine::wad::{LumpName, WadFile};

/// A map that a WAD holds, whether or not it can be played.
#[derive(Clone, Copy)]
pub struct MapEntry<'a> {
    /// The name of the empty lump that starts the map.
    pub marker: LumpName,
    pub wad: &'a WadFile,
    first_lump: usize,
}

impl<'a> MapEntry<'a> {
    /// The maps of one WAD, sorted by name.
    pub fn all_in(wad: &'a WadFile) -> Vec<Self> {
        Self::merged([wad])
    }

    /// The maps of several WADs, sorted by name. A later map replaces an earlier one.
    pub fn merged(wads: impl IntoIterator<Item = &'a WadFile>) -> Vec<Self> {
        let entries = wads.into_iter().flat_map(|wad| {
            wad.lumps().zip(1..).map(move |(lump, first_lump)| Self { marker: lump.name, wad, first_lump })
        });
        let maps = entries.filter(|entry| MapLumps::is_first(entry.wad.lumps_from(entry.first_lump).next()));
        let mut latest = BTreeMap::new();
        // By their numbers, so that E1M10 comes after E1M9.
        latest.extend(maps.map(|map| ((map.name().is_none(), map.name(), map.marker), map)));
        latest.into_values().collect()
    }

    /// The map's name. `None` for one that only later engines can start, such as `TITLEMAP`.
    pub fn name(&self) -> Option<MapName> {
        self.marker.to_string().parse().ok()
    }

    /// The name, unless the map's name or format rules it out. Only [`MapEntry::load`] finds damage.
    pub fn supported_name(&self) -> Option<MapName> {
        if self.lumps().foreign_format().is_some() { None } else { self.name() }
    }

    /// Reads the map, which needs no IWAD. `None` when [`MapEntry::name`] is.
    pub fn load(&self) -> Option<Result<Map, MapError>> {
        Some(Map::from_lumps(self.wad.name(), self.name()?, self.wad.lumps_from(self.first_lump)))
    }

    /// The map, or why nobody can play it.
    pub fn playable(&self) -> Result<Map, String> {
        let file = self.wad.name();
        let marker = self.marker;
        let map =
            self.load().ok_or_else(|| format!("{file}: {marker} is not a map name such as E1M1 or MAP01"))?;
        let map = map.map_err(|error| error.to_string())?;
        // 1 is the first player's start, and 11 a deathmatch start.
        let has_start = map.things.iter().any(|thing| matches!(thing.editor_number, 1 | 11));
        if has_start { Ok(map) } else { Err(format!("{file}: {marker} has no player start")) }
    }

    pub(super) fn lumps(&self) -> MapLumps<'a> {
        MapLumps::new(self.wad.lumps_from(self.first_lump))
    }
}
