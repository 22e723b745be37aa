//! The errors of reading a WAD.

use super::LumpName;

/// Why a file cannot be used. Every message starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WadError {
    #[error("{file}: not a WAD file: {found}")]
    NotAWad { file: String, found: &'static str },
    #[error("{file}: the lump directory lies outside the file, which is damaged or cut short")]
    BrokenDirectory { file: String },
    #[error("{file}: the pack {problem}")]
    BrokenPack { file: String, problem: &'static str },
    #[error("{file}: has {count} lumps; the limit is {limit}")]
    TooManyLumps { file: String, count: usize, limit: usize },
    #[error("{file}: lump {lump} {problem}")]
    BrokenLump { file: String, lump: LumpName, problem: String },
    #[error("{file}: has no {lump} lump, so it is not a complete game (an IWAD)")]
    MissingLump { file: String, lump: LumpName },
}
