//! Cuts rows into cells. One way holds for the whole file, since a single row is often ambiguous.

use super::Mark;
use super::rows::is_separator;
use crate::Tile;

/// One cell, as it is written.
#[derive(Clone, Copy)]
pub struct Field {
    /// Its first character. Where cells are separated, the column counts cells, as a spreadsheet does.
    pub mark: Mark,
    /// Of one that has several characters.
    number: Option<u32>,
}

impl Field {
    fn single(mark: Mark) -> Self {
        Self { mark: if is_separator(&mark) { Mark { character: ' ', ..mark } } else { mark }, number: None }
    }

    fn of(word: &[Mark], row: u32, column: usize) -> Result<Self, String> {
        let character = word.first().map_or(' ', |mark| mark.character);
        let mark = Mark { character, row: word.first().map_or(row, |mark| mark.row), column: column as u32 };
        if word.len() <= 1 {
            return Ok(Self::single(mark));
        }
        let number = whole_number(word).ok_or_else(|| {
            let text: String = word.iter().take(20).map(|mark| mark.character).collect();
            let advice = if column == 0 { "; a title or a note needs // before it" } else { "" };
            mark.problem(format!(
                "{text:?} is not a cell, which is one character or a number from 0 up{advice}"
            ))
        })?;
        Ok(Self { mark, number: Some(number) })
    }

    pub fn is_blank(&self) -> bool {
        self.mark.character == ' '
    }

    pub fn is_long_number(&self) -> bool {
        self.number.is_some_and(|number| number > 9)
    }

    pub fn tile(&self) -> Result<Tile, String> {
        let digit =
            |number: u32| char::from(b'0' + number.checked_sub(1).map_or(0, |wall| wall % 9 + 1) as u8);
        Tile::of(self.number.map_or(self.mark.character, digit)).ok_or_else(|| self.mark.unknown())
    }

    pub fn height(&self) -> Option<u32> {
        let character = self.mark.character;
        self.number.or(if matches!(character, ' ' | '.' | '#') { Some(0) } else { character.to_digit(36) })
    }
}

/// Programs also write 1 as `1.` or `1.000e+00`.
fn whole_number(word: &[Mark]) -> Option<u32> {
    let text: String = word.iter().map(|mark| mark.character).collect();
    let number: f32 = text.starts_with(|c: char| c.is_ascii_digit()).then(|| text.parse().ok())??;
    (number.fract() == 0.0 && number < 10_000.0).then_some(number as u32)
}

/// What stands between the cells, if they are not characters or words. A layer with one value in each row does
/// not show it, and takes that of the layer before.
pub fn delimiter(rows: &[Vec<Mark>], previous: Option<char>) -> Option<char> {
    let inner = || rows.iter().map(|row| trim_end(row)).flat_map(|row| &row[indent(row)..]);
    match [',', ';', '\t'].into_iter().find(|&c| inner().any(|mark| mark.character == c)) {
        None if rows.iter().any(|row| holds(row, previous)) => previous,
        own => own,
    }
}

/// No row ends in a blank, so a row of empty cells has no fields. Such rows at the end are left out.
pub fn of(rows: &[Vec<Mark>], delimiter: Option<char>) -> Result<Vec<Vec<Field>>, String> {
    let rows = rows.iter().filter(|row| holds(row, delimiter) || !trim_end(row).is_empty());
    let mut rows: Vec<Vec<Mark>> = rows.map(|row| trim_end(row).into()).collect();
    rows.truncate(rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
    let rows = &rows[..];

    let inner = || rows.iter().flat_map(|row| &row[indent(row)..]);
    let is_numeric = rows.iter().flat_map(|row| words(row)).all(|word| word[0].character.is_ascii_digit());
    let is_spaced = is_spaced(rows);
    let stride = stride(rows).filter(|_| is_spaced && !is_numeric);
    // A rectangle of digits has no use for an indent, and its first row often loses its own when it is pasted.
    let lengths = || rows.iter().map(|row| row.len() - indent(row));
    let is_flush = lengths().min() == lengths().max() && inner().all(|mark| mark.character.is_ascii_digit());

    let fields = |row: &Vec<Mark>| {
        let cells: Vec<&[Mark]> = match (delimiter, stride) {
            _ if row.is_empty() => Vec::new(),
            (Some(delimiter), _) => {
                row.split(|mark| mark.character == delimiter).flat_map(words_or_blank).collect()
            }
            (None, Some((margin, stride))) => {
                return Ok(row.iter().skip(margin).step_by(stride).copied().map(Field::single).collect());
            }
            (None, None) if is_spaced => words(row).collect(),
            (None, None) => {
                return Ok(row[if is_flush { indent(row) } else { 0 }..]
                    .iter()
                    .copied()
                    .map(Field::single)
                    .collect());
            }
        };
        cells.into_iter().enumerate().map(|(column, word)| Field::of(word, row[0].row, column)).collect()
    };
    rows.iter().map(fields).collect()
}

/// Removes up to `most` of the blank columns on the left, and says how many.
pub fn unindent(rows: &mut [Vec<Field>], most: usize) -> usize {
    let indents = rows.iter().filter_map(|row| row.iter().position(|field| !field.is_blank()));
    let margin = indents.fold(most, usize::min);
    for row in rows {
        row.drain(..margin.min(row.len()));
    }
    margin
}

fn holds(row: &[Mark], character: Option<char>) -> bool {
    row.iter().any(|mark| Some(mark.character) == character)
}

fn trim_end(row: &[Mark]) -> &[Mark] {
    &row[..row.iter().rposition(|mark| !is_separator(mark)).map_or(0, |last| last + 1)]
}

fn indent(row: &[Mark]) -> usize {
    row.iter().take_while(|mark| is_separator(mark)).count()
}

fn words(marks: &[Mark]) -> impl Iterator<Item = &[Mark]> {
    marks.split(is_separator).filter(|word| !word.is_empty())
}

fn words_or_blank(marks: &[Mark]) -> impl Iterator<Item = &[Mark]> {
    words(marks).chain(marks.iter().all(is_separator).then_some(&[][..]))
}

/// Whether spaces stand between the cells, and are not floors themselves.
fn is_spaced(rows: &[Vec<Mark>]) -> bool {
    let all = |test: fn(&[Mark]) -> bool| rows.iter().flat_map(|row| words(row)).all(test);
    let counts = || rows.iter().map(|row| words(row).count());
    let is_table_of_numbers = || counts().min() == counts().max() && all(|word| whole_number(word).is_some());
    counts().any(|count| count > 1) && (all(|word| word.len() == 1) || is_table_of_numbers())
}

/// The first column, and the step to the next, where spaced cells line up and so may be blanks.
fn stride(rows: &[Vec<Mark>]) -> Option<(usize, usize)> {
    let margin = rows.iter().map(|row| indent(row)).min()?;
    let mut columns = rows.iter().flat_map(|row| (margin..row.len()).filter(|&at| !is_separator(&row[at])));
    let stride = columns.clone().map(|at| at - margin).filter(|&step| step > 0).min()?;
    (stride > 1 && columns.all(|at| (at - margin) % stride == 0)).then_some((margin, stride))
}
