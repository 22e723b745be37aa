#![no_main]

use leptos_doom::game::Demo;
use leptos_doom::info::Edition;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for edition in [Edition::Ultimate, Edition::Doom2] {
        assert!(Demo::parse("fuzz", data, edition).map_or(0, |demo| demo.tics.len()) <= data.len() / 4);
    }
});
