//! Recorded demos, as they are stored beside the saves.

use doom_engine::game::stored::Format;
use doom_engine::game::{LoadError, SaveHeader};

const FORMAT: Format = Format { magic: *b"LDRC", version: 1, description: "a recording" };

/// A demo that the player recorded, with the files that it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRecording {
    pub header: SaveHeader,
    /// The `.lmp` file.
    pub demo: Vec<u8>,
}

impl StoredRecording {
    /// The bytes that are stored.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.seal(&[&self.header.encode()[..], &self.demo].concat())
    }

    /// Reads what [`StoredRecording::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let (header, demo) = SaveHeader::decode(FORMAT.open(bytes)?)?;
        Ok(Self { header, demo: demo.into() })
    }
}
