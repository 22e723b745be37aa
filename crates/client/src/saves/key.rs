//! The keys of the browser's storage.

use std::fmt;

use doom_engine::checksum::crc32;
use doom_engine::game::Fingerprint;
use strum::{EnumString, IntoStaticStr};

/// The start of every save's key.
pub const SAVES_PREFIX: &str = "save/";

/// How a save came to be, which decides how long it is kept. Stored keys hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SaveKind {
    /// A save that the player made from the menu.
    Named,
    /// A tab's quick save.
    Quick,
    /// A quick save that a later one has replaced.
    Replaced,
    /// The start of a level that was reached by an exit.
    Auto,
    /// The start of a new game. Such saves are read, but no longer made.
    Start,
    /// The latest state of a game that has had real play.
    Latest,
    /// The latest state of a game that has had little play since it was loaded or saved.
    Recent,
    /// The latest state of a game that has had little play at all.
    Visit,
    /// The latest state of a game in which the player has done nothing yet.
    New,
    /// A demo that the player recorded.
    Recording,
}

impl SaveKind {
    /// Whether it is the latest state of a game, which the next state of that game replaces.
    pub fn is_snapshot(self) -> bool {
        matches!(self, Self::Latest | Self::Recent | Self::Visit | Self::New)
    }

    /// Whether only the newest few are kept.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::Replaced | Self::Recent | Self::Visit | Self::New)
    }
}

/// The key of a save: `save/FINGERPRINT/KIND-ID`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveKey {
    /// The fingerprint of the WADs and patches that the save was made with.
    pub files: Fingerprint,
    pub kind: SaveKind,
    /// What tells the saves of one kind apart. A snapshot's is `GAME.WRITER`: each tab that plays a game is another
    /// writer, so none overwrites another.
    pub id: String,
}

impl SaveKey {
    /// The key with these parts.
    pub fn new(files: Fingerprint, kind: SaveKind, id: impl Into<String>) -> Self {
        Self { files, kind, id: id.into() }
    }

    /// Reads a key's text. Returns `None` for a key that is not a save's.
    pub fn parse(text: &str) -> Option<Self> {
        let (files, name) = text.strip_prefix(SAVES_PREFIX)?.split_once('/')?;
        let (kind, id) = name.split_once('-')?;
        Some(Self::new(Fingerprint(u64::from_str_radix(files, 16).ok()?), kind.parse().ok()?, id))
    }

    /// The key of a save that came from a file. It goes by content, so that a second import adds nothing.
    pub fn of_import(files: Fingerprint, kind: SaveKind, bytes: &[u8]) -> Self {
        Self::new(files, kind, format!("{:x}", crc32(bytes)))
    }

    /// The ID of the game that a snapshot is of.
    pub fn game(&self) -> &str {
        self.id.split('.').next().unwrap_or_default()
    }
}

impl fmt::Display for SaveKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}-{}", saves_prefix(self.files), <&str>::from(self.kind), self.id)
    }
}

/// The start of the keys of one set of files' saves.
pub fn saves_prefix(files: Fingerprint) -> String {
    format!("{SAVES_PREFIX}{files}/")
}

/// The key of the high scores of one set of files.
pub fn scores_key(files: Fingerprint) -> String {
    format!("scores/{files}")
}

/// The key of the [`FileLinks`](super::FileLinks) that last gave this set of files.
pub fn files_key(files: Fingerprint) -> String {
    format!("files/{files}")
}
