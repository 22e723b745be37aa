//! Finds a grid's rows, which are lines, or lists in brackets, or strings in quotes.

use super::{Mark, comments};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub fn is_separator(mark: &Mark) -> bool {
    matches!(mark.character, ' ' | '\t' | ',' | ';')
}

fn is_filler(mark: &Mark) -> bool {
    is_separator(mark) || mark.character == '"'
}

/// A line may give a row of separators alone.
pub fn of(lines: &[(u32, &str)]) -> Result<Vec<Vec<Mark>>, String> {
    let lines = comments::code_of(lines);
    let Some(lists) = in_brackets(&lines.concat())? else {
        return Ok(lines.into_iter().flat_map(unquoted).collect());
    };
    Ok(lists.into_iter().flat_map(unquoted).filter(|row| !row.iter().all(is_separator)).collect())
}

/// Each innermost list is a row, or each line of the only one. `None` when brackets are not what holds the grid.
fn in_brackets(marks: &[Mark]) -> Result<Option<Vec<Vec<Mark>>>, String> {
    let (mut lists, mut start) = (Vec::new(), None);
    for (index, mark) in marks.iter().enumerate() {
        if OPENERS.contains(&mark.character) {
            start = Some(index + 1);
        } else if CLOSERS.contains(&mark.character) {
            let list = start.take().map(|start| start..index);
            lists.extend(list.filter(|list| !marks[list.clone()].iter().all(is_filler)));
        }
    }
    let walls =
        |marks: &[Mark]| marks.iter().filter(|mark| matches!(mark.character, '#' | '1'..='9')).count();
    let walls_inside: usize = lists.iter().map(|list| walls(&marks[list.clone()])).sum();
    if lists.is_empty() || walls_inside * 2 < walls(marks) {
        return Ok(None);
    }
    if let [only] = &lists[..] {
        return Ok(Some(marks[only.clone()].chunk_by(|a, b| a.row == b.row).map(Vec::from).collect()));
    }
    let mut between = lists.windows(2).flat_map(|pair| &marks[pair[0].end..pair[1].start]);
    let is_bracket = |mark: &Mark| OPENERS.contains(&mark.character) || CLOSERS.contains(&mark.character);
    match between.find(|mark| !is_filler(mark) && !is_bracket(mark) && !"vec!&".contains(mark.character)) {
        Some(stray) => Err(stray.problem(format!("{:?} is outside the brackets of a row", stray.character))),
        None => Ok(Some(lists.into_iter().map(|list| marks[list].into()).collect())),
    }
}

/// Quotes hold either single cells or whole rows.
fn unquoted(mut row: Vec<Mark>) -> Vec<Vec<Mark>> {
    let parts = || row.split(|mark| mark.character == '"');
    let strings = || parts().skip(1).step_by(2);
    // C++ marks a wide string with L.
    let is_glue = |mark: &Mark| is_separator(mark) || matches!(mark.character, '+' | 'L');
    if strings().any(|string| string.len() > 1) && parts().step_by(2).flatten().all(is_glue) {
        return strings().map(Vec::from).collect();
    }
    // A lone quote among cells is a slip, and is reported as one.
    let is_at_an_end = parts().any(|part| part.iter().all(is_separator));
    if parts().count() % 2 == 1 || is_at_an_end {
        row.retain(|mark| mark.character != '"');
    }
    vec![row]
}
