//! A level that is being edited, with its tool and its selection.

use doom_grid::{Grid, GridPosition, Tile};

use crate::selection::Selection;
use crate::stroke::{Stroke, erase};
use crate::{Area, Brush, History, Tool};

/// What is under way between a press and a release.
#[derive(Clone, Debug)]
enum Gesture {
    Painting(Stroke),
    /// A rectangle is being selected, from this cell to the cursor.
    Selecting(GridPosition),
    /// The selection is being moved. It was `taken_at` one cell, and is now as `moved` has it.
    Moving {
        taken_at: GridPosition,
        moved: Selection,
    },
}

/// The state of the editor. A gesture changes only a draft, which becomes one step of the history at its release.
#[derive(Clone, Debug)]
pub struct Session {
    history: History,
    tool: Tool,
    brush: Brush,
    cursor: GridPosition,
    selection: Option<Selection>,
    gesture: Option<Gesture>,
    draft: Option<Grid>,
}

impl Session {
    /// A session that draws walls.
    pub fn new(history: History) -> Self {
        Self {
            history,
            tool: Tool::Draw,
            brush: Brush::Tile(Tile::WALL),
            cursor: GridPosition::default(),
            selection: None,
            gesture: None,
            draft: None,
        }
    }

    /// Goes on with another level, and the same brush.
    pub fn open(&mut self, history: History) {
        let tool = if self.tool.uses_brush() { self.tool } else { Tool::Draw };
        *self = Self { tool, brush: self.brush, ..Self::new(history) };
    }

    /// The level without any gesture that is under way, and its steps.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The level as the plan shows it, with any gesture that is under way.
    pub fn grid(&self) -> &Grid {
        self.draft.as_ref().unwrap_or(self.history.grid())
    }

    /// The chosen tool.
    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The chosen brush.
    pub fn brush(&self) -> Brush {
        self.brush
    }

    /// The cell that the pointer or the arrow keys are on.
    pub fn cursor(&self) -> GridPosition {
        self.cursor
    }

    /// Whether a press has not been released yet.
    pub fn is_pressed(&self) -> bool {
        self.gesture.is_some()
    }

    /// The rectangle that is selected, or is being selected.
    pub fn selected_area(&self) -> Option<Area> {
        match &self.gesture {
            Some(Gesture::Selecting(first)) => Some(Area::between(*first, self.cursor)),
            Some(Gesture::Moving { moved, .. }) => Some(moved.area()),
            _ => self.selection.as_ref().map(Selection::area),
        }
    }

    /// Chooses a tool. A selection lasts only while the plan is selected from or looked at.
    pub fn set_tool(&mut self, tool: Tool) {
        self.cancel();
        self.tool = tool;
        if tool.uses_brush() || tool == Tool::Erase {
            self.selection = None;
        }
    }

    /// Chooses a tool or, if it is the chosen one, goes back to drawing or to the selection.
    pub fn toggle_tool(&mut self, tool: Tool) {
        let usual = if self.selection.is_some() { Tool::Select } else { Tool::Draw };
        self.set_tool(if self.tool == tool { usual } else { tool });
    }

    /// Chooses a brush, and a tool that uses it if the present one does not.
    pub fn set_brush(&mut self, brush: Brush) {
        self.brush = brush;
        self.set_tool(if self.tool.uses_brush() { self.tool } else { Tool::Draw });
    }

    /// Begins to use a tool at the cursor. It need not be the chosen one.
    pub fn press(&mut self, tool: Tool) {
        self.cancel();
        let place = self.cursor;
        self.gesture = match (tool, &self.selection) {
            (Tool::Pan | Tool::Look, _) => None,
            (Tool::Select, Some(selection)) if selection.area().contains(place) => {
                Some(Gesture::Moving { taken_at: place, moved: selection.clone() })
            }
            (Tool::Select, _) => Some(Gesture::Selecting(place)),
            _ => Some(Gesture::Painting(Stroke::new(tool, self.brush, place))),
        };
        self.update_draft();
    }

