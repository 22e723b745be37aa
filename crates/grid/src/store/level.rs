//! A stored level, and its format.

use crate::{Grid, GridError};

/// It is a comment, so a stored value can also be imported as a grid's text.
const HEADER: &str = "// leptos-doom stored level ";
const VERSION: u32 = 1;
/// Of one length, so that a level can be deleted and restored when the storage is full.
const KEPT: &str = "kept";
const DELETED: &str = "gone";
/// Stands for a file's name in messages.
const NAME: &str = "The stored level";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub id: String,
    /// A grid's text, or else the whole of a value that is not understood.
    pub text: String,
    /// When it last changed, in milliseconds since 1970.
    pub changed: u64,
    /// It can be restored until it is erased.
    pub is_deleted: bool,
    /// False while the storage refuses it, and it is only in memory.
    pub is_stored: bool,
}

impl Level {
    pub(super) fn new(id: String, text: &str, changed: u64) -> Self {
        Self { id, text: text.into(), changed, is_deleted: false, is_stored: true }
    }

    pub fn grid(&self) -> Result<Grid, GridError> {
        if let Some((version, _)) = split_version(&self.text)
            && version > VERSION
        {
            let problem = format!("is of version {version}, and this page reads up to {VERSION}; reload it");
            return Err(GridError::new(NAME, problem));
        }
        Ok(Grid::from_text(NAME, &self.text)?.0)
    }

    pub(super) fn encode(&self) -> String {
        let state = if self.is_deleted { DELETED } else { KEPT };
        format!("{HEADER}{VERSION} {state} {}\n{}", self.changed, self.text)
    }

    pub(super) fn decode(id: &str, value: &str) -> Self {
        let known = || {
            let (VERSION, rest) = split_version(value)? else { return None };
            let (state, rest) = rest.split_once(' ')?;
            let (changed, text) = rest.split_once('\n')?;
            Some(Self { is_deleted: state == DELETED, ..Self::new(id.into(), text, changed.parse().ok()?) })
        };
        known().unwrap_or_else(|| Self::new(id.into(), value, 0))
    }
}

fn split_version(value: &str) -> Option<(u32, &str)> {
    let (version, rest) = value.strip_prefix(HEADER)?.split_once(char::is_whitespace)?;
    Some((version.parse().ok()?, rest))
}
