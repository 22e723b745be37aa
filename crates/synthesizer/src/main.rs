//! The music synthesiser as a WebAssembly file of its own, which plays one song at a time.
//!
//! `script/worklet.ts` runs it, and so does `crates/browser/src/audio/wasm_instance.rs` where there is no worklet. It
//! has no imports, and its functions take only numbers, since a worklet lacks much that wasm-bindgen's script needs.
//!
//! A browser may have the file of another release in its cache, so a change to these functions needs new file names.

use std::cell::RefCell;

use doom_content::audio::Sequencer;

thread_local! {
    static LUMPS: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static SEQUENCER: RefCell<Option<Sequencer>> = const { RefCell::new(None) };
    static SAMPLES: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

fn main() {}

/// Returns the address of `length` bytes, to which the caller copies a song's lump and then `GENMIDI`.
#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    LUMPS.with_borrow_mut(|lumps| {
        *lumps = vec![0; length];
        lumps.as_mut_ptr()
    })
}

/// Changes to the song that was copied. One that cannot be read is over at once.
#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn start(score_length: usize, sample_rate: u32, loops: bool) {
    let lumps = LUMPS.take();
    let read = |(score, instruments)| Sequencer::from_lumps(score, instruments, sample_rate, loops);
    SEQUENCER.set(lumps.split_at_checked(score_length).and_then(read));
}

/// Returns the address of the next `frames` samples of the left channel, which those of the right follow. It is null
/// once the song is over.
#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn render(frames: usize) -> *const f32 {
    SEQUENCER.with_borrow_mut(|sequencer| match sequencer {
        Some(sequencer) if !sequencer.is_finished() => SAMPLES.with_borrow_mut(|samples| {
            samples.resize(2 * frames, 0.0);
            let (left, right) = samples.split_at_mut(frames);
            sequencer.render(left, right);
            samples.as_ptr()
        }),
        _ => std::ptr::null(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 8000;
    /// One note on the left, of a quarter of a second.
    const SCORE: &[u8] = b"MUS\x1a\0\0\x08\0\x40\x04\0\x90\x39\x23";

    /// A sine wave for every instrument.
    fn instruments() -> Vec<u8> {
        let sine = [[0, 0, 0, 0, 0, 63], [0x21, 0xf0, 0x0f, 0, 0, 0]].join(&0);
        let instrument = [&[0; 4], &sine[..], &[0; 19]].concat();
        [&b"#OPL_II#"[..], &instrument.repeat(175)].concat()
    }

    fn copy_lumps(score: &[u8]) {
        let bytes = [score, &instruments()].concat();
        let address = reserve(bytes.len());
        LUMPS.with_borrow_mut(|lumps| {
            assert_eq!(lumps.as_mut_ptr(), address);
            lumps.copy_from_slice(&bytes);
        });
    }

    fn next_samples(frames: usize) -> Option<Vec<f32>> {
        let address = render(frames);
        SAMPLES.with_borrow(|samples| (address == samples.as_ptr()).then(|| samples.clone()))
    }

    #[test]
    fn short_blocks_have_the_samples_of_one_long_slice_through_a_loop() {
        let [mut left, mut right] = [vec![0.0; 128 * 50], vec![0.0; 128 * 50]];
        Sequencer::from_lumps(SCORE, &instruments(), RATE, true).unwrap().render(&mut left, &mut right);
        assert_ne!(left[128 * 45..], right[128 * 45..]);
        copy_lumps(SCORE);
        start(SCORE.len(), RATE, true);
        for (left, right) in left.chunks(128).zip(right.chunks(128)) {
            assert_eq!(next_samples(128), Some([left, right].concat()));
        }
    }

    #[test]
    fn a_song_that_plays_once_ends() {
        copy_lumps(SCORE);
        start(SCORE.len(), RATE, false);
        assert!(next_samples(RATE as usize).is_some());
        assert!(render(128).is_null());
    }

    #[test]
    fn a_bad_song_or_length_ends_the_song_before_it() {
        for (score, length) in [(&b"FORM"[..], 4), (SCORE, SCORE.len() + 1), (SCORE, usize::MAX)] {
            copy_lumps(SCORE);
            start(SCORE.len(), RATE, true);
            copy_lumps(score);
            start(length, RATE, true);
            assert!(render(128).is_null());
        }
    }
}
