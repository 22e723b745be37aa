//! The pitch, volume and timing of synthesised music.

use doom_content::audio::{Instruments, Score};
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use crate::support::*;

const FLUTE: u8 = 73;
const A4: u8 = 69;
const END: u8 = 0x60;

/// The fundamental, from the lag at which the samples best repeat themselves within a fifth of `near`.
fn hertz(samples: &[f32], near: f32) -> f32 {
    let correlation =
        |lag: usize| samples[..8000].iter().zip(&samples[lag..]).map(|(a, b)| a * b).sum::<f32>();
    let best = |from: f32, to: f32| {
        (from as usize..=to as usize).max_by(|&a, &b| correlation(a).total_cmp(&correlation(b)))
    };
    let near_period = RATE as f32 / near;
    let period = best(near_period / 1.5, near_period * 1.5).unwrap() as f32;
    assert!(correlation(period as usize) > 0.8 * correlation(0), "lower than {near} Hz");
    assert!(correlation(period as usize / 2) < 0.8 * correlation(0), "higher than {near} Hz");
    // Ten periods tell the length of one more finely.
    10.0 * RATE as f32 / best(period * 9.7, period * 10.3).unwrap() as f32
}

fn assert_pitch(samples: &[f32], expected: f32) {
    let cents = 1200.0 * (hertz(samples, expected) / expected).log2();
    assert!(cents.abs() < 6.0, "{cents} cents from {expected} Hz");
}

/// The milliseconds at which sound follows a twentieth of a second of near silence.
fn onsets(samples: &[f32]) -> Vec<usize> {
    let loud: Vec<usize> = (0..samples.len()).filter(|&frame| samples[frame].abs() > 0.005).collect();
    let later = loud.windows(2).filter(|pair| pair[1] - pair[0] > frames(0.05)).map(|pair| pair[1]);
    loud.first().copied().into_iter().chain(later).map(|frame| frame * 1000 / RATE as usize).collect()
}

fn held_flute(key: u8, then: &[u8]) -> [Vec<f32>; 2] {
    let events = [&[0x40, 0, FLUTE, 0x90, key, 14], then, &[0xd0, 127, END]].concat();
    render(&mut sequencer(&mus(&events), false), 0.6).map(|side| side[frames(0.3)..].to_vec())
}

#[test]
fn notes_have_concert_pitch() {
    for (key, expected) in [(48, 130.81), (60, 261.63), (A4, 440.0), (83, 987.77)] {
        assert_pitch(&held_flute(key, &[])[0], expected);
    }
}

#[test]
fn the_wheel_bends_a_sounding_note_by_up_to_two_semitones() {
    assert_pitch(&held_flute(A4, &[0x20, 0])[0], 392.0);
    assert_pitch(&held_flute(A4, &[0x20, 192])[0], 466.16);
}

#[test]
fn channel_volume_changes_a_sounding_note() {
    let level = |volume| peak(&held_flute(A4, &[0x40, 3, volume])[0]);
    let decibels = 20.0 * (level(64) / level(127)).log10();
    assert!((decibels + 19.0 * 0.75).abs() < 0.3, "{decibels} dB");
}

#[test]
fn panning_is_left_right_or_both() {
    let sides = |pan| held_flute(A4, &[0x40, 4, pan]).map(|side| peak(&side) > 0.0);
    assert_eq!([48, 49, 95, 96].map(sides), [[true, false], [true, true], [true, true], [false, true]]);
}

#[test]
fn mus_has_140_ticks_a_second() {
    let score = mus(&[0x9f, 37, 70, 0x9f, 37, 0x81, 12, 0x9f, 37, 35, END]);
    assert_eq!(onsets(&render(&mut sequencer(&score, false), 2.0)[0]), [0, 500, 1500]);
}

#[test]
fn a_track_rendered_to_a_wav_file_has_its_pitch_and_tempo() {
    let note = |key| [0x90, key, 70, 0x80, key, 70];
    let score = mus(&[&[0x40, 0, FLUTE][..], &note(60), &note(A4), &[0x9f, 37, 35, END]].concat());
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/track.wav");
    let format =
        WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 32, sample_format: SampleFormat::Float };
    let mut file = WavWriter::create(path, format).unwrap();
    for &sample in &render(&mut sequencer(&score, false), 2.5)[0] {
        file.write_sample(sample).unwrap();
    }
    file.finalize().unwrap();

    let samples: Vec<f32> = WavReader::open(path).unwrap().into_samples().map(Result::unwrap).collect();
    assert_pitch(&samples[frames(0.2)..], 261.63);
    assert_pitch(&samples[frames(1.2)..], 440.0);
    assert_eq!(
        onsets(&samples).iter().map(|milliseconds| milliseconds / 50).collect::<Vec<_>>(),
        [0, 20, 40]
    );
}

