#![no_main]

use std::io::Write;

use doom_content::pack::PackIndex;
use flate2::Compression;
use flate2::write::DeflateEncoder;

/// A file whose checksum is 0, so an index can easily promise it.
const EMPTY_FILE: Vec<u8> = Vec::new();

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut encoder = DeflateEncoder::new(b"LDPACK\x01".to_vec(), Compression::none());
    encoder.write_all(data).unwrap();
    let Ok(wad) = PackIndex::open("fuzz", &encoder.finish().unwrap()) else { return };
    for piece in wad.pieces() {
        piece.receive(EMPTY_FILE);
    }
    assert!(wad.lumps().all(|lump| lump.data.is_empty()));
});
