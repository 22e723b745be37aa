#![no_main]

use doom_content::files::MapEntry;
use doom_engine::map::Map;
use doom_engine::wad::{Lump, WadFile};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(wad) = WadFile::parse("fuzz", data.to_vec()) else { return };
    let Some(Ok(map)) = MapEntry::all_in(&wad).first().and_then(MapEntry::load) else { return };
    for thing in &map.things {
        assert!(map.sector_at(thing.position).index() < map.sectors.len());
        let lines = map.blockmap.cell_at(thing.position).map(|cell| map.blockmap.lines_in(cell));
        assert!(lines.unwrap_or_default().iter().all(|line| line.index() < map.lines.len()));
    }
    if let Ok(lumps) = map.to_lumps() {
        let lumps = lumps[1..].iter().map(|(name, data)| Lump { name: *name, data, file: "written" });
        assert_eq!(Map::from_lumps("written", map.name, lumps).unwrap().lines.len(), map.lines.len());
    }
});
