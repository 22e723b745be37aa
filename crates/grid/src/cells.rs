use std::fmt;

use glam::Vec2;

use super::Tile;

/// In map units.
pub const CELL_SIZE: i32 = 64;
/// How many map units a floor rises for each step of a cell's height.
pub const HEIGHT_STEP: i32 = 8;
/// Written `z`.
pub const MAX_HEIGHT: u8 = 35;
/// In cells. Across a wider map, distances overflow the game's fixed point.
pub const MAX_SIDE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub tile: Tile,
    /// Of the floor, from 0 to [`MAX_HEIGHT`].
    pub height: u8,
}

impl From<Tile> for Cell {
    fn from(tile: Tile) -> Self {
        Self { tile, height: 0 }
    }
}

impl Cell {
    pub(super) fn floor(self) -> i32 {
        i32::from(self.height) * HEIGHT_STEP
    }
}

/// Counted from 0 at the top left, which is the north-west. It prints as people count, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub column: usize,
    pub row: usize,
}

impl Place {
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }

    /// In map units.
    pub fn centre(self) -> Vec2 {
        Vec2::new(self.column as f32 + 0.5, -(self.row as f32) - 0.5) * CELL_SIZE as f32
    }

    /// A point of the map as columns and rows, with their fractions.
    pub fn on_plan(point: Vec2) -> Vec2 {
        Vec2::new(point.x, -point.y) / CELL_SIZE as f32
    }

    /// A step off the top or the left wraps to a place that no grid has.
    pub(super) fn step(self, heading: Heading) -> Self {
        let (columns, rows) = [(1, 0), (0, -1), (-1, 0), (0, 1)][heading as usize];
        Self::new(self.column.wrapping_add_signed(columns), self.row.wrapping_add_signed(rows))
    }

    pub(super) fn neighbours(self) -> [Self; 4] {
        Heading::ALL.map(|heading| self.step(heading))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    East,
    North,
    West,
    South,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::East, Self::North, Self::West, Self::South];

    pub fn degrees(self) -> i16 {
        self as i16 * 90
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// At least one cell, and at most [`MAX_SIDE`] each way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    cells: Vec<Cell>,
}

impl Grid {
    /// Sizes and heights are brought within their limits.
    pub fn from_fn(width: usize, height: usize, cell: impl FnMut(Place) -> Cell) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(1, MAX_SIDE));
        let cells = places(width, height).map(cell);
        Self {
            width,
            cells: cells.map(|cell| Cell { height: cell.height.min(MAX_HEIGHT), ..cell }).collect(),
        }
    }

    /// A floor with a wall round it.
    pub fn room(width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |Place { column, row }| {
            let is_inside = column.min(row) > 0 && column + 1 < width && row + 1 < height;
            if is_inside { Tile::FLOOR } else { Tile::WALL }.into()
        })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// In the order of [`Grid::cells`].
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        places(self.width, self.height())
    }

    /// Where a place comes in [`Grid::cells`]. `None` outside the grid.
    pub fn index(&self, Place { column, row }: Place) -> Option<usize> {
        (column < self.width && row < self.height()).then(|| row * self.width + column)
    }

    pub fn get(&self, place: Place) -> Option<Cell> {
        Some(self.cells[self.index(place)?])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, place: Place, cell: Cell) {
        if let Some(index) = self.index(place) {
            self.cells[index] = Cell { height: cell.height.min(MAX_HEIGHT), ..cell };
        }
    }

    /// Changes a cell's tile and keeps its height. A new start takes the place of the old one.
    pub fn paint(&mut self, place: Place, tile: Tile) {
        let Some(index) = self.index(place) else { return };
        if tile == Tile::START {
            self.cells.iter_mut().filter(|cell| cell.tile == tile).for_each(|cell| cell.tile = Tile::FLOOR);
        }
        self.cells[index].tile = tile;
    }

    /// The cell that a point of the map lies in.
    pub fn place_at(&self, point: Vec2) -> Option<Place> {
        let at = Place::on_plan(point);
        let place = Place::new(at.x as usize, at.y as usize);
        (at.min_element() >= 0.0 && self.index(place).is_some()).then_some(place)
    }

    /// Keeps the top left corner. New cells are walls.
    pub fn resize(&mut self, width: usize, height: usize) {
        *self = Self::from_fn(width, height, |place| self.get(place).unwrap_or(Tile::WALL.into()));
    }

    /// Whether `other` is too small for a cell of this grid that is more than a plain wall.
    pub fn is_cropped_by(&self, other: &Self) -> bool {
        self.places()
            .zip(&self.cells)
            .any(|(place, cell)| cell.tile != Tile::WALL && other.get(place).is_none())
    }

    /// A quarter turn clockwise.
    pub fn rotated(&self) -> Self {
        let height = self.height();
        Self::from_fn(height, self.width, |to| self.cells[(height - 1 - to.column) * self.width + to.row])
    }

    /// Copies `block` with its top left cell at `corner`, as far as it fits.
    pub fn stamp(&mut self, block: &Self, corner: Place) {
        for (place, &cell) in block.places().zip(&block.cells) {
            let column = corner.column.saturating_add(place.column);
            self.set(Place::new(column, corner.row.saturating_add(place.row)), cell);
        }
    }

    /// Numbers each connected group of the cells that `belongs` accepts, from 0.
    pub(super) fn regions(&self, belongs: impl Fn(Place) -> bool) -> Vec<Option<usize>> {
        let (mut regions, mut count) = (vec![None; self.cells.len()], 0);
        let mut pending = Vec::new();
        for seed in self.places() {
            let mut is_new = false;
            pending.push(seed);
            while let Some(place) = pending.pop() {
                if let Some(index) = self.index(place).filter(|&at| regions[at].is_none() && belongs(place)) {
                    (regions[index], is_new) = (Some(count), true);
                    pending.extend(place.neighbours());
                }
            }
            count += usize::from(is_new);
        }
        regions
    }

    pub(super) fn is_on_border(&self, place: Place) -> bool {
        place.neighbours().into_iter().any(|next| self.index(next).is_none())
    }
}

fn places(width: usize, height: usize) -> impl Iterator<Item = Place> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Place::new(column, row)))
}
