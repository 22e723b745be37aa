#![no_main]

use doom_engine::game::Demo;
use doom_engine::info::Edition;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for edition in [Edition::Ultimate, Edition::Doom2] {
        assert!(Demo::parse("fuzz", data, edition).map_or(0, |demo| demo.tics.len()) <= data.len() / 4);
    }
});
