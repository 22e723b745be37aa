//! The errors of loading and playing a map.

use super::MapName;

/// Why a level cannot be played. Every message starts with the name of a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("{files}: there is no map {map}")]
    Missing { files: String, map: MapName },
    #[error("{file}: {map} was left out when it was packed")]
    LeftOut { file: String, map: MapName },
    #[error("{file}: {map} {problem}")]
    Unusable { file: String, map: MapName, problem: String },
}

impl MapError {
    /// The message without the name of the file.
    pub fn problem(&self) -> String {
        match self {
            Self::Missing { map, .. } => format!("there is no map {map}"),
            Self::LeftOut { map, .. } => format!("{map} was left out when it was packed"),
            Self::Unusable { map, problem, .. } => format!("{map} {problem}"),
        }
    }
}
