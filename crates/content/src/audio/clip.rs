//! The samples of a sound effect, from a DMX or a WAV lump.

use std::ops::RangeInclusive;

use doom_engine::wad::{Lump, WadError};
use hound::{SampleFormat, WavReader};

/// The number of samples that the original skips at each end of a DMX sound.
const DMX_PADDING: usize = 16;
/// The most samples that a DMX sound can have without being played. WADs use such dummies to silence a sound.
const LONGEST_DUMMY: usize = 48;
const SAMPLE_RATES: RangeInclusive<u32> = 1000..=192_000;
const MAX_SECONDS: usize = 300;

/// One channel of samples, with a full scale of 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub sample_rate: u32,
    pub samples: Vec<f32>,
}

impl Clip {
    /// Decodes a DMX or WAV lump, told apart by content. `None` is a dummy: a lump that is there to be
    /// silent.
    pub fn parse(lump: Lump) -> Result<Option<Self>, WadError> {
        let clip = match *lump.data {
            [b'R', b'I', b'F', b'F', ..] => {
                Self::from_wav(lump.data).map_err(|_| lump.broken("is a damaged or compressed WAV sound"))?
            }
            [3, 0, rate_0, rate_1, count_0, count_1, count_2, count_3, ref rest @ ..] => {
                let count = u32::from_le_bytes([count_0, count_1, count_2, count_3]) as usize;
                Self::from_dmx(u16::from_le_bytes([rate_0, rate_1]), rest.get(..count).unwrap_or(rest))
            }
            _ if lump.data.len() <= LONGEST_DUMMY => return Ok(None),
            _ => return Err(lump.broken("is a sound of an unknown format")),
        };
        if clip.samples.is_empty() {
            Ok(None)
        } else if !SAMPLE_RATES.contains(&clip.sample_rate) {
            Err(lump.broken("has a sample rate outside 1 to 192 kHz"))
        } else if clip.samples.len() > MAX_SECONDS * clip.sample_rate as usize {
            Err(lump.broken("is a sound of more than 5 minutes, which is the limit"))
        } else {
            Ok(Some(clip))
        }
    }

    fn from_dmx(sample_rate: u16, bytes: &[u8]) -> Self {
        let is_dummy = bytes.len() <= LONGEST_DUMMY;
        let played = if is_dummy { &[] } else { &bytes[DMX_PADDING..bytes.len() - DMX_PADDING] };
        let samples = played.iter().map(|&byte| f32::from(byte) / 128.0 - 1.0).collect();
        Self { sample_rate: sample_rate.into(), samples }
    }

    /// Mixes a WAV file down to one channel. A file that breaks off is kept as far as it goes.
    fn from_wav(bytes: &[u8]) -> hound::Result<Self> {
        let reader = WavReader::new(bytes)?;
        let format = reader.spec();
        let interleaved: Vec<f32> = match format.sample_format {
            SampleFormat::Float => reader.into_samples().map_while(Result::ok).collect(),
            SampleFormat::Int => {
                let full_scale = (f32::from(format.bits_per_sample) - 1.0).exp2();
                let samples = reader.into_samples::<i32>().map_while(Result::ok);
                samples.map(|sample| sample as f32 / full_scale).collect()
            }
        };
        let mix = |frame: &[f32]| (frame.iter().sum::<f32>() / frame.len() as f32).clamp(-1.0, 1.0);
        let frames = interleaved.chunks_exact(format.channels.into()).map(mix);
        let samples = frames.map(|sample| if sample.is_nan() { 0.0 } else { sample }).collect();
        Ok(Self { sample_rate: format.sample_rate, samples })
    }
}
