#![no_main]

use doom_engine::wad::{Archive, Textures, WadFile, write_wad};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (names, textures) = data.split_at(data.len().min(20));
    let wad = WadFile::parse("fuzz", write_wad([("PNAMES", names), ("TEXTURE1", textures)])).unwrap();
    if let Ok(textures) = Textures::read(&Archive::new(wad.clone(), [wad])) {
        assert!(textures.all().iter().all(|texture| texture.repeat() <= texture.width));
    }
});
