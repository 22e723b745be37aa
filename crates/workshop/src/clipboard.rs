//! Cells as the text that spreadsheets put on the clipboard: a line for each row, and a tab between cells.

use doom_grid::{Cell, Grid, GridError, MAX_FILE_BYTES};

/// What messages call the text, in place of a file's name.
const NAME: &str = "What was pasted";
const HEIGHTS_HEADING: &str = "heights:";

/// Writes cells so that a spreadsheet takes each as a cell of its own. Any heights follow them.
pub fn write(cells: &Grid) -> String {
    let layer = |text: fn(&Cell) -> String| -> String {
        let row = |row: &[Cell]| row.iter().map(text).collect::<Vec<_>>().join("\t") + "\n";
        cells.cells().chunks(cells.width()).map(row).collect()
    };
    let mut text = layer(|cell| cell.tile.symbol().into());
    if cells.cells().iter().any(|cell| cell.height > 0) {
        // One character each, since a single column has no tab to tell 12 from 1 and 2.
        let heights = layer(|cell| char::from_digit(cell.height.into(), 36).unwrap_or('z').into());
        text += &format!("{HEIGHTS_HEADING}\n{heights}");
    }
    text
}

/// Reads a spreadsheet's cells, or a grid in any other notation. Returns them with the notices about them.
///
/// Unlike a file, a range of a sheet has no margin and no outside: it keeps its size, and each empty cell is floor.
pub fn read(text: &str) -> Result<(Grid, Vec<String>), GridError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(GridError::too_long(NAME));
    }
    let lines = text.replace("\r\n", "\n").replace('\r', "\n");
    Grid::from_text(NAME, with_floors(&lines).as_deref().unwrap_or(text))
}

/// A range of a sheet with a floor in each empty cell. `None` for any other text.
fn with_floors(text: &str) -> Option<String> {
    let has_columns = text.contains('\t');
    let is_cell = |word: &str| word.chars().count() == 1 || has_columns && word.parse::<f32>().is_ok();
    let mut filled = String::new();
    let mut has_rows = false;
    for line in text.lines() {
        let first = line.trim_start_matches(['\t', ' ', '"', '\u{feff}']);
        // An empty row of several columns has its tabs, so a line without any is no row.
        let is_blank = has_columns && line.trim_matches(' ').is_empty();
        if is_blank || first.starts_with("//") || first.contains(':') {
            filled += line;
        } else {
            let mut cells = Vec::new();
            for field in line.split('\t') {
                // Where a comma is the decimal mark, a number with decimals is shown as 1,00.
                let word = field.trim_matches(|c: char| c.is_whitespace() || "\"\u{feff}".contains(c));
                let word = if has_columns { word.replace(',', ".") } else { word.into() };
                match word {
                    _ if word.is_empty() => cells.push(".".into()),
                    _ if is_cell(&word) => cells.push(word),
                    _ => return None,
                }
            }
            filled += &cells.join("\t");
            has_rows = true;
        }
        filled.push('\n');
    }
    has_rows.then_some(filled)
}
