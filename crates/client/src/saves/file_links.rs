//! Where a game's files are.

use doom_engine::game::LoadError;
use doom_engine::game::stored::{self, Format};

const FORMAT: Format = Format { magic: *b"LDFL", version: 1, description: "a list of files" };

/// The stored form: each file with the name of its kind, in order.
type StoredFiles = Vec<(String, String)>;

/// The addresses of a game's files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileLinks {
    /// The URL of the IWAD. It is empty when that is left to the `wads`.
    pub iwad: String,
    /// The URLs of the other files, in load order.
    pub wads: Vec<String>,
    /// The alternative WADs that are chosen.
    pub choices: Vec<String>,
}

impl FileLinks {
    /// Puts a file last in the load order.
    pub fn add_wad(&mut self, url: String) {
        self.wads.retain(|other| *other != url);
        self.wads.push(url);
    }

    /// The URLs of the IWAD and of the other files.
    pub fn urls(&self) -> impl Iterator<Item = &str> {
        [&self.iwad].into_iter().chain(&self.wads).map(String::as_str).filter(|url| !url.is_empty())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut files = StoredFiles::new();
        if !self.iwad.is_empty() {
            files.push(("iwad".into(), self.iwad.clone()));
        }
        files.extend(self.wads.iter().map(|url| ("wad".into(), url.clone())));
        files.extend(self.choices.iter().map(|name| ("choose".into(), name.clone())));
        FORMAT.seal(&stored::encode(&files))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let (files, _): (StoredFiles, _) = stored::decode(FORMAT.open(bytes)?)?;
        let mut links = Self::default();
        for (kind, value) in files {
            match kind.as_str() {
                "iwad" => links.iwad = value,
                "wad" => links.wads.push(value),
                "choose" => links.choices.push(value),
                _ => {}
            }
        }
        Ok(links)
    }
}
