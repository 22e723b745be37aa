//! The texts in which the workshop stores a level and its history. `docs/workshop.md` says where they are kept.

/// The start of a stored level. It is a comment, so a stored value can also be imported as a grid's text.
const LEVEL_HEADER: &str = "// leptos-doom stored level ";
/// The version of a stored level that this release writes, and the newest that it reads.
pub const LEVEL_VERSION: u32 = 1;
// These have one length, so that a level can be deleted and restored when the storage is full.
const KEPT: &str = "kept";
const DELETED: &str = "gone";

const HISTORY_HEADER: &str = "leptos-doom history 1 ";
/// A form feed, which no grid holds.
const GRID_SEPARATOR: char = '\x0c';

/// A level as it is stored: a line with the version, the state and the time, and then its text.
pub struct StoredLevel<'a> {
    pub is_deleted: bool,
    /// When it last changed, in milliseconds since 1970.
    pub changed: u64,
    pub text: &'a str,
}

impl<'a> StoredLevel<'a> {
    /// The value to store.
    pub fn encode(&self) -> String {
        let state = if self.is_deleted { DELETED } else { KEPT };
        format!("{LEVEL_HEADER}{LEVEL_VERSION} {state} {}\n{}", self.changed, self.text)
    }

    /// Reads a value. `None` when it is damaged or of another version.
    pub fn decode(value: &'a str) -> Option<Self> {
        let (LEVEL_VERSION, rest) = split_version(value)? else { return None };
        let (state, rest) = rest.split_once(' ')?;
        let (changed, text) = rest.split_once('\n')?;
        Some(Self { is_deleted: state == DELETED, changed: changed.parse().ok()?, text })
    }
}

/// The version that a stored level's first line gives.
pub fn level_version(value: &str) -> Option<u32> {
    Some(split_version(value)?.0)
}

fn split_version(value: &str) -> Option<(u32, &str)> {
    let (version, rest) = value.strip_prefix(LEVEL_HEADER)?.split_once(char::is_whitespace)?;
    Some((version.parse().ok()?, rest))
}

/// A history as it is stored: a line with the number of steps to undo, and then each grid after a form feed.
pub struct StoredHistory {
    /// How many of the grids come before the present one.
    pub undoable: usize,
    /// The text of each grid, oldest first.
    pub grids: Vec<String>,
}

impl StoredHistory {
    /// The value to store.
    pub fn encode(&self) -> String {
        let mut text = format!("{HISTORY_HEADER}{}\n", self.undoable);
        for grid in &self.grids {
            text.push(GRID_SEPARATOR);
            text += grid;
        }
        text
    }

    /// Reads a value. `None` when it does not start as a history does.
    pub fn decode(value: &str) -> Option<Self> {
        let mut parts = value.strip_prefix(HISTORY_HEADER)?.split(GRID_SEPARATOR);
        let undoable = parts.next()?.trim().parse().ok()?;
        Some(Self { undoable, grids: parts.map(String::from).collect() })
    }
}
