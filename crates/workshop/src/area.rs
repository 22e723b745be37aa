//! A rectangle of cells.

use doom_grid::{Grid, GridPosition, Tile};

/// A rectangle of at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top left cell.
    pub corner: GridPosition,
    pub width: usize,
    pub height: usize,
}

impl Area {
    /// The rectangle with these two cells at opposite corners.
    pub fn between(one: GridPosition, other: GridPosition) -> Self {
        Self {
            corner: GridPosition::new(one.column.min(other.column), one.row.min(other.row)),
            width: one.column.abs_diff(other.column) + 1,
            height: one.row.abs_diff(other.row) + 1,
        }
    }

    /// The rectangle that a grid covers when its top left cell is at `corner`.
    pub fn of(grid: &Grid, corner: GridPosition) -> Self {
        Self { corner, width: grid.width(), height: grid.height() }
    }

    /// Whether a cell lies in it.
    pub fn contains(self, GridPosition { column, row }: GridPosition) -> bool {
        (self.corner.column..self.corner.column + self.width).contains(&column)
            && (self.corner.row..self.corner.row + self.height).contains(&row)
    }

    /// Whether a cell of it is one of the outermost.
    pub(crate) fn is_on_edge(self, place: GridPosition) -> bool {
        !place.neighbours().into_iter().all(|next| self.contains(next))
    }

    /// Its cells, row by row.
    pub(crate) fn places(self) -> impl Iterator<Item = GridPosition> {
        let GridPosition { column, row } = self.corner;
        (row..row + self.height).flat_map(move |row| {
            (column..column + self.width).map(move |column| GridPosition::new(column, row))
        })
    }

    /// The same rectangle, moved left and up as far as it takes to lie in a grid, or else to the grid's edge.
    pub fn moved_into(self, grid: &Grid) -> Self {
        let column = self.corner.column.min(grid.width().saturating_sub(self.width));
        let row = self.corner.row.min(grid.height().saturating_sub(self.height));
        Self { corner: GridPosition::new(column, row), ..self }
    }

    /// A copy of a grid's cells in it.
    pub(crate) fn copy_from(self, grid: &Grid) -> Grid {
        Grid::from_fn(self.width, self.height, |GridPosition { column, row }| {
            let place = GridPosition::new(self.corner.column + column, self.corner.row + row);
            grid.get(place).unwrap_or(Tile::WALL.into())
        })
    }
}
