#![no_main]

use doom_engine::wad::Patch;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some(patch) = Patch::parse(data) {
        assert!((0..patch.width.into()).all(|column| patch.posts(column).count() <= patch.height.into()));
        let pixels = patch.png.and_then(|png| png.decode(&[[0; 3]; 256]));
        assert!(
            pixels.is_none_or(|pixels| pixels.len() == usize::from(patch.width) * usize::from(patch.height))
        );
    }
});
