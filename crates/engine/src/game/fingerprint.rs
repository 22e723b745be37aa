//! The identity of a set of WADs and patches.

use std::fmt;

use crc32fast::Hasher;

use crate::checksum::crc32;
use crate::info::PatchText;
use crate::wad::{Digest, LumpName, WadFile};

/// The lumps that a saved game's numbers refer to. Pictures and sounds count by name and size alone.
const READ_IN_FULL: [&str; 5] = ["THINGS", "LINEDEFS", "VERTEXES", "SECTORS", "DEHACKED"];

/// A hash of a set of WADs and patches in their order, whatever the files are called.
///
/// Saves and scores are stored under it, so the method must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    pub fn of(wads: &[WadFile], patches: &[PatchText]) -> Self {
        let mut outline = Hasher::new();
        let mut content = Hasher::new();
        let base = wads.first().and_then(|iwad| iwad.implied_base);
        for Digest(parts) in base.into_iter().chain(wads.iter().map(digest_of)) {
            for (hasher, (crc, length)) in [&mut outline, &mut content].into_iter().zip(parts) {
                hasher.combine(&Hasher::new_with_initial_len(crc, length));
            }
        }
        let mut words = String::new();
        for word in patches.iter().flat_map(|patch| patch.text.split_whitespace()) {
            words += word;
            words.push(' ');
        }
        words.make_ascii_lowercase();
        content.combine(&Hasher::new_with_initial_len(crc32(words.as_bytes()), words.len() as u64));
        Self(u64::from(outline.finalize()) << 32 | u64::from(content.finalize()))
    }
}

/// What one WAD adds to a fingerprint.
pub fn digest_of(wad: &WadFile) -> Digest {
    wad.known_digest().unwrap_or_else(|| {
        let mut outline = Vec::new();
        let mut content = Vec::new();
        for lump in wad.lumps() {
            outline.extend(lump.name.padded().into_iter().chain((lump.data.len() as u32).to_le_bytes()));
            if READ_IN_FULL.map(LumpName::new).contains(&lump.name) {
                // Lumps may overlap, so their sizes can add up to far more than the file's.
                content.extend(&lump.data[..lump.data.len().min(wad.size() - content.len())]);
            }
        }
        Digest([outline, content].map(|bytes| (crc32(&bytes), bytes.len() as u64)))
    })
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
