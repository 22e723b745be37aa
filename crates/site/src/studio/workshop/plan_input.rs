//! What a pointer and the keys do on the plan. During play they do nothing.

use doom_grid::{GridPosition, Tile};
use glam::Vec2;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use rustc_hash::FxHashSet;
use web_sys::Element;

use super::editor::{Editor, Tool};

const LEFT_BUTTON: i16 = 0;
const RIGHT_BUTTON: i16 = 2;

/// What one pointer draws between its press and its release.
struct Stroke {
    /// The ID of the pointer that draws it.
    pointer: i32,
    tool: Tool,
    /// The cells that it has crossed. Each is raised only once, however often it is crossed.
    crossed: FxHashSet<GridPosition>,
}

/// The handlers of the plan's pointer and key events.
#[derive(Clone, Copy)]
pub struct PlanInput {
    editor: Editor,
    stroke: StoredValue<Option<Stroke>>,
}

impl PlanInput {
    pub fn new(editor: Editor) -> Self {
        Self { editor, stroke: StoredValue::new(None) }
    }

    /// Begins a stroke: with the chosen tool, or with the right button erasing.
    pub fn press(self, event: &PointerEvent, plan: &Element) {
        let editor = self.editor;
        let place = self.place_of(event, plan);
        if editor.is_playing.get_untracked() || !event.is_primary() {
            return;
        }
        let tool = match event.button() {
            LEFT_BUTTON => editor.tool.get_untracked(),
            RIGHT_BUTTON => Tool::Paint(Tile::FLOOR),
            _ => return,
        };
        _ = plan.set_pointer_capture(event.pointer_id());
        self.stroke.set_value(Some(Stroke {
            pointer: event.pointer_id(),
            tool,
            crossed: FxHashSet::from_iter([place]),
        }));
        editor.is_stroking.set(true);
        editor.cursor.set(place);
        editor.apply(tool, place, false);
    }

    /// Moves the cursor, and goes on with the stroke. A quick drag reports few points, so the cells between them are
    /// filled in.
    pub fn drag(self, event: &PointerEvent, plan: &Element) {
        if self.editor.is_playing.get_untracked() {
            return self.end_stroke();
        }
        if self.is_another_pointer(event) {
            return;
        }
        let from = self.editor.cursor.get_untracked();
        let to = self.place_of(event, plan);
        if from == to {
            return;
        }
        self.editor.cursor.set(to);
        let Some(Stroke { tool, crossed, .. }) = &mut *self.stroke.write_value() else { return };
        let [start, end] = [from, to].map(|place| Vec2::new(place.column as f32, place.row as f32));
        let steps = (end - start).abs().max_element();
        for step in 1..=steps as usize {
            let at = start.lerp(end, step as f32 / steps).round();
            let place = GridPosition::new(at.x as usize, at.y as usize);
            if crossed.insert(place) || !matches!(tool, Tool::Raise(_)) {
                self.editor.apply(*tool, place, true);
            }
        }
    }

    /// Ends the pointer's stroke.
    pub fn release(self, event: &PointerEvent) {
        if !self.is_another_pointer(event) {
            self.end_stroke();
        }
    }

    fn end_stroke(self) {
        if self.stroke.write_value().take().is_some() {
            self.editor.is_stroking.set(false);
        }
    }

    /// Whether an event is from another pointer than the one that is drawing. A stroke that followed a second finger
    /// would draw a line between the two.
    fn is_another_pointer(self, event: &PointerEvent) -> bool {
        self.stroke.read_value().as_ref().is_some_and(|stroke| stroke.pointer != event.pointer_id())
    }

    /// Moves the cursor, or uses a tool on its cell.
    pub fn handle_key(self, event: &KeyboardEvent) {
        let editor = self.editor;
        let key = event.key();
        let tool = editor.tool.get_untracked();
        let cursor = editor.cursor.get_untracked();
        let step = |across: f32, down: f32| {
            let place = self.nearest(Vec2::new(cursor.column as f32 + across, cursor.row as f32 + down));
            editor.cursor.set(place);
            if event.shift_key() {
                editor.apply(tool, place, false);
            }
        };
        match (key.as_str(), key.parse().ok().and_then(Tile::of)) {
            _ if editor.is_playing.get_untracked() => return,
            // AltGr, which some keyboards need for a symbol, comes as Ctrl and Alt together.
            _ if event.meta_key() || event.ctrl_key() && !event.alt_key() => return,
            ("ArrowLeft", _) => step(-1.0, 0.0),
            ("ArrowRight", _) => step(1.0, 0.0),
            ("ArrowUp", _) => step(0.0, -1.0),
            ("ArrowDown", _) => step(0.0, 1.0),
            (" " | "Enter", _) => editor.apply(tool, cursor, false),
            ("Delete" | "Backspace", _) => editor.apply(Tool::Paint(Tile::FLOOR), cursor, false),
            ("]", _) => editor.rotate(),
            (_, Some(tile)) => {
                editor.tool.set(Tool::Paint(tile));
                editor.apply(Tool::Paint(tile), cursor, false);
            }
            _ => return,
        }
        event.prevent_default();
    }

    /// The cell under the pointer.
    fn place_of(self, event: &PointerEvent, plan: &Element) -> GridPosition {
        let frame = plan.get_bounding_client_rect();
        let columns = self.editor.history.read_untracked().grid().width();
        let pixels =
            Vec2::new(event.client_x() as f32 - frame.x() as f32, event.client_y() as f32 - frame.y() as f32);
        self.nearest(pixels / frame.width() as f32 * columns as f32)
    }

    /// The cell that is nearest to a point, which is given in cells.
    fn nearest(self, at: Vec2) -> GridPosition {
        let history = self.editor.history.read_untracked();
        GridPosition::new(
            (at.x as usize).min(history.grid().width() - 1),
            (at.y as usize).min(history.grid().height() - 1),
        )
    }
}
