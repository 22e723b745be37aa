//! A grid and its cells.

use doom_engine::map::MapName;
use glam::Vec2;

use super::resolved::{ResolvedGrid, grounds};
use super::{CompiledGrid, GridError, GridPosition, Heading, Tile, compile, file, text};

/// The side of a cell, in map units.
pub const CELL_SIZE: i32 = 64;
/// How many map units a floor rises for each step of a cell's height.
pub const HEIGHT_STEP: i32 = 8;
/// The greatest height of a cell, which is written `z`.
pub const MAX_HEIGHT: u8 = 35;
/// The most columns or rows. Across a wider map, distances overflow the game's fixed point.
pub const MAX_SIDE: usize = 256;
/// The most characters in a level's name.
pub const MAX_NAME_LENGTH: usize = 60;

/// One square of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub tile: Tile,
    /// The height of the floor, from 0 to [`MAX_HEIGHT`].
    pub height: u8,
}

impl From<Tile> for Cell {
    fn from(tile: Tile) -> Self {
        Self { tile, height: 0 }
    }
}

impl Cell {
    /// The height of the floor, in map units.
    pub(super) fn floor(self) -> i32 {
        i32::from(self.height) * HEIGHT_STEP
    }
}

/// A level as rows of cells. It has at least one cell, and at most [`MAX_SIDE`] each way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    cells: Vec<Cell>,
    name: String,
    /// The way that the start faces. With `None`, it faces the longest view.
    pub facing: Option<Heading>,
}

