//! Damaged lumps are refused or played, and never panic or hang.

use doom_content::audio::{Clip, Instruments, Score, Sequencer};
use hound::SampleFormat::{Float, Int};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::*;

/// One of the originals with some bytes overwritten, and perhaps cut short.
fn damaged(originals: Vec<Vec<u8>>, max_changes: usize) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), select(&[0, 0x7f, 0x80, 0xff])];
    let changes = prop::collection::vec((any::<Index>(), byte), 0..max_changes);
    (select(originals), changes, prop::option::weighted(0.2, any::<Index>())).prop_map(
        |(mut data, changes, cut)| {
            for (place, byte) in changes {
                *place.get_mut(&mut data) = byte;
            }
            data.truncate(cut.map_or(data.len(), |cut| cut.index(data.len())));
            data
        },
    )
}

fn scores() -> Vec<Vec<u8>> {
    let notes =
        [0, 0xc0, 30, 0, 0x90, 60, 90, 1, 0xe0, 0, 9, 0, 0xb0, 7, 99, 1, 0x99, 38, 90, 1, 0x80, 60, 0];
    vec![
        mus(&[0x40, 0, 30, 0x90, 0xbc, 90, 1, 0x20, 9, 0x40, 3, 99, 0x9f, 38, 1, 0x30, 11, 0x00, 60]
            .repeat(3)),
        midi(&[&notes, &[0, 0xff, 0x51, 3, 7, 0, 0, 1, 0xf0, 1, 0xf7, 0, 0xff, 0x2f, 0]]),
    ]
}

fn sounds() -> Vec<Vec<u8>> {
    vec![
        dmx(11025, &[200; 30]),
        wav(2, Int, &[900i16; 8]),
        wav(1, Int, &[9i8; 8]),
        wav(1, Float, &[0.5f32; 8]),
    ]
}

/// Whether the music stays below a level of 6. Eighteen voices of two operators can be no louder than this.
fn stays_in_range(score: Score, instruments: Instruments) -> bool {
    let samples = render(&mut Sequencer::new(score, instruments, RATE, true), 0.12).concat();
    samples.iter().all(|sample| sample.abs() < 6.0)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1993),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_score_is_refused_or_stays_in_range(data in damaged(scores(), 8)) {
        if let Ok(score) = Score::parse(lump(&data)) {
            prop_assert!(stays_in_range(score, Instruments::parse(genmidi()).unwrap()));
        }
    }

    #[test]
    fn any_instrument_stays_in_range(record in any::<[[u8; 18]; 2]>(), key in 0..128u8, bend: u8) {
        let bank = [&b"#OPL_II#"[..], &record.concat().repeat(175)].concat();
        let score = Score::parse(lump(&mus(&[0x10, key, 0x20, bend, 0x9f, key, 9]))).unwrap();
        prop_assert!(stays_in_range(score, Instruments::parse(lump(&bank)).unwrap()));
    }

    #[test]
    fn a_damaged_effect_is_refused_or_stays_in_range(data in damaged(sounds(), 4)) {
        if let Ok(Some(clip)) = Clip::parse(lump(&data)) {
            prop_assert!(clip.samples.iter().all(|sample| sample.abs() <= 1.0));
        }
    }
}