#[test]
fn a_tempo_in_one_midi_track_rules_the_others() {
    let double_speed_after_a_beat = [70, 0xff, 0x51, 3, 0x03, 0xd0, 0x90];
    let beats = [0, 0x99, 37, 127, 70, 37, 127, 70, 37, 127, 70, 37, 127, 70, 0xff, 0x2f, 0];
    let score = midi(&[&beats, &double_speed_after_a_beat]);
    assert_eq!(onsets(&render(&mut sequencer(&score, true), 1.5)[0]), [0, 500, 750, 1000, 1250]);
}

#[test]
fn mus_and_midi_give_the_same_score() {
    let mus = mus(&[0x42, 0, 30, 0x12, 0xbc, 90, 0xaf, 200, 7, 0x12, 62, 0x02, 60, 0xb2, 11, 7, END]);
    let midi = midi(&[&[
        0, 0xc2, 30, 0, 0x92, 60, 90, 0, 0xe9, 0, 100, 7, 0x92, 62, 90, 0, 0x82, 60, 0, 0, 0xb2, 123, 0, 7,
        0xff, 0x2f, 0,
    ]]);
    assert_eq!(Score::parse(lump(&mus)).unwrap(), Score::parse(lump(&midi)).unwrap());
}

#[test]
fn a_loop_sounds_exactly_like_the_score_written_out_twice() {
    let pass = [0x40, 0, FLUTE, 0x90, A4, 35, 0x00, A4, 0x90, 72, 35, 0x00, 72];
    let looped = render(&mut sequencer(&mus(&pass), true), 0.99);
    assert!(peak(&looped[0][frames(0.499)..frames(0.502)]) > 0.01);
    assert!(looped == render(&mut sequencer(&mus(&pass.repeat(2)), false), 0.99));
}

#[test]
fn the_size_of_the_slices_does_not_matter() {
    let score = mus(&[0x90, 60, 9, 0x9f, 38, 20]);
    let mut sliced = sequencer(&score, true);
    let slices: Vec<f32> = (0..50).flat_map(|_| render(&mut sliced, 0.01)[0].clone()).collect();
    assert!(slices == render(&mut sequencer(&score, true), 0.5)[0]);
}

#[test]
fn a_score_that_plays_once_fades_and_finishes() {
    let mut sequencer = sequencer(&mus(&[0x40, 0, FLUTE, 0x90, A4, 70, END]), false);
    render(&mut sequencer, 0.51);
    assert!(!sequencer.is_finished());
    render(&mut sequencer, 2.0);
    assert!(sequencer.is_finished());
    assert_eq!(peak(&render(&mut sequencer, 1.0)[0]), 0.0);
}

#[test]
fn a_loop_of_no_length_does_not_spin() {
    for score in [mus(&[]), mus(&[END]), midi(&[]), mus(&[0x10, 60].repeat(30000))] {
        let mut sequencer = sequencer(&score, true);
        render(&mut sequencer, 0.5);
        assert!(!sequencer.is_finished());
    }
}

#[test]
fn errors_name_the_file_the_lump_and_the_cause() {
    let error = |data: &[u8]| {
        let error = Score::parse(lump(data)).unwrap_err().to_string();
        assert_eq!(Score::check(lump(data)).unwrap_err().to_string(), error);
        error
    };
    assert_eq!(error(b"FORM"), "test.wad: lump LUMP is music of an unknown format");
    assert!(error(b"MUS\x1a\0\0\xff\0").ends_with("has a damaged MUS header"));
    assert!(error(b"MThd\0\0\0\x06\0\0\0\x01\x80\x01").ends_with("has a damaged MIDI header"));
    assert!(error(b"MThd\0\0\0\x06\0\0\0\x01\0\0").ends_with("not timed in beats"));
    assert!(error(&mus(&vec![0x50; 4 << 20])).ends_with("more than 4 MiB, which is the limit"));
    assert!(Instruments::parse(lump(&genmidi().data[..6307])).is_err());
}
