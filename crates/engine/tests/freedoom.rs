//! Freedoom's built-in demos, natively and in wasm: both builds must play them alike.

use std::sync::Arc;

use doom_engine::game::{Assets, Demo, Game, Tracer};
use doom_engine::wad::{Archive, WadFile};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// One of Freedoom's IWADs. A browser has no files to read, so there it is compiled in.
macro_rules! freedoom {
    ($name:literal) => {{
        #[cfg(target_arch = "wasm32")]
        let bytes = include_bytes!(concat!(env!("FREEDOOM_DIR"), "/", $name)).to_vec();
        #[cfg(not(target_arch = "wasm32"))]
        let bytes = std::fs::read(doom_testing::freedoom_path($name)).unwrap();
        WadFile::parse($name, bytes).unwrap()
    }};
}

/// A hash for each demo, of the random index after every tic and the trace of every 35th, counted from the last.
fn hashes(iwad: WadFile) -> [String; 4] {
    let assets = Arc::new(Assets::new(Archive::new(iwad, []), &[]).unwrap());
    ["DEMO1", "DEMO2", "DEMO3", "DEMO4"].map(|name| {
        let demo = Demo::parse(name, assets.archive.lump(name).unwrap().data, assets.edition).unwrap();
        let mut game = Game::new(assets.clone(), demo.setup).unwrap();
        let mut tracer = Tracer::default();
        let mut record = Vec::new();
        for (commands, tics_left) in demo.tics.iter().zip((0..demo.tics.len()).rev()) {
            game.tick(commands).unwrap();
            record.push(game.world().game.random.index());
            if tics_left.is_multiple_of(35) {
                tracer.record(&game, &mut record).unwrap();
            }
        }
        format!("{:08x}", crc32fast::hash(&record))
    })
}

#[test]
fn the_demos_of_phase_1_stay_in_sync() {
    assert_eq!(hashes(freedoom!("freedoom1.wad")), ["3664ac28", "39f5fb26", "0b34f802", "c2318009"]);
}

#[test]
fn the_demos_of_phase_2_stay_in_sync() {
    assert_eq!(hashes(freedoom!("freedoom2.wad")), ["82db851e", "2fa108f3", "2ed3b226", "8b9eced4"]);
}
