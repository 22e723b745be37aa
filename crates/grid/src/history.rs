use std::collections::VecDeque;

use super::Grid;

/// Of the largest grids, these take 25 MB.
const MOST_STEPS: usize = 200;
/// The first line of a history as text, which ends with the number of steps that can be undone.
const HEADER: &str = "leptos-doom history 1 ";
/// A form feed, which no grid holds.
const SEPARATOR: char = '\x0c';
/// Of the steps each way that are written as text. It allows three of the largest grids.
const MOST_WRITTEN_CELLS: usize = 200_000;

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

    /// The grid and the steps nearest to it, as far as they are small enough to write and read at once.
    pub fn to_text(&self) -> String {
        let (past, future) = (nearest(self.past.iter()), nearest(self.future.iter()));
        let mut text = format!("{HEADER}{}\n", past.len());
        for grid in past.into_iter().rev().chain([&self.grid]).chain(future) {
            text.push(SEPARATOR);
            text += &grid.to_text();
        }
        text
    }

    /// `None` for any text but that of [`History::to_text`].
    pub fn from_text(text: &str) -> Option<Self> {
        let mut parts = text.strip_prefix(HEADER)?.split(SEPARATOR);
        let undoable = parts.next()?.trim().parse().ok()?;
        let mut grids = parts.map(|text| Some(Grid::from_text("", text).ok()?.0));
        let past = grids.by_ref().take(undoable).collect::<Option<_>>()?;
        let grid = grids.next()??;
        Some(Self { grid, past, future: grids.rev().collect::<Option<_>>()?, is_in_step: false })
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

/// The last of these steps that may be written, starting with the very last.
fn nearest<'a>(steps: impl DoubleEndedIterator<Item = &'a Grid>) -> Vec<&'a Grid> {
    let mut cells = 0;
    let fits = |grid: &&Grid| {
        cells += grid.cells().len();
        cells <= MOST_WRITTEN_CELLS
    };
    steps.rev().take_while(fits).collect()
}