    /// Moves the cursor to the cell nearest to `place`, and takes any gesture along.
    pub fn move_to(&mut self, place: GridPosition) {
        let level = self.history.grid();
        self.cursor =
            GridPosition::new(place.column.min(level.width() - 1), place.row.min(level.height() - 1));
        match (&mut self.gesture, &self.selection) {
            (Some(Gesture::Painting(stroke)), _) => stroke.extend_to(self.cursor),
            (Some(Gesture::Moving { taken_at, moved }), Some(selection)) => {
                let from = selection.area().corner;
                moved.move_to(GridPosition::new(
                    (from.column + self.cursor.column).saturating_sub(taken_at.column),
                    (from.row + self.cursor.row).saturating_sub(taken_at.row),
                ));
            }
            _ => {}
        }
        self.update_draft();
    }

    /// Ends the gesture, as one step to undo.
    pub fn release(&mut self) {
        if let Some(draft) = self.draft.take() {
            self.history.edit(|level| *level = draft);
        }
        match self.gesture.take() {
            Some(Gesture::Painting(_)) => self.selection = None,
            Some(Gesture::Selecting(first)) => {
                self.selection = Some(Selection::of(self.history.grid(), Area::between(first, self.cursor)));
            }
            Some(Gesture::Moving { moved, .. }) => self.selection = Some(moved),
            None => {}
        }
    }

    /// Ends the gesture as if it had never begun.
    pub fn cancel(&mut self) {
        self.gesture = None;
        self.draft = None;
    }

    /// Selects a rectangle of the level, or nothing.
    pub fn select(&mut self, area: Option<Area>) {
        self.cancel();
        self.selection = area.map(|area| Selection::of(self.history.grid(), area));
        if area.is_some() {
            self.tool = Tool::Select;
        }
    }

    /// The selected cells.
    pub fn selected_cells(&self) -> Option<&Grid> {
        Some(&self.selection.as_ref()?.cells)
    }

    /// Lays cells over the selection, or else at the cursor, and selects them so that they can be moved into place.
    pub fn paste(&mut self, cells: Grid) {
        let corner = self.selected_area().map_or(self.cursor, |area| area.corner);
        self.tool = Tool::Select;
        self.edit_selected(Selection::over(self.history.grid(), cells, corner));
    }

    /// Takes the selected cells away, or else erases the one at the cursor.
    pub fn delete(&mut self) {
        let cursor = self.cursor;
        match self.selection.take() {
            Some(selection) => self.edit(|level| *level = selection.into_beneath()),
            None => self.edit(|level| erase(level, [cursor].into_iter())),
        }
    }

    /// Gives a quarter turn clockwise to the selection, or else to the brush's block, or else to the start.
    pub fn rotate(&mut self) {
        if let Some(mut selection) = self.selection.take() {
            selection.rotate();
            self.edit_selected(selection);
        } else if let Brush::Block(block, turns) = self.brush {
            self.brush = Brush::Block(block, (turns + 1) % 4);
        } else {
            self.edit(|level| level.facing = Some(level.start().1.clockwise()));
        }
    }

    /// Makes any change, as one step to undo.
    pub fn edit(&mut self, change: impl FnOnce(&mut Grid)) {
        self.change_history(|history| history.edit(change));
    }

    /// Names the level.
    pub fn rename(&mut self, name: &str) {
        self.change_history(|history| history.rename(name));
    }

    /// Takes back the last step.
    pub fn undo(&mut self) {
        self.change_history(History::undo);
    }

    /// Repeats the last step that was undone.
    pub fn redo(&mut self) {
        self.change_history(History::redo);
    }

    /// Changes the level. The selection goes, since it would bring the level back as it was.
    fn change_history(&mut self, change: impl FnOnce(&mut History)) {
        self.select(None);
        change(&mut self.history);
        self.move_to(self.cursor);
    }

    fn edit_selected(&mut self, selection: Selection) {
        self.edit(|level| *level = selection.level());
        self.selection = Some(selection);
    }

    fn update_draft(&mut self) {
        self.draft = match (&self.gesture, &self.selection) {
            (Some(Gesture::Painting(stroke)), _) => {
                let mut draft = self.history.grid().clone();
                stroke.apply(&mut draft);
                Some(draft)
            }
            (Some(Gesture::Moving { moved, .. }), Some(selection)) if moved.area() != selection.area() => {
                Some(moved.level())
            }
            _ => None,
        };
    }
}
