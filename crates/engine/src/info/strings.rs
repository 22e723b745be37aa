//! The game's texts.

use std::collections::HashMap;

use super::table::rows;

/// The game's texts, by BEX mnemonic, such as `GOTARMOR` or `HUSTR_E1M1`.
#[derive(Clone, Debug)]
pub struct Strings(HashMap<String, String>);

impl Strings {
    /// The text with a mnemonic, or `None` when neither a patch nor a built-in table has it.
    pub fn get(&self, mnemonic: &str) -> Option<&str> {
        self.0.get(mnemonic).map(String::as_str)
    }

    /// The length of the original's text, unless a patch has replaced the one that stands in for it here.
    pub(crate) fn original_length(&self, mnemonic: &str) -> Option<usize> {
        let mut built_in = rows(include_str!("tables/strings.tsv")).map(|mut row| (row.text(), row.text()));
        let (_, text) = built_in.find(|&(name, _)| name == mnemonic)?;
        let original = originals().find(|original| original.mnemonic == mnemonic)?;
        (self.get(mnemonic) == Some(&unescape(text))).then_some(original.length)
    }

    pub(crate) fn set(&mut self, mnemonic: &str, text: &str) {
        self.0.insert(mnemonic.to_ascii_uppercase(), text.into());
    }
}

impl Default for Strings {
    fn default() -> Self {
        let mut strings = Self(HashMap::new());
        for original in originals() {
            if let Some(name) = original.name {
                strings.set(original.mnemonic, name);
            }
        }
        for mut row in rows(include_str!("tables/strings.tsv")) {
            strings.set(row.text(), &unescape(row.text()));
        }
        strings
    }
}

/// What is known of one of the original's texts: enough to recognise it in a patch.
pub(super) struct OriginalString {
    pub mnemonic: &'static str,
    pub length: usize,
    pub crc: u32,
    /// The text itself, when it only names a level, a monster or a lump.
    name: Option<&'static str>,
}

pub(super) fn originals() -> impl Iterator<Item = OriginalString> {
    rows(include_str!("tables/original-strings.tsv")).map(|mut row| OriginalString {
        mnemonic: row.text(),
        length: row.parse(),
        crc: u32::from_str_radix(row.text(), 16).expect("a built-in table is well formed"),
        name: Some(row.text()).filter(|&name| name != "-"),
    })
}

/// Reads a text as BEX writes it, with `\n` for a new line.
pub(super) fn unescape(text: &str) -> String {
    let mut characters = text.chars();
    let next = || match characters.next()? {
        '\\' => match characters.next()? {
            'n' | 'N' => Some('\n'),
            't' | 'T' => Some(' '),
            other => Some(other),
        },
        other => Some(other),
    };
    std::iter::from_fn(next).collect()
}
