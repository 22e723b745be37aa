//! Finds a grid's rows, which are lines, or lists in brackets, or strings in quotes.

use super::{SourceChar, source_code};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// Whether a character is one that may stand between cells.
pub fn is_separator(source: &SourceChar) -> bool {
    matches!(source.character, ' ' | '\t' | ',' | ';')
}

fn is_separator_or_quote(source: &SourceChar) -> bool {
    is_separator(source) || source.character == '"'
}

/// The rows in some numbered lines. A line may give a row of separators alone.
pub fn split(lines: &[(u32, &str)]) -> Result<Vec<Vec<SourceChar>>, String> {
    let lines = source_code::code_of(lines);
    let Some(lists) = in_brackets(&lines.concat())? else {
        return Ok(lines.into_iter().flat_map(unquoted).collect());
    };
    Ok(lists.into_iter().flat_map(unquoted).filter(|row| !row.iter().all(is_separator)).collect())
}

/// The rows of a grid in brackets: each innermost list, or each line of the only one. `None` when brackets
/// are not what holds the grid.
fn in_brackets(chars: &[SourceChar]) -> Result<Option<Vec<Vec<SourceChar>>>, String> {
    let mut lists = Vec::new();
    let mut start = None;
    for (index, source) in chars.iter().enumerate() {
        if OPENERS.contains(&source.character) {
            start = Some(index + 1);
        } else if CLOSERS.contains(&source.character)
            && let Some(first) = start.take()
            && !chars[first..index].iter().all(is_separator_or_quote)
        {
            lists.push(first..index);
        }
    }
    let walls = |chars: &[SourceChar]| {
        chars.iter().filter(|source| matches!(source.character, '#' | '1'..='9')).count()
    };
    let walls_inside: usize = lists.iter().map(|list| walls(&chars[list.clone()])).sum();
    if lists.is_empty() || walls_inside * 2 < walls(chars) {
        return Ok(None);
    }
    if let [only] = &lists[..] {
        return Ok(Some(chars[only.clone()].chunk_by(|a, b| a.row == b.row).map(Vec::from).collect()));
    }
    let mut between = lists.windows(2).flat_map(|pair| &chars[pair[0].end..pair[1].start]);
    let is_bracket =
        |source: &SourceChar| OPENERS.contains(&source.character) || CLOSERS.contains(&source.character);
    match between.find(|source| {
        !is_separator_or_quote(source) && !is_bracket(source) && !"vec!&".contains(source.character)
    }) {
        Some(stray) => Err(stray.problem(format!("{:?} is outside the brackets of a row", stray.character))),
        None => Ok(Some(lists.into_iter().map(|list| chars[list].into()).collect())),
    }
}

/// The rows that one line or list holds, without quotes. Those stand around either single cells or whole
/// rows.
fn unquoted(mut row: Vec<SourceChar>) -> Vec<Vec<SourceChar>> {
    let parts = || row.split(|source| source.character == '"');
    let strings = || parts().skip(1).step_by(2);
    // C++ marks a wide string with L.
    let joins_strings = |source: &SourceChar| is_separator(source) || matches!(source.character, '+' | 'L');
    if strings().any(|string| string.len() > 1) && parts().step_by(2).flatten().all(joins_strings) {
        return strings().map(Vec::from).collect();
    }
    // A lone quote among cells is a typo, and is reported as one.
    let is_at_an_end = parts().any(|part| part.iter().all(is_separator));
    if parts().count() % 2 == 1 || is_at_an_end {
        row.retain(|source| source.character != '"');
    }
    vec![row]
}
