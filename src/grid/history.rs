use std::collections::VecDeque;

use super::Grid;

/// Of the largest grids, these take 25 MB.
const MOST_STEPS: usize = 200;

/// A grid that is being edited, with what can be undone and redone.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    grid: Grid,
    past: VecDeque<Grid>,
    future: Vec<Grid>,
    /// Whether the stroke in progress has its step in `past` yet.
    is_in_step: bool,
}

impl History {
    pub fn new(grid: Grid) -> Self {
        Self { grid, past: VecDeque::new(), future: Vec::new(), is_in_step: false }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Starts a step. Says whether anything changed; if not, there is nothing new to undo.
    pub fn edit(&mut self, change: impl FnOnce(&mut Grid)) -> bool {
        self.is_in_step = false;
        self.amend(change)
    }

    /// Goes on with the step that [`History::edit`] started, as a drag does.
    pub fn amend(&mut self, change: impl FnOnce(&mut Grid)) -> bool {
        let before = self.grid.clone();
        change(&mut self.grid);
        if self.grid == before {
            return false;
        }
        if !std::mem::replace(&mut self.is_in_step, true) {
            self.past.push_back(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.future.clear();
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.is_in_step = false;
        if let Some(grid) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.grid, grid));
        }
    }

    pub fn redo(&mut self) {
        if let Some(grid) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.grid, grid));
        }
    }
}
