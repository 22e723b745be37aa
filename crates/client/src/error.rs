//! The errors that a host is told of.

use crate::platform::FetchError;

/// What a [`DoomError`] is about. It prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file did not arrive.
    Download,
    /// A WAD, patch, map or demo cannot be used.
    File,
    /// The `map`, `skill`, `demo` or `tic` does not exist.
    Prop,
    /// The text of `grid` has a fault.
    Grid,
    /// The browser is too old.
    Browser,
    /// The program has aborted.
    Crash,
    /// A prop needs a Cargo feature that was left out.
    Feature,
    /// The game could not be saved to bytes, or loaded from them.
    Save,
    /// A component in the level names a line, cell, side or map that is not there.
    Placement,
}

/// Something that has failed. Its text names the file or the prop, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct DoomError {
    text: String,
    kind: ErrorKind,
    is_fatal: bool,
    needs_reload: bool,
}

impl DoomError {
    /// A fatal error about a file, with this text.
    pub fn new(cause: impl ToString) -> Self {
        Self::with_kind(ErrorKind::File, cause)
    }

    /// A fatal error of any kind.
    pub fn with_kind(kind: ErrorKind, cause: impl ToString) -> Self {
        Self { text: cause.to_string(), kind, is_fatal: true, needs_reload: false }
    }

    /// What it is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Whether the game cannot start or go on. After any other error it plays on.
    pub fn is_fatal(&self) -> bool {
        self.is_fatal
    }

    /// Whether the site seems to have been updated, so that only fetching the game's files afresh can help.
    pub fn needs_reload(&self) -> bool {
        self.needs_reload
    }

    /// An error after which the game plays on.
    pub(crate) fn not_fatal(kind: ErrorKind, cause: String) -> Self {
        Self { is_fatal: false, ..Self::with_kind(kind, cause) }
    }

    /// The error of a prop that names something which does not exist.
    pub(crate) fn of_prop(cause: impl ToString) -> Self {
        Self::with_kind(ErrorKind::Prop, cause)
    }

    /// The error of a file that has not arrived.
    pub(crate) fn of_download(cause: impl ToString) -> Self {
        Self::with_kind(ErrorKind::Download, cause)
    }

    /// The error of a piece of a pack. Its name comes from its content, so one that is gone was of an earlier release.
    pub(crate) fn of_piece(error: FetchError) -> Self {
        if !error.is_missing() {
            return Self::of_download(error);
        }
        let text = format!("{error}. The site may have been updated: reload to go on with the same game.");
        Self { needs_reload: true, ..Self::of_download(text) }
    }
}
