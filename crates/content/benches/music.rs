//! What music costs in WebAssembly at its worst: with all 18 voices sounding.
#![cfg(target_arch = "wasm32")]

use doom_content::audio::{Instruments, Score, Sequencer};
use doom_engine::wad::Lump;
use wasm_bindgen_test::{Instant, console_log, wasm_bindgen_test};

const SAMPLE_RATE: u32 = 48000;
const SLICE_FRAMES: usize = 2000;
const SLICES: usize = 1440;

fn lump(data: &[u8]) -> Lump<'_> {
    Lump { name: "LUMP".into(), data, file: "bench.wad" }
}

fn full_chord() -> Sequencer {
    // Tremolo, vibrato and feedback, on notes that never fade.
    let operator = [0xe1, 0xf0, 0, 0, 0, 0];
    let patch = [&operator[..], &[6], &operator, &[0; 3]].concat();
    let bank = [&b"#OPL_II#"[..], &[&[0; 4], &patch[..], &patch].concat().repeat(175)].concat();
    let notes: Vec<u8> = (40..58).flat_map(|key| [0x10, key]).collect();
    let score = [&b"MUS\x1a\0\0\x08\0"[..], &notes, &[0xd0, 14]].concat();
    let score = Score::parse(lump(&score)).unwrap();
    let bank = Instruments::parse(lump(&bank)).unwrap();
    Sequencer::new(score, bank, SAMPLE_RATE, true)
}

#[wasm_bindgen_test]
fn share_of_a_core() {
    let mut sequencer = full_chord();
    let [mut left, mut right] = [[0.0; SLICE_FRAMES]; 2];
    let mut times = [(); SLICES].map(|()| {
        let start = Instant::now();
        sequencer.render(&mut left, &mut right);
        start.elapsed()
    });
    times.sort();
    let median = times[SLICES / 2];
    let total: std::time::Duration = times.iter().sum();
    let seconds = (SLICES * SLICE_FRAMES) as f64 / f64::from(SAMPLE_RATE);
    console_log!("{:.1}% of a core; {median:?} for the median slice", 100.0 * total.as_secs_f64() / seconds);
}
