#![no_main]

use std::sync::Arc;

use doom_content::art::Art;
use doom_engine::game::{Assets, PORT_LUMPS};
use doom_testing::wads::{archive, iwad_lumps, lump};

// The same bytes are read as UMAPINFO, MUSINFO, ANIMATED and SWITCHES.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let lumps = PORT_LUMPS.map(|name| lump(name, data)).into();
    let assets = Arc::new(Assets::new(archive([iwad_lumps("MAP01"), lumps]), &[]).unwrap());
    assert!(assets.map_info.notices.iter().all(|notice| !notice.contains('\n')));
    for (map, _) in assets.map_info.levels() {
        _ = (assets.level_title(map), assets.level_name_picture(map), assets.sky(map));
    }
    _ = assets.episodes();
    let art = Art::new(assets).unwrap();
    _ = (art.textures.frame("WALL".into(), 99), art.flats.frame("FLOOR".into(), 99));
});
