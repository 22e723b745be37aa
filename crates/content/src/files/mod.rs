//! The files that a player brings: what each one is, and the game that they make together.
//! `docs/wads.md` describes the rules.

mod bfg_edition;
mod card;
mod choices;
mod companions;
mod error;
#[cfg(feature = "zip")]
mod implode;
mod iwad;
mod kind;
mod limits;
mod maps;
mod missing_names;
mod other_games;
mod overlap;
mod playable;
mod port_lumps;
mod report;
mod set;
mod stored;
mod thumbnail;
mod unreadable;
#[cfg(feature = "zip")]
mod zip;
#[cfg(feature = "zip")]
mod zip_name;

pub use card::{Card, DemoCard, LoadOrder, MapCard};
pub use choices::{WadChoice, WadOption};
pub use error::FileError;
pub use iwad::{Freedoom, GameFiles};
pub use kind::Kind;
pub use limits::MAX_FILE_BYTES;
pub use maps::MapEntry;
pub use report::{FileReport, LevelReport, MapReport, Report, game_notices};
pub use set::{DemoFile, FileSet, TextFile};
pub use thumbnail::Thumbnail;
#[cfg(feature = "zip")]
pub use zip::{UnpackedFile, unpack_zip};
