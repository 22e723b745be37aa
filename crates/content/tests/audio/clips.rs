//! Sound effects in DMX and WAV.

use doom_content::audio::Clip;
use hound::SampleFormat::{Float, Int};

use crate::support::*;

fn clip(data: &[u8]) -> Option<Clip> {
    Clip::parse(lump(data)).unwrap()
}

#[test]
fn dmx_loses_its_padding_and_whatever_follows_it() {
    let data = dmx(11025, &[0, 128, 192].repeat(6));
    let expected = Some(Clip { sample_rate: 11025, samples: [-1.0, 0.0, 0.5].repeat(6) });
    assert_eq!(clip(&data), expected);
    assert_eq!(clip(&[&data[..], &[0; 100]].concat()), expected);
}

#[test]
fn a_sound_that_breaks_off_plays_as_far_as_it_goes() {
    assert_eq!(clip(&dmx(11025, &[128; 100])[..108]).unwrap().samples.len(), 68);
    assert_eq!(clip(&wav(1, Int, &[0i16; 100])[..144]).unwrap().samples.len(), 50);
}

#[test]
fn wav_of_any_depth_becomes_one_channel() {
    let expected = Some(Clip { sample_rate: 22050, samples: vec![-1.0, 0.5] });
    assert_eq!(clip(&wav(1, Int, &[-128i8, 64])), expected);
    assert_eq!(clip(&wav(2, Int, &[-32768i16, -32768, 8192, 24576])), expected);
    assert_eq!(clip(&wav(1, Float, &[-7.0f32, 0.5])), expected);
}

#[test]
fn dummies_are_silent() {
    for dummy in [vec![], vec![0; 4], dmx(11025, &[255; 16]), dmx(0, &[]), wav::<i16>(1, Int, &[])] {
        assert_eq!(clip(&dummy), None);
    }
}

#[test]
fn errors_name_the_file_the_lump_and_the_cause() {
    let error = |data: &[u8]| Clip::parse(lump(data)).unwrap_err().to_string();
    assert_eq!(error(&b"FORM".repeat(20)), "test.wad: lump LUMP is a sound of an unknown format");
    assert!(error(b"RIFF....WAVE").ends_with("is a damaged or compressed WAV sound"));
    assert!(error(&dmx(0, &[0; 100])).ends_with("has a sample rate outside 1 to 192 kHz"));
    assert!(error(&dmx(1000, &vec![0; 300_001])).ends_with("more than 5 minutes, which is the limit"));
}
