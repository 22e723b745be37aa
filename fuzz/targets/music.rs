#![no_main]

use leptos_doom_fuzz::{instrument_bank, play};

// MUS and MIDI.
libfuzzer_sys::fuzz_target!(|data: &[u8]| play(data, &instrument_bank(&[4, 0, 128, 60, 0xf1])));
