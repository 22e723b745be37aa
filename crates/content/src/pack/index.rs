//! The index of a pack, as it is stored.
//!
//! postcard writes fields in order and without names, so any change to a type here needs a new version.

use std::io::Write;

use doom_engine::info::Requirement;
use doom_engine::unpacking::unpack_into;
use doom_engine::wad::{Digest, LumpName, Piece, WadError, WadFile};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

use crate::files::MAX_FILE_BYTES;

const MAGIC: &[u8] = b"LDPACK";
const VERSION: u8 = 2;
/// The size limit of an unpacked index. It is far more than the directory of a WAD at the limit of lumps.
const MAX_INDEX_BYTES: u64 = 16 << 20;

/// A pack's index: a WAD's directory, and the piece in which each lump is to be found.
#[derive(Serialize, Deserialize)]
pub struct PackIndex {
    pub(super) wad_name: String,
    /// The content of the WAD's [`Digest`].
    pub(super) digest: [(u32, u64); 2],
    /// The pieces, in the order to fetch them. The first has what every game needs.
    pub(super) pieces: Vec<StoredPiece>,
    /// The lumps, in the WAD's order, which is also their order within a piece.
    pub(super) lumps: Vec<StoredLump>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPiece {
    pub file_name: String,
    /// The CRC-32 of the file.
    pub checksum: u32,
    pub unpacked_size: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLump {
    pub name: [u8; 8],
    /// The index of its piece.
    pub piece: u32,
    pub size: u32,
}

/// Whether a file is the index of a pack.
pub fn is_pack(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

impl PackIndex {
    /// Reads an index as a WAD that has none of its pieces yet. `file` is only for messages.
    pub fn open(file: &str, bytes: &[u8]) -> Result<WadFile, WadError> {
        let refusal = |problem| WadError::BrokenPack { file: file.into(), problem };
        let Some([version @ 1..=VERSION, packed @ ..]) = bytes.strip_prefix(MAGIC) else {
            return Err(refusal("was packed by a newer release of leptos-doom"));
        };
        let mut unpacked = Vec::new();
        let is_intact = unpack_into(&mut unpacked, DeflateDecoder::new(packed), MAX_INDEX_BYTES);
        let damaged = || refusal("is damaged or cut short");
        let pack = if is_intact { postcard::take_from_bytes::<Self>(&unpacked).ok() } else { None };
        let (pack, trailer) = pack.ok_or_else(damaged)?;
        let mut wad = pack.into_wad().ok_or_else(damaged)?;
        if *version >= 2 {
            let (&needs_readers, requirement) = trailer.split_first().ok_or_else(damaged)?;
            wad.needs_readers = needs_readers != 0;
            if let Some((level, cause)) = str::from_utf8(requirement).map_err(|_| damaged())?.split_once(' ')
            {
                wad.packed_requirement.level = level.parse().map_err(|_| damaged())?;
                wad.packed_requirement.cause = cause.into();
            }
            wad.has_toggled_offsets = true;
        }
        Ok(wad)
    }

    /// The WAD that it describes. `None` when the index contradicts itself, is over the size limit, or names
    /// a file outside its folder.
    fn into_wad(self) -> Option<WadFile> {
        let has_plain_name = |piece: &StoredPiece| {
            piece.file_name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.')
        };
        let size: u64 = self.pieces.iter().map(|piece| u64::from(piece.unpacked_size)).sum();
        if self.pieces.is_empty() || !self.pieces.iter().all(has_plain_name) || size > MAX_FILE_BYTES as u64 {
            return None;
        }
        let mut piece_ends = vec![0_usize; self.pieces.len()];
        let mut directory = Vec::with_capacity(self.lumps.len());
        for lump in &self.lumps {
            let piece = lump.piece as usize;
            let start = *piece_ends.get(piece)?;
            let end = start.checked_add(lump.size as usize)?;
            piece_ends[piece] = end;
            directory.push((LumpName::from_bytes(&lump.name), piece, start..end));
        }
        let pieces = self.pieces.into_iter();
        let pieces = pieces.map(|piece| Piece::new(piece.file_name, piece.checksum, piece.unpacked_size));
        Some(WadFile::in_pieces(self.wad_name, pieces.collect(), directory, Digest(self.digest)))
    }

    pub(super) fn to_bytes(
        &self,
        needs_readers: bool,
        Requirement { level, cause, .. }: &Requirement,
    ) -> Vec<u8> {
        let mut body = postcard::to_allocvec(&(self, needs_readers)).expect("an index is plain data");
        if !cause.is_empty() {
            body.extend(format!("{} {cause}", level.name()).bytes());
        }
        [MAGIC, &[VERSION], &deflate(&body)].concat()
    }
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}
