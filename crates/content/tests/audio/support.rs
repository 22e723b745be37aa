//! Builds small sound lumps, and renders music.

use std::io::Cursor;
use std::sync::LazyLock;

use doom_content::audio::{Instruments, Score, Sequencer};
use doom_engine::wad::{Lump, WadFile};
use hound::{Sample, SampleFormat, WavSpec, WavWriter};

pub const RATE: u32 = 44100;

pub static IWADS: LazyLock<[WadFile; 2]> = LazyLock::new(|| {
    ["freedoom1.wad", "freedoom2.wad"].map(|name| {
        let bytes = std::fs::read(doom_testing::freedoom_path(name))
            .expect("FREEDOOM_DIR should hold the Freedoom IWADs");
        WadFile::parse(name, bytes).unwrap()
    })
});

pub fn lump(data: &[u8]) -> Lump<'_> {
    Lump { name: "LUMP".into(), data, file: "test.wad" }
}

pub fn genmidi() -> Lump<'static> {
    IWADS[0].lumps().find(|lump| lump.name == "GENMIDI".into()).unwrap()
}

pub fn sequencer(data: &[u8], is_looping: bool) -> Sequencer {
    Sequencer::new(
        Score::parse(lump(data)).unwrap(),
        Instruments::parse(genmidi()).unwrap(),
        RATE,
        is_looping,
    )
}

pub fn render(sequencer: &mut Sequencer, seconds: f64) -> [Vec<f32>; 2] {
    let mut left = vec![0.0; frames(seconds)];
    let mut right = left.clone();
    sequencer.render(&mut left, &mut right);
    [left, right]
}

pub fn frames(seconds: f64) -> usize {
    (seconds * f64::from(RATE)).round() as usize
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn mus(events: &[u8]) -> Vec<u8> {
    [&b"MUS\x1a"[..], &(events.len() as u16).to_le_bytes(), &[16, 0], &[0; 8], events].concat()
}

/// A MIDI file with 70 ticks to the beat, which at the default tempo is the 140 a second of MUS.
pub fn midi(tracks: &[&[u8]]) -> Vec<u8> {
    let mut file = [&b"MThd"[..], &[0, 0, 0, 6, 0, 1, 0, tracks.len() as u8, 0, 70]].concat();
    for track in tracks {
        file.extend([b"MTrk", &(track.len() as u32).to_be_bytes()[..], track].concat());
    }
    file
}

pub fn dmx(sample_rate: u16, samples: &[u8]) -> Vec<u8> {
    let count = samples.len() as u32 + 32;
    [&[3, 0], &sample_rate.to_le_bytes()[..], &count.to_le_bytes(), &[1; 16], samples, &[1; 16]].concat()
}

pub fn wav<S: Sample + Copy>(channels: u16, sample_format: SampleFormat, samples: &[S]) -> Vec<u8> {
    let spec =
        WavSpec { channels, sample_rate: 22050, bits_per_sample: 8 * size_of::<S>() as u16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    for &sample in samples {
        writer.write_sample(sample).unwrap();
    }
    writer.finalize().unwrap();
    file.into_inner()
}
