//! The names of lumps.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The name of a lump, texture or flat: up to eight bytes, upper case, padded with NULs.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LumpName([u8; 8]);

impl LumpName {
    /// Reads a name as files store it: in any letter case, and with anything after the first NUL.
    pub const fn from_bytes(bytes: &[u8]) -> Self {
        let mut name = [0; 8];
        let mut i = 0;
        while i < name.len() && i < bytes.len() && bytes[i] != 0 {
            name[i] = bytes[i].to_ascii_uppercase();
            i += 1;
        }
        Self(name)
    }

    /// The name made of the first eight bytes. Use [`LumpName::parse`] for text that a user typed.
    pub const fn new(name: &str) -> Self {
        Self::from_bytes(name.as_bytes())
    }

    /// Reads a name, or returns `None` when no lump can have it.
    pub fn parse(text: &str) -> Option<Self> {
        let fits = (1..=8).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_graphic());
        fits.then(|| Self::new(text))
    }

    /// The name as a file stores it.
    pub fn padded(self) -> [u8; 8] {
        self.0
    }

    pub fn as_bytes(&self) -> &[u8] {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(self.0.len());
        &self.0[..length]
    }
}

impl From<&str> for LumpName {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl From<String> for LumpName {
    fn from(name: String) -> Self {
        Self::new(&name)
    }
}

impl fmt::Display for LumpName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        String::from_utf8_lossy(self.as_bytes()).chars().try_for_each(|character| {
            // A control character would break a one-line error message.
            write!(f, "{}", if character.is_control() { char::REPLACEMENT_CHARACTER } else { character })
        })
    }
}

impl fmt::Debug for LumpName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_bytes_after_the_nul_do_not_matter() {
        assert_eq!(LumpName::from_bytes(b"e1m1\0xyz"), LumpName::new("E1M1"));
    }

    #[test]
    fn typed_names_are_never_cut_short() {
        assert_eq!(LumpName::parse("demo1"), Some(LumpName::new("DEMO1")));
        assert_eq!(LumpName::parse("TITLEPIC2"), None);
        assert_eq!(LumpName::parse(""), None);
    }

    #[test]
    fn prints_on_one_line() {
        assert_eq!(LumpName::new("A\nB\\").to_string(), "A\u{fffd}B\\");
    }
}