impl Grid {
    /// A grid with the cell that `cell` gives for each position. Sizes and heights are brought within their
    /// limits.
    pub fn from_fn(width: usize, height: usize, cell: impl FnMut(GridPosition) -> Cell) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(1, MAX_SIDE));
        let cells = places(width, height).map(cell);
        Self {
            width,
            cells: cells.map(|cell| Cell { height: cell.height.min(MAX_HEIGHT), ..cell }).collect(),
            name: String::new(),
            facing: None,
        }
    }

    /// A floor with a wall round it.
    pub fn room(width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |GridPosition { column, row }| {
            let is_inside = column.min(row) > 0 && column + 1 < width && row + 1 < height;
            if is_inside { Tile::FLOOR } else { Tile::WALL }.into()
        })
    }

    /// Reads text or a PNG height map, told apart by content. Returns the grid, and notices about the file.
    pub fn read(name: &str, bytes: &[u8]) -> Result<(Self, Vec<String>), GridError> {
        file::read(name, bytes)
    }

    /// Reads a grid in any of its notations. Returns the grid, and notices about its text.
    pub fn from_text(file: &str, text: &str) -> Result<(Self, Vec<String>), GridError> {
        text::parse(file, text)
    }

    /// The grid as text, from which [`Grid::from_text`] gives the same grid back.
    pub fn to_text(&self) -> String {
        text::write(self)
    }

    /// Makes a PWAD with the grid as the map `name`. `file` is for messages.
    ///
    /// It fails only when the map needs more lines or sides than a WAD can hold.
    pub fn compile(&self, file: &str, name: MapName) -> Result<CompiledGrid, GridError> {
        compile::to_wad(self, file, name)
    }

    /// Where the player starts, whether or not a cell says so, and which way he faces.
    pub fn start(&self) -> (GridPosition, Heading) {
        let resolved = ResolvedGrid::of(self);
        (resolved.start, resolved.start_heading())
    }

    /// Messages about what compiling has to repair: the start, and an open border. Each is worded to follow a name.
    pub fn repairs(&self) -> Vec<String> {
        ResolvedGrid::of(self).notices
    }

    /// The ground of each cell, as the tile that it would be with nothing on it.
    pub fn grounds(&self) -> Vec<Tile> {
        grounds(self).into_iter().map(|ground| ground.map_or(Tile::FLOOR, Tile::of_ground)).collect()
    }

    /// The level's name, which is empty if it has none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Names the level. The name is kept to one line, and to [`MAX_NAME_LENGTH`].
    pub fn set_name(&mut self, name: &str) {
        let plain = name.trim().chars().map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c });
        self.name = plain.take(MAX_NAME_LENGTH).collect::<String>().trim().into();
    }

    /// Whether any cell has this tile.
    pub fn has(&self, tile: Tile) -> bool {
        self.cells.iter().any(|cell| cell.tile == tile)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The position of every cell, in the order of [`Grid::cells`].
    pub fn places(&self) -> impl Iterator<Item = GridPosition> + use<> {
        places(self.width, self.height())
    }

    /// Where a position comes in [`Grid::cells`]. `None` outside the grid.
    pub fn index(&self, GridPosition { column, row }: GridPosition) -> Option<usize> {
        (column < self.width && row < self.height()).then(|| row * self.width + column)
    }

    /// The cell at a position. `None` outside the grid.
    pub fn get(&self, place: GridPosition) -> Option<Cell> {
        Some(self.cells[self.index(place)?])
    }

    /// Replaces a cell. Does nothing outside the grid.
    pub fn set(&mut self, place: GridPosition, cell: Cell) {
        if let Some(index) = self.index(place) {
            self.cells[index] = Cell { height: cell.height.min(MAX_HEIGHT), ..cell };
        }
    }

    /// Changes a cell's tile and keeps its height. A new start takes the place of the old one.
    pub fn paint(&mut self, place: GridPosition, tile: Tile) {
        let Some(index) = self.index(place) else { return };
        if tile == Tile::START {
            for cell in self.cells.iter_mut().filter(|cell| cell.tile == Tile::START) {
                cell.tile = Tile::FLOOR;
            }
        }
        self.cells[index].tile = tile;
    }

    /// The cell that a point of the map lies in.
    pub fn place_at(&self, point: Vec2) -> Option<GridPosition> {
        let at = GridPosition::columns_and_rows_of(point);
        let place = GridPosition::new(at.x as usize, at.y as usize);
        (at.min_element() >= 0.0 && self.index(place).is_some()).then_some(place)
    }

    /// Changes the number of columns and rows. Keeps the top left corner. New cells are walls.
    pub fn resize(&mut self, width: usize, height: usize) {
        let resized = Self::from_fn(width, height, |place| self.get(place).unwrap_or(Tile::WALL.into()));
        self.width = resized.width;
        self.cells = resized.cells;
    }

    /// Whether `other` is too small for a cell of this grid that is more than a plain wall.
    pub fn is_cropped_by(&self, other: &Self) -> bool {
        self.places()
            .zip(&self.cells)
            .any(|(place, cell)| cell.tile != Tile::WALL && other.get(place).is_none())
    }

    /// The grid after a quarter turn clockwise.
    pub fn rotated(&self) -> Self {
        let height = self.height();
        Self::from_fn(height, self.width, |to| self.cells[(height - 1 - to.column) * self.width + to.row])
    }

    /// Copies `block` with its top left cell at `corner`, as far as it fits.
    pub fn stamp(&mut self, block: &Self, corner: GridPosition) {
        for (place, &cell) in block.places().zip(&block.cells) {
            let column = corner.column.saturating_add(place.column);
            self.set(GridPosition::new(column, corner.row.saturating_add(place.row)), cell);
        }
    }

    /// Numbers each connected group of the cells that `belongs` accepts, from 0.
    pub(super) fn regions(&self, belongs: impl Fn(GridPosition) -> bool) -> Vec<Option<usize>> {
        let mut regions = vec![None; self.cells.len()];
        let mut count = 0;
        let mut pending = Vec::new();
        for seed in self.places() {
            let mut is_new = false;
            pending.push(seed);
            while let Some(place) = pending.pop() {
                if let Some(index) = self.index(place)
                    && regions[index].is_none()
                    && belongs(place)
                {
                    regions[index] = Some(count);
                    is_new = true;
                    pending.extend(place.neighbours());
                }
            }
            count += usize::from(is_new);
        }
        regions
    }

    pub(super) fn is_on_border(&self, place: GridPosition) -> bool {
        place.neighbours().into_iter().any(|next| self.index(next).is_none())
    }
}

fn places(width: usize, height: usize) -> impl Iterator<Item = GridPosition> {
    (0..height).flat_map(move |row| (0..width).map(move |column| GridPosition::new(column, row)))
}
