use std::collections::HashMap;

use super::table::rows;

/// The game's texts, by BEX mnemonic, such as `GOTARMOR` or `HUSTR_E1M1`.
#[derive(Clone, Debug)]
pub struct Strings(HashMap<String, String>);

impl Strings {
    /// `None` when neither a patch nor `tables/strings.tsv` has it.
    pub fn get(&self, mnemonic: &str) -> Option<&str> {
        self.0.get(mnemonic).map(String::as_str)
    }

    /// `text` is as a patch writes it, with `\n` for a new line.
    pub(super) fn set(&mut self, mnemonic: &str, text: &str) {
        let pieces: Vec<String> = text.split(r"\\").map(|piece| piece.replace(r"\n", "\n")).collect();
        self.0.insert(mnemonic.to_ascii_uppercase(), pieces.join(r"\"));
    }
}

impl Default for Strings {
    fn default() -> Self {
        let mut strings = Self(HashMap::new());
        for mut row in rows(include_str!("tables/strings.tsv")) {
            strings.set(row.text(), row.text());
        }
        strings
    }
}
