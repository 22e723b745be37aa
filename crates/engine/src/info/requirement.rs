//! Why a file needs a compatibility level.

use std::fmt;

use crate::sim::Compatibility;

/// A compatibility level, and the first thing in a file that calls for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Requirement {
    pub level: Compatibility,
    pub file: String,
    /// Such as `MAP02 has line type 242`. It is empty if nothing calls for more than v1.9.
    pub cause: String,
}

impl Requirement {
    /// Raises the level to `level`, if it is lower.
    pub fn raise(&mut self, level: Compatibility, file: &str, cause: fmt::Arguments) {
        if level > self.level {
            *self = Self { level, file: file.into(), cause: cause.to_string() };
        }
    }

    /// Raises the level to that of another, if it is lower.
    pub fn raise_to(&mut self, other: &Self) {
        self.raise(other.level, &other.file, format_args!("{}", other.cause));
    }

    /// The file and the cause, unless nothing calls for a level.
    pub fn reason(&self) -> Option<String> {
        (!self.cause.is_empty()).then(|| format!("{}: {}", self.file, self.cause))
    }

    /// The warning for a game at a level that is too low.
    pub fn warning(&self, level: Compatibility) -> Option<String> {
        let reason = self.reason().filter(|_| level < self.level)?;
        Some(format!(
            "{reason}, but the game has the rules of {level} and not {}, so parts may not work",
            self.level
        ))
    }
}
