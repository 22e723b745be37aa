use std::fmt::Display;

use super::{MAX_FILE_BYTES, MAX_SIDE};

/// Why a grid cannot be read or compiled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct GridError {
    pub file: String,
    pub problem: String,
}

impl GridError {
    pub(super) fn new(file: &str, problem: impl Display) -> Self {
        Self { file: file.into(), problem: problem.to_string() }
    }

    pub fn too_long(file: &str) -> Self {
        Self::new(file, format!("is larger than the limit of {} MB for a grid", MAX_FILE_BYTES >> 20))
    }

    pub(super) fn check_size(file: &str, width: usize, height: usize) -> Result<(), Self> {
        let problem = || format!("is {width} by {height} cells; the limit is {MAX_SIDE} by {MAX_SIDE}");
        if width.max(height) > MAX_SIDE { Err(Self::new(file, problem())) } else { Ok(()) }
    }
}
