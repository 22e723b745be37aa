//! One of the user's levels.

use doom_grid::{Grid, GridError};

use super::formats::{LEVEL_VERSION, StoredLevel, level_version};

/// What messages call a level, in place of a file's name.
const NAME: &str = "The stored level";

/// A level in a [`LevelStore`](super::LevelStore).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The end of its key in the storage.
    pub id: String,
    /// A grid's text, or else the whole of a value that is not understood.
    pub text: String,
    /// When it last changed, in milliseconds since 1970.
    pub changed: u64,
    /// Whether it is among the deleted levels, from where it can be restored until it is erased.
    pub is_deleted: bool,
    /// Whether the storage has it. While the storage refuses it, it is only in memory.
    pub is_stored: bool,
}

impl Level {
    pub(super) fn new(id: String, text: &str, changed: u64) -> Self {
        Self { id, text: text.into(), changed, is_deleted: false, is_stored: true }
    }

    /// Reads the level's text. It fails when that is damaged, or was stored by a newer release.
    pub fn grid(&self) -> Result<Grid, GridError> {
        if let Some(version) = level_version(&self.text)
            && version > LEVEL_VERSION
        {
            let problem =
                format!("is of version {version}, and this page reads up to {LEVEL_VERSION}; reload it");
            return Err(GridError { file: NAME.into(), problem });
        }
        Ok(Grid::from_text(NAME, &self.text)?.0)
    }

    /// The value to keep under the level's key.
    pub(super) fn encode(&self) -> String {
        StoredLevel { is_deleted: self.is_deleted, changed: self.changed, text: &self.text }.encode()
    }

    /// The level with this value. One that is not understood becomes the text, so that nothing is lost.
    pub(super) fn decode(id: &str, value: &str) -> Self {
        match StoredLevel::decode(value) {
            Some(StoredLevel { is_deleted, changed, text }) => {
                Self { is_deleted, ..Self::new(id.into(), text, changed) }
            }
            None => Self::new(id.into(), value, 0),
        }
    }
}
