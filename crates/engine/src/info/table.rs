//! Reads the tab-separated tables that are compiled in. A fault in one is a bug, hence the panics.

use std::str::{FromStr, Split};

/// The cells of a row, to be taken from left to right.
pub struct Row(Split<'static, char>);

pub fn rows(table: &'static str) -> impl Iterator<Item = Row> {
    table.lines().skip(1).map(|line| Row(line.split('\t')))
}

impl Row {
    pub fn skip(mut self, cells: usize) -> Self {
        self.0.nth(cells - 1);
        self
    }

    pub fn text(&mut self) -> &'static str {
        self.0.next().expect("a built-in table has all its cells")
    }

    pub fn parse<T: FromStr>(&mut self) -> T {
        self.optional().expect("this cell of a built-in table is never `-`")
    }

    /// Parses the next cell, in which `-` is none.
    pub fn optional<T: FromStr>(&mut self) -> Option<T> {
        let text = self.text();
        (text != "-").then(|| text.parse().ok().expect("a built-in table is well formed"))
    }
}
