//! From a host's props, or from dropped files, to a game that is ready for its first tic.

mod downloads;
mod dropped;
mod first_session;
mod gather;
mod grid;
mod loader;
mod parsers;
mod rules;
mod source;
mod wad_choices;
mod wads;

pub use self::downloads::Downloads;
pub use self::dropped::DroppedFile;
pub(crate) use self::dropped::{DropEvent, DropTrial};
pub use self::loader::LoadRequest;
pub(crate) use self::loader::Loader;
pub(crate) use self::parsers::PARSERS;
pub(crate) use self::rules::{fetch_rules, has_rules};
pub use self::source::{FileProvider, FileReader, Files, ParsedFile, PlainUrls, Source};
pub use self::wads::LoadedWads;
pub(crate) use self::wads::demo_lump;

/// A function that is told a file's name, and how many percent of it have arrived if that is known.
type OnFileProgress<'a> = &'a dyn Fn(&str, Option<u8>);
