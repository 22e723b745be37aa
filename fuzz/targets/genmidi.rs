#![no_main]

use leptos_doom_fuzz::{instrument_bank, play};

/// A low note, a high one and a drum, with a bend.
const SONG: &[u8] = b"MUS\x1a\x0d\0\x10\0\x01\0\0\0\0\0\0\0\x10\x80\x7f\x10\x7f\x1f\x24\xa0\xff\x01\x60\0\0";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    play(SONG, data);
    play(SONG, &instrument_bank(data));
});
