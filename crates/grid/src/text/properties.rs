//! The lines above a grid's rows that give its name and the start's facing, such as `name: The keep`.

use crate::{Grid, Heading};

/// What those lines say.
#[derive(Default)]
pub struct Properties {
    pub name: String,
    pub facing: Option<Heading>,
}

impl Properties {
    /// Reads the properties, and returns the text with their lines emptied.
    pub fn take(text: &str) -> Result<(Self, String), String> {
        let mut properties = Self::default();
        let mut kept = String::new();
        let mut rest = text;
        for (row, line) in text.split_inclusive('\n').enumerate() {
            match key_and_value(line) {
                Some((key, value)) if key.eq_ignore_ascii_case("name") => properties.name = value,
                Some((key, value)) if key.eq_ignore_ascii_case("facing") => {
                    let problem = || format!("row {}: the facing is north, east, south or west", row + 1);
                    properties.facing = Some(heading_named(&value).ok_or_else(problem)?);
                }
                _ if has_no_cells(line) => kept += line.trim_end_matches('\n'),
                _ => break,
            }
            kept.push('\n');
            rest = &rest[line.len()..];
        }
        Ok((properties, kept + rest))
    }
}

/// The lines for the properties that a grid has.
pub fn write(grid: &Grid) -> String {
    let mut text = String::new();
    let name = grid.name();
    if name.starts_with('"') || name.trim_matches(is_padding) != name {
        text += &format!("name: \"{}\"\n", name.replace('"', "\"\""));
    } else if !name.is_empty() {
        text += &format!("name: {name}\n");
    }
    if let Some(heading) = grid.facing {
        text += &format!("facing: {}\n", heading.name());
    }
    text
}

/// Whether a character is one that editors and spreadsheets put around a cell.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '\u{feff}')
}

fn is_padding_or_quote(character: char) -> bool {
    is_padding(character) || character == '"'
}

/// Whether a line is empty, a comment, a fence of Markdown, or Excel's note of the separator.
fn has_no_cells(line: &str) -> bool {
    let line = line.trim_start_matches(is_padding_or_quote);
    line.is_empty() || ["//", "```", "sep="].iter().any(|start| line.starts_with(start))
}

/// What stands before and after a line's colon. A spreadsheet may have put them in one cell or in two.
fn key_and_value(line: &str) -> Option<(String, String)> {
    let line = line.trim_matches(is_padding);
    let (cell, next_cells) = unquote(line).unwrap_or((line.into(), ""));
    let (key, value) = cell.split_once(':')?;
    let value = if value.trim().is_empty() { next_cells } else { value }.trim_matches(is_padding);
    let value = match unquote(value) {
        Some((inside, rest)) if rest.chars().all(is_padding_or_quote) => inside,
        _ => value.into(),
    };
    Some((key.trim().into(), value))
}

/// The content of the quotes that a text starts with, and what follows them. Inside, two quotes stand for one.
fn unquote(text: &str) -> Option<(String, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut inside = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        inside += part;
        let Some(more) = after.strip_prefix('"') else { return Some((inside, after)) };
        inside.push('"');
        rest = more;
    }
}

/// The heading that a text's first word names. A comment may follow it.
fn heading_named(text: &str) -> Option<Heading> {
    let word = text.split(|character: char| !character.is_ascii_alphabetic()).next()?;
    let is_whole = !text[word.len()..].starts_with('-');
    Heading::ALL.into_iter().find(|heading| is_whole && heading.name().eq_ignore_ascii_case(word))
}
