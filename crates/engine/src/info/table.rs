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

/// A table without its first columns, made while compiling.
macro_rules! without_columns {
    ($count:literal, $table:expr) => {{
        const LENGTH: usize = table::copy_without_columns($count, $table, &mut [0; $table.len()]);
        const BYTES: [u8; LENGTH] = {
            let mut bytes = [0; LENGTH];
            table::copy_without_columns($count, $table, &mut bytes);
            bytes
        };
        match std::str::from_utf8(&BYTES) {
            Ok(text) => text,
            Err(_) => panic!("whole cells are text"),
        }
    }};
}

pub(super) use without_columns;

/// Copies all but the first `count` cells of each row, and returns how many bytes that is.
pub const fn copy_without_columns(count: usize, table: &str, out: &mut [u8]) -> usize {
    let (mut bytes, mut column, mut length) = (table.as_bytes(), 0, 0);
    while let [byte, rest @ ..] = bytes {
        if column >= count {
            out[length] = *byte;
            length += 1;
        }
        match byte {
            b'\t' => column += 1,
            b'\n' => column = 0,
            _ => {}
        }
        bytes = rest;
    }
    length
}
