//! A grid as text: as people type it, as spreadsheets save it, and as tutorials write it in code.

mod fields;
mod properties;
mod rows;
mod source_code;

use self::fields::Field;
use self::properties::Properties;
use super::{Cell, Grid, GridError, GridPosition, MAX_FILE_BYTES, MAX_HEIGHT, MAX_SIDE, Tile};

const HEADER: &str = "// leptos-doom grid ";
/// The newest version. It adds the name and the facing to version 1, which a grid with neither is still written as.
const VERSION: u32 = 2;
const HEIGHTS_HEADING: &str = "heights:";
/// The most lines of text. Formatted JSON has one for each cell and each bracket.
const MAX_LINES: usize = 2 * (MAX_SIDE + 3) * MAX_SIDE;

/// A character, and where it stands in the file.
#[derive(Clone, Copy)]
struct SourceChar {
    character: char,
    row: u32,
    column: u32,
}

impl SourceChar {
    /// A message that starts with this character's row and column.
    fn problem(&self, problem: impl std::fmt::Display) -> String {
        format!("{}: {problem}", GridPosition::new(self.column as usize, self.row as usize))
    }

    fn unknown(&self) -> String {
        self.problem(format!("unknown character {:?}", self.character))
    }
}

/// Does the work of [`Grid::from_text`].
pub fn parse(file: &str, text: &str) -> Result<(Grid, Vec<String>), GridError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(GridError::too_long(file));
    }
    let error = |problem| GridError::new(file, problem);
    check_version(text).map_err(error)?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (properties, text) = Properties::take(&text).map_err(error)?;
    let text = source_code::blank_c_comments(&text).map_err(error)?;
    // A line of tabs may be a row of empty cells.
    let lines = (0..).zip(text.split('\n')).filter(|(_, line)| !line.trim_matches(' ').is_empty());
    let lines: Vec<(u32, &str)> = lines.take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err(error(format!("has more lines than the limit of {MAX_SIDE} by {MAX_SIDE} cells allows")));
    }
    let mut layers = lines.splitn(2, |(_, line)| is_heights_heading(line));
    let mut delimiter = None;
    let mut layer = || {
        let rows = rows::split(layers.next().unwrap_or_default())?;
        delimiter = fields::delimiter(&rows, delimiter);
        fields::split(&rows, delimiter)
    };
    let mut tiles = layer().map_err(error)?;
    let mut heights = layer().map_err(error)?;

    let margin = fields::unindent(&mut tiles, usize::MAX);
    fields::unindent(&mut heights, margin);
    let width = tiles.iter().map(Vec::len).max().ok_or_else(|| error("has no rows of cells".into()))?;
    let mut notices = Vec::new();
    if let Some(notice) = remove_top_margin(&mut tiles, &mut heights) {
        notices.push(format!("{file}: {notice}"));
    }
    if let Some(field) = tiles.iter().flatten().find(|field| field.is_long_number()) {
        notices.push(format!("{file}: {}", field.source.problem("numbers above 9 are read as walls")));
    }
    // A file that is no grid at all is better told so than that it is too large.
    for field in tiles.iter().flatten() {
        field.tile().map_err(error)?;
    }
    GridError::check_size(file, width, tiles.len())?;
    let mut grid = grid_of_tiles(&tiles, width);
    apply_heights(&mut grid, &heights).map_err(error)?;
    grid.set_name(&properties.name);
    grid.facing = properties.facing;
    Ok((grid, notices))
}

/// Does the work of [`Grid::to_text`].
pub fn write(grid: &Grid) -> String {
    let layer = |symbol: fn(&Cell) -> char| -> String {
        grid.cells().chunks(grid.width()).flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect()
    };
    let properties = properties::write(grid);
    let version = if properties.is_empty() { 1 } else { VERSION };
    let mut text = format!("{HEADER}{version}\n{properties}{}", layer(|cell| cell.tile.symbol()));
    if grid.cells().iter().any(|cell| cell.height > 0) {
        let heights = layer(|cell| char::from_digit(cell.height.into(), 36).unwrap_or('z'));
        text += &format!("\n{HEIGHTS_HEADING}\n{heights}");
    }
    text
}

fn check_version(text: &str) -> Result<(), String> {
    let Some((_, rest)) = text.split_once(HEADER) else { return Ok(()) };
    match rest.split(|c: char| !c.is_ascii_digit()).next().and_then(|digits| digits.parse::<u32>().ok()) {
        Some(version) if version > VERSION => {
            Err(format!("is a grid of version {version}, and this program reads up to version {VERSION}"))
        }
        _ => Ok(()),
    }
}

