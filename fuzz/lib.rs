//! What the targets share.

use doom_content::audio::{Instruments, Score, Sequencer};
use doom_engine::wad::Lump;

/// A lump with this name and these bytes.
pub fn lump<'a>(name: &str, data: &'a [u8]) -> Lump<'a> {
    Lump { name: name.into(), data, file: "fuzz" }
}

/// A GENMIDI lump of the right size, filled with `pattern` over and over.
pub fn instrument_bank(pattern: &[u8]) -> Vec<u8> {
    b"#OPL_II#".iter().chain(pattern.iter().cycle()).take(8 + 175 * 68).copied().collect()
}

/// Plays the start of a song, and checks that its samples are finite.
pub fn play(music: &[u8], bank: &[u8]) {
    let (Ok(score), Ok(bank)) =
        (Score::parse(lump("D_E1M1", music)), Instruments::parse(lump("GENMIDI", bank)))
    else {
        return;
    };
    let [mut left, mut right] = [[0.0; 32]; 2];
    Sequencer::new(score, bank, 8000, true).render(&mut left, &mut right);
    assert!(left.iter().chain(&right).all(|sample| sample.is_finite()));
}
