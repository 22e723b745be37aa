#![no_main]

use std::sync::LazyLock;

use doom_engine::info::{Edition, Info};
use doom_engine::wad::decode_text;

static ORIGINAL: LazyLock<Info> = LazyLock::new(|| Info::new(Edition::Doom2));

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut info = ORIGINAL.clone();
    if info.apply_patch(&decode_text(data)).is_ok() {
        assert!(info.states.iter().all(|state| usize::from(state.next.0) < info.states.len()));
    }
});
