//! Undo and redo.

use std::collections::VecDeque;

use doom_grid::Grid;

use crate::store::StoredHistory;

/// The most steps that can be undone. Of the largest grids, these take 25 MB.
const MAX_STEPS: usize = 200;
/// The most cells, in the steps each way, that are stored. It allows three of the largest grids.
const MAX_WRITTEN_CELLS: usize = 200_000;

/// A grid that is being edited, with what can be undone and redone.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    grid: Grid,
    past: VecDeque<Grid>,
    future: Vec<Grid>,
}

impl History {
    /// A history with nothing to undo.
    pub fn new(grid: Grid) -> Self {
        Self { grid, past: VecDeque::new(), future: Vec::new() }
    }

    /// The grid as it is now.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The history in its stored form: the grid and the steps nearest to it, as far as they are small enough
    /// to write and read at once.
    pub fn to_text(&self) -> String {
        let past = latest_that_fit(self.past.iter());
        let future = latest_that_fit(self.future.iter());
        let undoable = past.len();
        let grids = past.into_iter().rev().chain([&self.grid]).chain(future).map(Grid::to_text).collect();
        StoredHistory { undoable, grids }.encode()
    }

    /// Reads what [`History::to_text`] wrote. `None` for any other text.
    pub fn from_text(text: &str) -> Option<Self> {
        let StoredHistory { undoable, grids } = StoredHistory::decode(text)?;
        let mut grids = grids.iter().map(|text| Some(Grid::from_text("", text).ok()?.0));
        let past = grids.by_ref().take(undoable).collect::<Option<_>>()?;
        let grid = grids.next()??;
        Some(Self { grid, past, future: grids.rev().collect::<Option<_>>()? })
    }

    /// Makes a change as a new step. One that changes nothing leaves nothing new to undo.
    pub fn edit(&mut self, change: impl FnOnce(&mut Grid)) {
        let before = self.grid.clone();
        change(&mut self.grid);
        if self.grid != before {
            self.past.push_back(before);
            self.past.drain(..self.past.len().saturating_sub(MAX_STEPS));
            self.future.clear();
        }
    }

    /// Names the level at every step, so that typing a name makes no steps and Undo does not take it back.
    pub fn rename(&mut self, name: &str) {
        for grid in self.past.iter_mut().chain([&mut self.grid]).chain(&mut self.future) {
            grid.set_name(name);
        }
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) {
        if let Some(grid) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.grid, grid));
        }
    }

    /// Repeats the last step that was undone, if there is one.
    pub fn redo(&mut self) {
        if let Some(grid) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.grid, grid));
        }
    }
}

/// The last of these steps that may be written, starting with the very last.
fn latest_that_fit<'a>(steps: impl DoubleEndedIterator<Item = &'a Grid>) -> Vec<&'a Grid> {
    let mut cells = 0;
    let fits = |grid: &&Grid| {
        cells += grid.cells().len();
        cells <= MAX_WRITTEN_CELLS
    };
    steps.rev().take_while(fits).collect()
}
