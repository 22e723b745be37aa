use std::io::Write;

use doom_engine::unpacking::unpack_into;
use doom_engine::wad::{Digest, LumpName, Piece, WadError, WadFile};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

use crate::files::MAX_FILE_BYTES;

const MAGIC: &[u8] = b"LDPACK";
const VERSION: u8 = 1;
/// Far more than the directory of a WAD at the limit of lumps.
const MAX_INDEX_BYTES: u64 = 16 << 20;

/// A WAD's directory, and where each lump is to be found.
#[derive(Serialize, Deserialize)]
pub struct Pack {
    pub(super) wad_name: String,
    pub(super) digest: Digest,
    /// In the order to fetch them. The first has what every game needs.
    pub(super) pieces: Vec<Piece>,
    /// Each with its piece and its size. In a piece they follow each other in this order.
    pub(super) lumps: Vec<(LumpName, u32, u32)>,
}

pub fn is_pack(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

impl Pack {
    /// The WAD, with none of its pieces yet. `file` is only for messages.
    pub fn open(file: &str, bytes: &[u8]) -> Result<WadFile, WadError> {
        let refusal = |problem| WadError::BrokenPack { file: file.into(), problem };
        let Some([VERSION, packed @ ..]) = bytes.strip_prefix(MAGIC) else {
            return Err(refusal("was packed by a newer release of leptos-doom"));
        };
        let mut unpacked = Vec::new();
        let is_sound = unpack_into(&mut unpacked, DeflateDecoder::new(packed), MAX_INDEX_BYTES);
        let pack = if is_sound { postcard::from_bytes::<Self>(&unpacked).ok() } else { None };
        pack.and_then(Self::into_wad).ok_or_else(|| refusal("is damaged or cut short"))
    }

    fn into_wad(self) -> Option<WadFile> {
        let is_plain =
            |piece: &Piece| piece.name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
        let size: u64 = self.pieces.iter().map(|piece| u64::from(piece.size)).sum();
        if self.pieces.is_empty() || !self.pieces.iter().all(is_plain) || size > MAX_FILE_BYTES as u64 {
            return None;
        }
        let mut filled = vec![0_usize; self.pieces.len()];
        let locate = |&(name, piece, size): &(LumpName, u32, u32)| {
            let end = filled.get_mut(piece as usize)?;
            let start = std::mem::replace(end, end.checked_add(size as usize)?);
            Some((name, piece as usize, start..*end))
        };
        let directory = self.lumps.iter().map(locate).collect::<Option<_>>()?;
        Some(WadFile::in_pieces(self.wad_name, self.pieces, directory, self.digest))
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_allocvec(self).expect("an index is plain data");
        [MAGIC, &[VERSION], &deflate(&body)].concat()
    }
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}
