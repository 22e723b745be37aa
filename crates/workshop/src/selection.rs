//! Selected cells, which can be moved about without harm to what they pass over.

use doom_grid::{Cell, Grid, GridPosition, Tile};

use crate::Area;
use crate::stroke::erase;

/// A rectangle of cells, and the level as it would be without them.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    pub cells: Grid,
    corner: GridPosition,
    beneath: Grid,
}

impl Selection {
    /// Selects a level's own cells. Beneath them is level ground.
    pub fn of(level: &Grid, area: Area) -> Self {
        let mut beneath = level.clone();
        erase(&mut beneath, area.places());
        for place in area.places() {
            if let Some(cell) = beneath.get(place) {
                beneath.set(place, Cell { height: 0, ..cell });
            }
        }
        Self { cells: area.copy_from(level), corner: area.corner, beneath }
    }

    /// Lays other cells over a level, as near to `corner` as they fit.
    pub fn over(level: &Grid, cells: Grid, corner: GridPosition) -> Self {
        let mut selection = Self { cells, corner, beneath: level.clone() };
        selection.move_to(corner);
        selection
    }

    pub fn area(&self) -> Area {
        Area::of(&self.cells, self.corner)
    }

    /// Moves the cells as near to `corner` as they fit.
    pub fn move_to(&mut self, corner: GridPosition) {
        self.corner = Area::of(&self.cells, corner).moved_into(&self.beneath).corner;
    }

    /// Turns the cells a quarter turn clockwise.
    pub fn rotate(&mut self) {
        self.cells = self.cells.rotated();
        if self.cells.has(Tile::START) {
            self.beneath.facing = self.beneath.facing.map(|heading| heading.clockwise());
        }
        self.move_to(self.corner);
    }

    /// The level with the cells where they are now. It grows if it is too small for them, and a start among them
    /// takes the place of its own.
    pub fn level(&self) -> Grid {
        let mut level = self.beneath.clone();
        level.resize(level.width().max(self.cells.width()), level.height().max(self.cells.height()));
        level.stamp(&self.cells, self.corner);
        let is_start = |&place: &GridPosition| level.get(place).is_some_and(|cell| cell.tile == Tile::START);
        if let Some(start) = self.area().places().find(is_start) {
            level.paint(start, Tile::START);
        }
        level
    }

    /// The level without the cells.
    pub fn into_beneath(self) -> Grid {
        self.beneath
    }
}
