//! The error of a file that is refused.

use doom_engine::info::PatchError;
use doom_engine::wad::WadError;

/// Why a file is refused. Every message starts with its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error(transparent)]
    Wad(#[from] WadError),
    #[error(transparent)]
    Patch(#[from] PatchError),
    /// The file is intact, but not for this game.
    #[error("{file}: {problem}")]
    Unsupported { file: String, problem: String },
    /// The file is damaged, incomplete or over a limit.
    #[error("{file}: {problem}")]
    Unusable { file: String, problem: String },
}

impl FileError {
    pub(super) fn unsupported(file: &str, problem: impl Into<String>) -> Self {
        Self::Unsupported { file: file.into(), problem: problem.into() }
    }

    pub(super) fn unusable(file: &str, problem: impl Into<String>) -> Self {
        Self::Unusable { file: file.into(), problem: problem.into() }
    }
}
