//! One file with all that the site stores: a list of items, and then their bytes.

use doom_engine::checksum::crc32;
use doom_engine::game::stored::{self, Format};
use doom_engine::game::{LoadError, Scores};
use serde::{Deserialize, Serialize};

use super::{Change, SaveKey, SaveKind};

const FORMAT: Format = Format { magic: *b"LDBK", version: 1, description: "a backup" };
/// The size of a backup's first part: the envelope, and the length of the list.
pub const BACKUP_PREAMBLE_BYTES: usize = 14;
/// The size of the longest list, which is enough for 100,000 items.
const MAX_LIST_BYTES: usize = 16 << 20;

/// Where in the browser an item is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Area {
    /// The database of saves and scores.
    Saves,
    /// The database of the player's own files.
    Library,
    /// `localStorage`, with the settings and the workshop's levels.
    Texts,
}

/// The description of one stored value in a backup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BackupItem {
    pub area: Area,
    pub key: String,
    pub size: u32,
    checksum: u32,
}

impl BackupItem {
    /// Describes the bytes that are stored under a key.
    pub fn new(area: Area, key: String, bytes: &[u8]) -> Self {
        Self { area, key, size: bytes.len() as u32, checksum: crc32(bytes) }
    }

    /// Whether these are the item's bytes, whole.
    pub fn is_intact(&self, bytes: &[u8]) -> bool {
        bytes.len() == self.size as usize && crc32(bytes) == self.checksum
    }
}

/// The start of a backup. The items' bytes follow in this order, so that a backup need not fit in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BackupList(pub Vec<BackupItem>);

impl BackupList {
    /// The bytes that a backup starts with.
    pub fn to_bytes(&self) -> Vec<u8> {
        let list = stored::encode(&self.0);
        FORMAT.seal(&[&(list.len() as u32).to_le_bytes()[..], &list].concat())
    }

    /// How many bytes [`BackupList::from_bytes`] needs, going by the file's first [`BACKUP_PREAMBLE_BYTES`].
    pub fn length(preamble: &[u8]) -> usize {
        let length = preamble.last_chunk().map_or(0, |&length| u32::from_le_bytes(length));
        BACKUP_PREAMBLE_BYTES + MAX_LIST_BYTES.min(length as usize)
    }

    /// Reads the list from a backup's first [`BackupList::length`] bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let list = FORMAT.open(bytes)?.get(size_of::<u32>()..).unwrap_or_default();
        Ok(Self(stored::decode(list)?.0))
    }
}

/// Whether a file's first bytes are those of a backup.
pub fn is_backup(start: &[u8]) -> bool {
    start.starts_with(&FORMAT.magic)
}

/// Adds an item of [`Area::Saves`] to what its key holds now. Nothing that is there is lost.
pub fn merge_stored(key: &str, present: Option<Vec<u8>>, imported: Vec<u8>) -> Change {
    let Some(present) = present else { return Change::write(key, imported) };
    if present == imported {
        return Change::default();
    }
    if let Some(SaveKey { files, kind, .. }) = SaveKey::parse(key) {
        let kind = if kind == SaveKind::Recording { kind } else { SaveKind::Named };
        return Change::write(SaveKey::of_import(files, kind, &imported), imported);
    }
    match (Scores::from_bytes(&present), Scores::from_bytes(&imported)) {
        (Ok(mut scores), Ok(more)) => {
            scores.merge(&more);
            Change::write(key, scores.to_bytes())
        }
        (Err(LoadError::Damaged(_)), Ok(_)) => Change::write(key, imported),
        _ => Change::default(),
    }
}
