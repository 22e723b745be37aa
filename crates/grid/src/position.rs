//! Positions and directions on a grid.

use std::fmt;

use glam::Vec2;

use super::CELL_SIZE;

/// The column and row of a cell, counted from 0 at the top left, which is the north-west. It prints as people
/// count, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GridPosition {
    pub column: usize,
    pub row: usize,
}

impl GridPosition {
    /// The position of a column and a row.
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }

    /// The middle of the cell on the map, in map units.
    pub fn centre(self) -> Vec2 {
        Vec2::new(self.column as f32 + 0.5, -(self.row as f32) - 0.5) * CELL_SIZE as f32
    }

    /// The heading that leads most directly to another cell.
    pub fn heading_towards(self, to: Self) -> Heading {
        match to.centre() - self.centre() {
            way if way.x.abs() >= way.y.abs() && way.x > 0.0 => Heading::East,
            way if way.x.abs() >= way.y.abs() => Heading::West,
            way if way.y > 0.0 => Heading::North,
            _ => Heading::South,
        }
    }

    /// A point of the map as columns and rows, with their fractions.
    pub fn columns_and_rows_of(point: Vec2) -> Vec2 {
        Vec2::new(point.x, -point.y) / CELL_SIZE as f32
    }

    /// The next cell in a direction. A step off the top or the left wraps to a place that no grid has.
    pub(super) fn step(self, heading: Heading) -> Self {
        let (columns, rows) = match heading {
            Heading::East => (1, 0),
            Heading::North => (0, -1),
            Heading::West => (-1, 0),
            Heading::South => (0, 1),
        };
        Self::new(self.column.wrapping_add_signed(columns), self.row.wrapping_add_signed(rows))
    }

    /// The four cells beside it. Those past the top or the left are places that no grid has.
    pub fn neighbours(self) -> [Self; 4] {
        Heading::ALL.map(|heading| self.step(heading))
    }
}

impl fmt::Display for GridPosition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// One of the four directions from cell to cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    East,
    North,
    West,
    South,
}

impl Heading {
    /// Every heading, anticlockwise from east.
    pub const ALL: [Self; 4] = [Self::East, Self::North, Self::West, Self::South];

    /// The angle anticlockwise from east.
    pub fn degrees(self) -> i16 {
        self as i16 * 90
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["east", "north", "west", "south"][self as usize]
    }

    /// The heading after a quarter turn to the right.
    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The heading after half a turn.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}
