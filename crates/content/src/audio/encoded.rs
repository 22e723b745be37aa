//! Ogg, MP3, FLAC and WAV files, which the host decodes. Only their headers are read here.

use doom_engine::wad::{Lump, WadError};

const MAX_BYTES: usize = 128 << 20;
/// The longest file that is played. Decoded, a minute of stereo takes 23 MB.
const MAX_MINUTES: u64 = 20;
/// How much of a file's start is searched for tags, which come before the samples.
const TAG_BYTES: usize = 1 << 16;
/// The rate at which Opus counts its samples, whatever was encoded.
const OPUS_RATE: u32 = 48_000;

/// A sound file that the browser has to decode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encoded<'a> {
    /// The format's name for messages, such as `Ogg`.
    pub format: &'static str,
    pub data: &'a [u8],
    /// The second at which a repeat starts, if the file's tags say so.
    pub loop_start: Option<f64>,
    /// The second at which a repeat ends, if the file's tags say so.
    pub loop_end: Option<f64>,
}

impl<'a> Encoded<'a> {
    /// Reads a file's header and its loop tags. `None` when the lump has another format.
    pub fn parse(lump: Lump<'a>) -> Result<Option<Self>, WadError> {
        let data = lump.data;
        let (format, length) = match data {
            [b'O', b'g', b'g', b'S', ..] => ("Ogg", ogg_length(data)),
            [b'f', b'L', b'a', b'C', ..] => ("FLAC", flac_length(data)),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => ("WAV", Some(UNKNOWN_LENGTH)),
            [b'I', b'D', b'3', ..] | [0xff, 0xe2..=0xe7 | 0xf2..=0xf7 | 0xfa..=0xff, ..0xf0, ..] => {
                ("MP3", Some(UNKNOWN_LENGTH))
            }
            _ => return Ok(None),
        };
        let Some((samples, rate @ 1..)) = length else {
            return Err(lump.broken(format!("is a damaged {format} file")));
        };
        if data.len() > MAX_BYTES || samples / u64::from(rate) > MAX_MINUTES * 60 {
            let limit = format!("{MAX_MINUTES} minutes or {} MB", MAX_BYTES >> 20);
            return Err(lump.broken(format!("is longer than the limit of {limit}")));
        }
        let time = |names: [&str; 2]| {
            let value = names.into_iter().find_map(|name| tag(data, name))?;
            seconds(value, rate)
        };
        let loop_start = time(["LOOP_START=", "LOOPSTART="]);
        let by_length = || Some(loop_start? + time(["LOOP_LENGTH=", "LOOPLENGTH="])?);
        let loop_end = time(["LOOP_END=", "LOOPEND="]).or_else(by_length);
        Ok(Some(Self { format, data, loop_start, loop_end }))
    }
}

/// The length of a file: the number of samples, which is 0 if it is not known, and the sample rate.
type Length = (u64, u32);
const UNKNOWN_LENGTH: Length = (0, 1);

fn ogg_length(data: &[u8]) -> Option<Length> {
    let first_packet = data.get(27 + usize::from(*data.get(26)?)..)?;
    let rate = match first_packet {
        [1, b'v', b'o', b'r', b'b', b'i', b's', rest @ ..] => {
            u32::from_le_bytes(*rest.get(5..)?.first_chunk()?)
        }
        [0x7f, b'F', b'L', b'A', b'C', _, _, _, _, rest @ ..] => flac_length(rest)?.1,
        _ if first_packet.starts_with(b"OpusHead") => OPUS_RATE,
        _ => return None,
    };
    // Each page says how many samples there are up to its end, or -1.
    let last_page = data.windows(14).rfind(|page| page.starts_with(b"OggS\0"))?;
    let samples = i64::from_le_bytes(*last_page.last_chunk()?);
    Some((u64::try_from(samples).unwrap_or(0), rate))
}

fn flac_length(data: &[u8]) -> Option<Length> {
    // 20 bits of rate, 8 of channels and depth, and 36 of samples.
    let bits = u64::from_be_bytes(*data.get(18..)?.first_chunk()?);
    Some((bits & ((1 << 36) - 1), (bits >> 44) as u32))
}

/// The value of a Vorbis comment, which is stored after its length. `name` ends with `=`.
fn tag<'a>(data: &'a [u8], name: &str) -> Option<&'a str> {
    let head = &data[..data.len().min(TAG_BYTES)];
    let start = head.windows(name.len()).position(|text| text.eq_ignore_ascii_case(name.as_bytes()))?;
    let length = u32::from_le_bytes(*data[..start].last_chunk()?) as usize;
    str::from_utf8(data[start..].get(name.len()..length)?).ok()
}

/// Reads a tag's value as seconds. It is a number of samples, or a time such as `1:02.5`.
fn seconds(value: &str, rate: u32) -> Option<f64> {
    let number = |digits: &str| digits.trim().parse::<u32>().ok().map(f64::from);
    if !value.contains([':', '.']) {
        return Some(number(value)? / f64::from(rate));
    }
    let (whole, fraction) = value.trim().split_once('.').unwrap_or((value, "0"));
    let whole = whole.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + number(part)?))?;
    Some(whole + number(fraction)? / 10_f64.powi(fraction.len() as i32))
}
