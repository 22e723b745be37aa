//! What a sound or a music lump holds, whichever format it has.

use doom_engine::wad::{Lump, WadError};

use super::{Clip, Encoded, Score};

/// The size in bytes up to which a lump of no known format counts as silence.
const LARGEST_DUMMY: usize = 48;

/// The content of a sound effect's lump.
pub enum EffectData<'a> {
    Silence,
    Clip(Clip),
    Encoded(Encoded<'a>),
}

impl<'a> EffectData<'a> {
    /// Reads an effect of any format. A WAV file is decoded here, unlike a song's.
    pub fn parse(lump: Lump<'a>) -> Result<Self, WadError> {
        if !lump.data.starts_with(b"RIFF")
            && let Some(file) = Encoded::parse(lump)?
        {
            return Ok(Self::Encoded(file));
        }
        Ok(Clip::parse(lump)?.map_or(Self::Silence, Self::Clip))
    }
}

/// The content of a song's lump.
pub enum SongData<'a> {
    Silence,
    /// MUS or MIDI, which [`Score::parse`] will read.
    Score,
    Encoded(Encoded<'a>),
}

impl<'a> SongData<'a> {
    /// Reads a song of any format.
    pub fn parse(lump: Lump<'a>) -> Result<Self, WadError> {
        if let Some(file) = Encoded::parse(lump)? {
            return Ok(Self::Encoded(file));
        }
        match Score::check(lump) {
            Ok(()) => Ok(Self::Score),
            Err(_) if lump.data.len() <= LARGEST_DUMMY => Ok(Self::Silence),
            Err(_) if is_tracker_module(lump.data) => {
                Err(lump.broken("is tracker music, which is not supported"))
            }
            Err(error) => Err(error),
        }
    }
}

/// Whether the data has the signature of an IT, XM, S3M or MOD file.
fn is_tracker_module(data: &[u8]) -> bool {
    let signatures = [
        (0, "IMPM"),
        (0, "Extended Module"),
        (44, "SCRM"),
        (1080, "M.K."),
        (1080, "M!K!"),
        (1081, "CHN"),
        (1082, "CH"),
    ];
    signatures.into_iter().any(|(offset, signature)| {
        data.get(offset..).is_some_and(|rest| rest.starts_with(signature.as_bytes()))
    })
}
