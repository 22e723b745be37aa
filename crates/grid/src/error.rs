//! The error of a grid that is refused.

use std::fmt::Display;

use super::{MAX_FILE_BYTES, MAX_SIDE};

/// Why a grid cannot be read or compiled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct GridError {
    /// The name of the file, or of what stands for one.
    pub file: String,
    /// What is wrong, worded to follow that name.
    pub problem: String,
}

impl GridError {
    pub(super) fn new(file: &str, problem: impl Display) -> Self {
        Self { file: file.into(), problem: problem.to_string() }
    }

    /// The error for a file of more than [`MAX_FILE_BYTES`].
    pub fn too_long(file: &str) -> Self {
        Self::new(file, format!("is larger than the limit of {} MB for a grid", MAX_FILE_BYTES >> 20))
    }

    /// Fails when a grid would have more columns or rows than [`MAX_SIDE`].
    pub(super) fn check_size(file: &str, width: usize, height: usize) -> Result<(), Self> {
        if width.max(height) > MAX_SIDE {
            let problem = format!("is {width} by {height} cells; the limit is {MAX_SIDE} by {MAX_SIDE}");
            return Err(Self::new(file, problem));
        }
        Ok(())
    }
}
