//! A change to a database, as a value that can itself be stored.

use doom_engine::game::LoadError;
use doom_engine::game::stored::{self, Format};
use serde::{Deserialize, Serialize};

const FORMAT: Format = Format { magic: *b"LDCH", version: 1, description: "an unfinished write" };

/// Writes and deletions that happen together or not at all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub writes: Vec<(String, Vec<u8>)>,
    pub deletions: Vec<String>,
}

impl Change {
    /// A change that writes one key.
    pub fn write(key: impl ToString, bytes: Vec<u8>) -> Self {
        Self { writes: vec![(key.to_string(), bytes)], deletions: Vec::new() }
    }

    /// A change that deletes one key.
    pub fn delete(key: impl ToString) -> Self {
        Self { writes: Vec::new(), deletions: vec![key.to_string()] }
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.writes.is_empty() && self.deletions.is_empty()
    }

    /// Adds a later change. Of two writes to one key, only the later is kept.
    pub fn append(&mut self, mut later: Self) {
        self.writes.retain(|(key, _)| later.writes.iter().all(|(other, _)| other != key));
        self.writes.append(&mut later.writes);
        self.deletions.append(&mut later.deletions);
    }

    /// The bytes in which an unfinished change is kept.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.seal(&stored::encode(self))
    }

    /// Reads what [`Change::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        Ok(stored::decode(FORMAT.open(bytes)?)?.0)
    }
}
