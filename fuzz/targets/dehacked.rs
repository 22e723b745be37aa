#![no_main]

use std::sync::LazyLock;

use doom_engine::info::{Edition, Info, PatchText};
use doom_engine::wad::decode_text;

static ORIGINAL: LazyLock<Info> = LazyLock::new(|| Info::new(Edition::Doom2));

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut info = ORIGINAL.clone();
    // A form feed starts the next file, so that one can include another.
    let files = ["a.deh", "b.deh"].into_iter().zip(data.split(|&byte| byte == 0x0c));
    let patches: Vec<_> = files.map(|(file, bytes)| PatchText { file: file.into(), text: decode_text(bytes) }).collect();
    _ = info.apply_together(&patches);
    for state in &info.states {
        assert_eq!(info.state_numbered(info.state_number(state.next)), Some(state.next));
        info.state(state.next);
        let references = state.references();
        assert!(references.state.is_none_or(|number| number < 0 || info.state_numbered(number).is_some()));
        assert!(references.thing.is_none_or(|number| number < 1 || info.thing_numbered(number).is_some()));
        assert!(references.sound.is_none_or(|number| number < 1 || info.sound_numbered(number).is_some()));
    }
});
