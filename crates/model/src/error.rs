//! The errors and warnings of reading a model.

use super::ImageError;

/// Why a model cannot be shown. Every message starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    #[error("{file}: is not UTF-8 text; export it as Wavefront OBJ, or save it again as UTF-8")]
    NotText { file: String },
    #[error("{file}:{line}: {problem}")]
    BrokenLine { file: String, line: usize, problem: String },
    #[error("{file}: has no faces (lines such as \"f 1 2 3\")")]
    NoFaces { file: String },
    #[error("{file}: has nothing to show: all its faces ({count}) are degenerate")]
    OnlyDegenerateFaces { file: String, count: usize },
    #[error("{file}: is over the limit of {limit} {what}")]
    OverLimit { file: String, limit: usize, what: &'static str },
}

/// What was left out of a model that can still be shown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    #[error("skipped {0} degenerate {noun}", noun = if *.0 == 1 { "face" } else { "faces" })]
    DegenerateFaces(usize),
    #[error("cannot read the material library {0:?}; its materials are grey")]
    MissingLibrary(String),
    #[error("no library defines the material {0:?}; it is grey")]
    MissingMaterial(String),
    #[error("cannot read the texture {0:?}; its material's colour stands in")]
    MissingTexture(String),
    #[error("the texture {0:?} {1}; its material's colour stands in")]
    UnusableTexture(String, ImageError),
    #[error("cannot read the mask {0:?}; its material has no holes")]
    MissingMask(String),
    #[error("the mask {0:?} {1}; its material has no holes")]
    UnusableMask(String, ImageError),
    #[error("the mask {0:?} is placed as its material's texture is, not by its own -s and -o")]
    MaskPlacement(String),
    #[error("left out what the materials say by {}; only colour, texture and opacity are drawn", .0.join(", "))]
    UnusedProperties(Vec<String>),
    #[error("left out lines and points, the first on line {line}; only faces are drawn")]
    LinesAndPoints { line: usize },
    #[error("line {line} names a texture coordinate that is not there; such faces are textured upright")]
    MissingUv { line: usize },
    #[error("ignored lines of unknown kinds, the first being {keyword:?} on line {line}")]
    UnknownStatement { line: usize, keyword: String },
}
