#![no_main]

use std::sync::LazyLock;

use doom_engine::game::RuleChoice;
use doom_engine::info::{Edition, Info};
use doom_engine::sim::Compatibility;
use doom_engine::wad::{WadFile, write_wad};

static INFO: LazyLock<Info> = LazyLock::new(|| Info::new(Edition::Doom2));

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let lumps = ["MAP01", "THINGS", "LINEDEFS", "SECTORS", "COMPLVL", "OPTIONS"].map(|name| (name, data));
    let Ok(wad) = WadFile::parse("a.wad", write_wad(lumps)) else { return };
    assert!(RuleChoice::of(&[wad], &INFO).rules(Some(Compatibility::Mbf21)).helpers <= 3);
});
