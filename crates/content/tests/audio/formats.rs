//! Telling the formats that the browser decodes from those that nothing plays.
//! The samples are one second long: 400 Hz, and then 1000 Hz.

use doom_content::audio::{EffectData, Encoded, Score, SongData};
use doom_engine::wad::WadFile;

use crate::support::*;

const VORBIS: &[u8] = include_bytes!("samples/loop.ogg");

fn song(data: &[u8]) -> Result<SongData<'_>, String> {
    SongData::parse(lump(data)).map_err(|error| error.to_string())
}

fn file(data: &[u8]) -> Encoded<'_> {
    let Ok(SongData::Encoded(file)) = song(data) else { panic!("not a sound file") };
    file
}

#[test]
fn ogg_mp3_and_flac_serve_as_music_and_as_effects() {
    let wad = WadFile::parse("ogg.wad", include_bytes!("../files/reported/ogg.wad").into()).unwrap();
    for (name, format) in [("D_RUNNIN", "Ogg"), ("D_STALKS", "MP3"), ("D_COUNTD", "FLAC")] {
        let lump = wad.find(name).unwrap();
        assert_eq!(file(lump.data).format, format);
        assert!(matches!(EffectData::parse(lump), Ok(EffectData::Encoded(file)) if file.format == format));
    }
    assert_eq!(file(b"ID3\x03\0\0\0\0\0\0").format, "MP3");
    assert_eq!(file(&wav(1, hound::SampleFormat::Int, &[0_i16; 9])).format, "WAV");
}

#[test]
fn loop_tags_are_read_as_samples_or_as_times() {
    let repeat = |file: Encoded| (file.loop_start, file.loop_end);
    assert_eq!(repeat(file(VORBIS)), (Some(0.5), Some(0.9)));
    assert_eq!(repeat(file(include_bytes!("samples/loop.opus"))), (Some(0.5), Some(0.75)));
}

#[test]
fn midi_in_a_riff_file_is_a_score() {
    let midi = b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x08\0\x90\x40\x7f\x60\xff\x2f\0";
    let data = [b"RIFF\x2a\0\0\0RMIDdata\x1e\0\0\0", &midi[..]].concat();
    assert!(matches!(song(&data), Ok(SongData::Score)));
    assert_eq!(Score::parse(lump(&data)).unwrap().seconds(), 0.5);
}

#[test]
fn what_cannot_be_played_says_why() {
    let problem = |data: &[u8]| song(data).err().unwrap().replace("test.wad: lump LUMP ", "");
    for module in [b"IMPM".repeat(20), [&[0; 1080][..], b"M.K."].concat()] {
        assert_eq!(problem(&module), "is tracker music, which is not supported");
    }
    assert_eq!(problem(&b"OggS".repeat(40)), "is a damaged Ogg file");
    let an_hour = [VORBIS, b"OggS\0\x04", &(3600 * 8000_u64).to_le_bytes()].concat();
    assert_eq!(problem(&an_hour), "is longer than the limit of 20 minutes or 128 MB");
    assert!(matches!(song(b""), Ok(SongData::Silence)));
}

#[test]
fn a_file_that_breaks_off_is_played_or_refused_by_name() {
    for length in 4..VORBIS.len() {
        match song(&VORBIS[..length]) {
            Ok(song) => assert!(matches!(song, SongData::Encoded(_))),
            Err(error) => assert_eq!(error, "test.wad: lump LUMP is a damaged Ogg file"),
        }
    }
}