fn is_heights_heading(line: &str) -> bool {
    line.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c)).eq_ignore_ascii_case(HEIGHTS_HEADING)
}

/// Removes a spreadsheet's empty rows above the level, and as many above its heights, or more where the heights
/// would not fit. The sheet could be meant otherwise, so a notice says how the layers were matched.
fn remove_top_margin(tiles: &mut Vec<Vec<Field>>, heights: &mut Vec<Vec<Field>>) -> Option<String> {
    let empty_rows = |rows: &[Vec<Field>]| rows.iter().take_while(|row| row.is_empty()).count();
    let margin = empty_rows(tiles);
    tiles.drain(..margin);
    let empty = empty_rows(heights);
    let flat = heights.iter().take_while(|row| row.iter().all(|field| field.height() == Some(0))).count();
    // To make the heights fit, any empty row may go, and so may rows of zeros that match the margin.
    let removable = empty.max(margin.min(flat));
    let excess = heights.len().saturating_sub(tiles.len());
    let removed = margin.min(empty).max(excess.min(removable));
    heights.drain(..removed);
    if margin + removed == 0 {
        return None;
    }

    let (index, row) = heights.iter().enumerate().find(|(_, row)| !row.is_empty())?;
    let height_row = row[0].source.row + 1;
    let tile_row = tiles.get(index)?.first()?.source.row + 1;
    Some(format!("row {height_row} is read as the heights of row {tile_row}"))
}

/// The grid that rows of fields describe. A blank is a floor inside the level, and nothing outside it.
fn grid_of_tiles(rows: &[Vec<Field>], width: usize) -> Grid {
    // Editors strip the blanks of a corridor that leaves a maze to the right.
    let has_blank_floors =
        rows.iter().any(|row| row.iter().skip_while(|field| field.is_blank()).any(Field::is_blank));
    let length = |row: usize| rows.get(row).map_or(0, Vec::len);
    let is_blank = |GridPosition { column, row }: GridPosition| match rows[row].get(column) {
        Some(field) => field.is_blank(),
        None if rows[row].is_empty() => true,
        None => has_blank_floors && column < length(row.wrapping_sub(1)).min(length(row + 1)),
    };
    let mut grid = Grid::from_fn(width, rows.len(), |place| {
        let written = rows[place.row].get(place.column).and_then(|field| field.tile().ok());
        written.unwrap_or(if is_blank(place) { Tile::FLOOR } else { Tile::WALL }).into()
    });
    fill_outside(&mut grid, is_blank);
    grid
}

/// Turns to wall each region of blanks alone that reaches the border.
fn fill_outside(grid: &mut Grid, is_blank: impl Fn(GridPosition) -> bool) {
    #[derive(Clone, Default)]
    struct Region {
        size: usize,
        is_drawn_on: bool,
        touches_border: bool,
    }
    let numbers = grid.regions(|place| grid.get(place).is_some_and(|cell| !cell.tile.is_wall()));
    let numbered = || numbers.iter().zip(grid.places()).filter_map(|(&number, place)| Some((number?, place)));
    let mut regions = vec![Region::default(); numbered().map(|(number, _)| number + 1).max().unwrap_or(0)];
    for (number, place) in numbered() {
        regions[number].size += 1;
        regions[number].is_drawn_on |= !is_blank(place);
        regions[number].touches_border |= grid.is_on_border(place);
    }
    // A maze of walls and blanks alone is open at its entrance.
    if !regions.iter().any(|region| region.is_drawn_on)
        && let Some(largest) = regions.iter_mut().max_by_key(|region| region.size)
    {
        largest.is_drawn_on = true;
    }
    let outside =
        numbered().filter(|&(number, _)| regions[number].touches_border && !regions[number].is_drawn_on);
    for (_, place) in outside.collect::<Vec<_>>() {
        grid.paint(place, Tile::WALL);
    }
}

fn apply_heights(grid: &mut Grid, heights: &[Vec<Field>]) -> Result<(), String> {
    for (row, fields) in heights.iter().enumerate() {
        for (column, field) in fields.iter().enumerate() {
            let place = GridPosition::new(column, row);
            let cell =
                grid.get(place).ok_or_else(|| field.source.problem("this height is outside the grid"))?;
            let height = field.height().filter(|&height| height <= u32::from(MAX_HEIGHT));
            let height =
                height.ok_or_else(|| field.source.problem("a height is one of 0-9 and a-z, or 0 to 35"))?;
            grid.set(place, Cell { height: height as u8, ..cell });
        }
    }
    Ok(())
}
