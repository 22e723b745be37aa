use doom_engine::game::LoadError;
use doom_engine::game::stored::{self, Format};

const FORMAT: Format = Format { magic: *b"LDFL", version: 1, description: "a list of files" };

/// Where a game's files are, as the `iwad`, `wad` and `choose` parameters of a link, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileLinks(pub Vec<(String, String)>);

impl FileLinks {
    /// An empty value is left out.
    pub fn add(&mut self, parameter: &str, value: impl Into<String>) {
        let pair = (parameter.to_owned(), value.into());
        if !pair.1.is_empty() {
            self.0.retain(|other| *other != pair);
            self.0.push(pair);
        }
    }

    pub fn values(&self, parameter: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(name, _)| name == parameter).map(|(_, value)| value.as_str())
    }

    /// The URLs of the IWAD and of the other files.
    pub fn urls(&self) -> impl Iterator<Item = &str> {
        self.values("iwad").chain(self.values("wad"))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.seal(&stored::encode(&self.0))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        Ok(Self(stored::decode(FORMAT.open(bytes)?)?.0))
    }
}
