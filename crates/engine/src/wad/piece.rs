//! The parts that a packed WAD is downloaded in.

use std::sync::{Arc, OnceLock};

use flate2::read::DeflateDecoder;
use serde::{Deserialize, Serialize};

use crate::checksum::crc32;
use crate::unpacking::unpack_into;

/// Some lumps of a packed WAD, which are fetched together. `docs/packs.md` gives the format.
/// Clones share the bytes, whenever those arrive.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Piece {
    /// The name of its file, which lies beside the index.
    pub name: String,
    /// The CRC-32 of that file.
    pub checksum: u32,
    /// The size of its lumps together.
    pub size: u32,
    #[serde(skip)]
    packed: Arc<OnceLock<Vec<u8>>>,
    /// The lumps' bytes. Most pieces are never needed in one sitting, so each stays packed until it is.
    #[serde(skip)]
    unpacked: Arc<OnceLock<Vec<u8>>>,
}

impl Piece {
    pub fn new(name: String, checksum: u32, size: u32) -> Self {
        Self { name, checksum, size, packed: Arc::default(), unpacked: Arc::default() }
    }

    /// The one piece of a plain WAD.
    pub(super) fn whole(bytes: Vec<u8>) -> Self {
        Self { size: bytes.len() as u32, unpacked: Arc::new(bytes.into()), ..Self::new(String::new(), 0, 0) }
    }

    pub fn has_arrived(&self) -> bool {
        self.packed.get().or(self.unpacked.get()).is_some()
    }

    /// Takes the downloaded file, and returns whether it is the right one.
    pub fn receive(&self, file: Vec<u8>) -> bool {
        let is_right = crc32(&file) == self.checksum;
        if is_right {
            _ = self.packed.set(file);
        }
        is_right
    }

    /// The lumps' bytes, which are empty until the piece has arrived. `decode` gets them once, as they are unpacked.
    pub(super) fn bytes(&self, decode: &dyn Fn(&mut [u8])) -> &[u8] {
        let unpack = |packed: &[u8]| {
            let mut bytes = Vec::new();
            // A piece that ends early leaves its last lumps empty, and whoever needs them says so.
            unpack_into(&mut bytes, DeflateDecoder::new(packed), self.size.into());
            decode(&mut bytes);
            bytes
        };
        let unpacked = self
            .unpacked
            .get()
            .or_else(|| self.packed.get().map(|packed| self.unpacked.get_or_init(|| unpack(packed))));
        unpacked.map_or(&[], Vec::as_slice)
    }
}
