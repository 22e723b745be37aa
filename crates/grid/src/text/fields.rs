//! Cuts rows into cells. One way holds for the whole file, since a single row is often ambiguous.

use super::SourceChar;
use super::rows::is_separator;
use crate::Tile;

/// One cell, as it is written.
#[derive(Clone, Copy)]
pub struct Field {
    /// Its first character. Where cells are separated, the column counts cells, as a spreadsheet does.
    pub source: SourceChar,
    /// Its value, if it is a number of several characters.
    number: Option<u32>,
}

impl Field {
    fn single(source: SourceChar) -> Self {
        Self {
            source: if is_separator(&source) { SourceChar { character: ' ', ..source } } else { source },
            number: None,
        }
    }

    /// The field for a word, which is empty, one character or a number.
    fn of(word: &[SourceChar], row: u32, column: usize) -> Result<Self, String> {
        let character = word.first().map_or(' ', |source| source.character);
        let source = SourceChar {
            character,
            row: word.first().map_or(row, |source| source.row),
            column: column as u32,
        };
        if word.len() <= 1 {
            return Ok(Self::single(source));
        }
        let number = whole_number(word).ok_or_else(|| {
            let text: String = word.iter().take(20).map(|source| source.character).collect();
            let advice = if column == 0 { "; a title or a note needs // before it" } else { "" };
            source.problem(format!(
                "{text:?} is not a cell, which is one character or a number from 0 up{advice}"
            ))
        })?;
        Ok(Self { source, number: Some(number) })
    }

    /// Whether the cell is a space, or was left empty.
    pub fn is_blank(&self) -> bool {
        self.source.character == ' '
    }

    /// Whether it is a number above 9, which no tile has.
    pub fn is_long_number(&self) -> bool {
        self.number.is_some_and(|number| number > 9)
    }

    /// The field as a tile. Numbers above 9 go round the nine walls.
    pub fn tile(&self) -> Result<Tile, String> {
        let digit =
            |number: u32| char::from(b'0' + number.checked_sub(1).map_or(0, |wall| wall % 9 + 1) as u8);
        Tile::of(self.number.map_or(self.source.character, digit)).ok_or_else(|| self.source.unknown())
    }

    /// The field as a height. `None` when it is not one.
    pub fn height(&self) -> Option<u32> {
        let character = self.source.character;
        self.number.or(if matches!(character, ' ' | '.' | '#') { Some(0) } else { character.to_digit(36) })
    }
}

/// The value of a word that is a whole number. Programs also write 1 as `1.` or `1.000e+00`.
fn whole_number(word: &[SourceChar]) -> Option<u32> {
    let text: String = word.iter().map(|source| source.character).collect();
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let number: f32 = text.parse().ok()?;
    (number.fract() == 0.0 && number < 10_000.0).then_some(number as u32)
}

/// What stands between the cells, if they are not characters or words. A layer with one value in each row does
/// not show it, and takes that of the layer before.
pub fn delimiter(rows: &[Vec<SourceChar>], previous: Option<char>) -> Option<char> {
    let inner = || rows.iter().map(|row| trim_end(row)).flat_map(|row| &row[indent(row)..]);
    match [',', ';', '\t'].into_iter().find(|&c| inner().any(|source| source.character == c)) {
        None if rows.iter().any(|row| contains_char(row, previous)) => previous,
        own => own,
    }
}

/// Cuts each row into fields. No row ends in a blank, so a row of empty cells has no fields. Such rows at the
/// end are left out.
pub fn split(rows: &[Vec<SourceChar>], delimiter: Option<char>) -> Result<Vec<Vec<Field>>, String> {
    let rows = rows.iter().filter(|row| contains_char(row, delimiter) || !trim_end(row).is_empty());
    let mut rows: Vec<Vec<SourceChar>> = rows.map(|row| trim_end(row).into()).collect();
    rows.truncate(rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
    let rows = &rows[..];

    let inner = || rows.iter().flat_map(|row| &row[indent(row)..]);
    let is_numeric = rows.iter().flat_map(|row| words(row)).all(|word| word[0].character.is_ascii_digit());
    let is_spaced = is_spaced(rows);
    let stride = if is_spaced && !is_numeric { stride(rows) } else { None };
    // A rectangle of digits has no use for an indent, and its first row often loses its own when it is pasted.
    let lengths = || rows.iter().map(|row| row.len() - indent(row));
    let ignores_indent =
        lengths().min() == lengths().max() && inner().all(|source| source.character.is_ascii_digit());

    let fields = |row: &Vec<SourceChar>| {
        if row.is_empty() {
            return Ok(Vec::new());
        }
        let cells: Vec<&[SourceChar]> = if let Some(delimiter) = delimiter {
            row.split(|source| source.character == delimiter).flat_map(words_or_blank).collect()
        } else if let Some((margin, stride)) = stride {
            return Ok(row.iter().skip(margin).step_by(stride).copied().map(Field::single).collect());
        } else if is_spaced {
            words(row).collect()
        } else {
            let start = if ignores_indent { indent(row) } else { 0 };
            return Ok(row[start..].iter().copied().map(Field::single).collect());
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

fn contains_char(row: &[SourceChar], character: Option<char>) -> bool {
    row.iter().any(|source| Some(source.character) == character)
}

fn trim_end(row: &[SourceChar]) -> &[SourceChar] {
    &row[..row.iter().rposition(|source| !is_separator(source)).map_or(0, |last| last + 1)]
}

fn indent(row: &[SourceChar]) -> usize {
    row.iter().take_while(|source| is_separator(source)).count()
}

fn words(chars: &[SourceChar]) -> impl Iterator<Item = &[SourceChar]> {
    chars.split(is_separator).filter(|word| !word.is_empty())
}

/// The words between two delimiters, or one empty word if there are none.
fn words_or_blank(chars: &[SourceChar]) -> impl Iterator<Item = &[SourceChar]> {
    words(chars).chain(chars.iter().all(is_separator).then_some(&[][..]))
}

/// Whether spaces stand between the cells, and are not floors themselves.
fn is_spaced(rows: &[Vec<SourceChar>]) -> bool {
    let all = |test: fn(&[SourceChar]) -> bool| rows.iter().flat_map(|row| words(row)).all(test);
    let counts = || rows.iter().map(|row| words(row).count());
    let is_table_of_numbers = || counts().min() == counts().max() && all(|word| whole_number(word).is_some());
    counts().any(|count| count > 1) && (all(|word| word.len() == 1) || is_table_of_numbers())
}

/// The first column, and the step to the next, where spaced cells line up and so may be blanks.
fn stride(rows: &[Vec<SourceChar>]) -> Option<(usize, usize)> {
    let margin = rows.iter().map(|row| indent(row)).min()?;
    let mut columns = rows.iter().flat_map(|row| (margin..row.len()).filter(|&at| !is_separator(&row[at])));
    let stride = columns.clone().map(|at| at - margin).filter(|&step| step > 0).min()?;
    (stride > 1 && columns.all(|at| (at - margin) % stride == 0)).then_some((margin, stride))
}
