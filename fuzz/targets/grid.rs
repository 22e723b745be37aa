#![no_main]

use doom_engine::map::Map;
use doom_engine::wad::{Archive, WadFile};
use doom_grid::{FIRST_MAP, Grid, Analysis, link};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = link::decode(&String::from_utf8_lossy(data));
    let Ok((grid, _)) = Grid::read("fuzz", data) else { return };
    assert_eq!(link::decode(&link::encode(&grid)).as_ref(), Ok(&grid));
    assert!(Analysis::of(&grid).density.iter().all(|density| density.is_finite()));
    let Ok(compiled) = grid.compile("fuzz", FIRST_MAP) else { return };
    let archive = Archive::new(WadFile::parse("fuzz", compiled.wad).unwrap(), []);
    assert!(Map::load(&archive, FIRST_MAP).is_ok());
});
