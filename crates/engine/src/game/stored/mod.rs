//! Stored formats: the envelope that all of them share, and the layout of saves and high scores.
//!
//! The `Stored` types of the submodules are the format: each lists what is written of one of the game's own types.
//! No names are written, so the order and the types of their fields change only with a new version.
//! `docs/saves.md` says how to make a new version.

mod game;
mod layout;
mod specials;
mod world;

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use game::StoredGame;
pub(super) use game::{StoredHeader, StoredScores};
pub(super) use layout::{Layout, Reader};

use super::{Game, LocalState, SharedState};
use crate::checksum::crc32;
use crate::map::MapError;
use crate::sim::Options;
use crate::unpacking::unpack_into;

/// The version of the saves that are written.
pub(super) const SAVE_VERSION: u16 = 2;
/// The limit on a save's body. A level with 100,000 objects takes about 10 MB.
const MAX_UNPACKED_BYTES: u64 = 64 << 20;

/// Why a save or a table of scores is refused. Each message follows the name of the slot or file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("is not {0} of leptos-doom")]
    OtherKind(&'static str),
    #[error("was made by a newer leptos-doom: its format is version {0}")]
    Newer(u16),
    #[error("is damaged: {0}")]
    Damaged(&'static str),
    #[error("was made with other WADs: it needs {}", .0.join(", "))]
    OtherWads(Vec<String>),
    #[error("needs a map that cannot be loaded: {0}")]
    Map(#[from] MapError),
}

/// A kind of stored file.
pub struct Format {
    pub magic: [u8; 4],
    pub version: u16,
    pub description: &'static str,
}

impl Format {
    /// Puts the magic bytes, the version and a checksum before `content`.
    pub fn seal(&self, content: &[u8]) -> Vec<u8> {
        let checksum = crc32(content);
        [&self.magic[..], &self.version.to_le_bytes(), &checksum.to_le_bytes(), content].concat()
    }

    /// Checks the envelope, and returns the content inside it.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], LoadError> {
        Ok(self.reader(bytes)?.rest)
    }

    /// Checks the envelope, and returns the content with its version.
    pub(super) fn reader<'a>(&self, bytes: &'a [u8]) -> Result<Reader<'a>, LoadError> {
        const CUT_SHORT: LoadError = LoadError::Damaged("it is cut short");
        let rest = bytes.strip_prefix(&self.magic).ok_or(LoadError::OtherKind(self.description))?;
        let (&version, rest) = rest.split_first_chunk().ok_or(CUT_SHORT)?;
        let version = u16::from_le_bytes(version);
        match version {
            0 => return Err(LoadError::Damaged("it has no version")),
            version if version > self.version => return Err(LoadError::Newer(version)),
            _ => {}
        }
        let (&checksum, content) = rest.split_first_chunk().ok_or(CUT_SHORT)?;
        if u32::from_le_bytes(checksum) != crc32(content) {
            return Err(LoadError::Damaged("its checksum is wrong"));
        }
        Ok(Reader { rest: content, version })
    }
}

pub(super) const UNREADABLE: LoadError = LoadError::Damaged("its content cannot be read");

/// Encodes a value with postcard.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data can always be encoded")
}

/// Decodes a value with postcard, and returns it with the bytes after it.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), LoadError> {
    postcard::take_from_bytes(bytes).map_err(|_| UNREADABLE)
}

/// Writes the body of a save.
pub(super) fn write(game: &Game) -> Vec<u8> {
    let mut bytes = Vec::new();
    StoredGame::write(game, &mut bytes);
    bytes
}

/// Writes the body of a save, and compresses it.
pub(super) fn pack(game: &Game) -> Vec<u8> {
    let bytes = write(game);
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

/// Reads what [`pack`] writes, or wrote in an earlier version.
pub(super) fn unpack(packed: &[u8], version: u16) -> Result<(SharedState, LocalState), LoadError> {
    let mut bytes = Vec::new();
    if !unpack_into(&mut bytes, DeflateDecoder::new(packed), MAX_UNPACKED_BYTES) {
        return Err(UNREADABLE);
    }
    StoredGame::read(&mut Reader { rest: &bytes, version }).ok_or(UNREADABLE)
}

/// Reads the options alone, with which the body of a save starts.
pub(super) fn unpack_options(packed: &[u8], version: u16) -> Option<Options> {
    let mut start = [0; 64];
    DeflateDecoder::new(packed).read_exact(&mut start).ok()?;
    world::StoredOptions::read(&mut Reader { rest: &start, version })
}
