//! What pointers, the wheel and the keys do on the plan.

use doom_browser::focus;
use doom_grid::{GridPosition, Tile};
use doom_workshop::{Brush, Session, Tool, Viewpoint};
use glam::Vec2;
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::editor::Editor;

const MIDDLE_BUTTON: i16 = 1;
const RIGHT_BUTTON: i16 = 2;
/// How far the wheel turns to double the plan's size, in pixels.
const WHEEL_PER_DOUBLING: f32 = 200.0;
const WHEEL_LINE_PIXELS: f32 = 24.0;

/// The pointers that are down on the plan.
#[derive(Default)]
struct Pointers {
    /// The ID of each, and where it is in the frame.
    places: Vec<(i32, Vec2)>,
    /// What they are doing.
    tool: Option<Tool>,
}

impl Pointers {
    /// The point amid them, and their mean distance from it.
    fn middle_and_spread(&self) -> (Vec2, f32) {
        let count = self.places.len() as f32;
        let middle = self.places.iter().map(|&(_, place)| place).sum::<Vec2>() / count;
        (middle, self.places.iter().map(|(_, place)| place.distance(middle)).sum::<f32>() / count)
    }

    /// Forgets a pointer. Returns whether it was the last.
    fn remove(&mut self, id: i32) -> bool {
        let was_down = self.places.iter().any(|&(other, _)| other == id);
        self.places.retain(|&(other, _)| other != id);
        was_down && self.places.is_empty()
    }
}

/// The handlers of the plan's events.
#[derive(Clone, Copy)]
pub struct PlanInput {
    editor: Editor,
    frame: NodeRef<html::Div>,
    pointers: StoredValue<Pointers>,
}

impl PlanInput {
    pub fn new(editor: Editor, frame: NodeRef<html::Div>) -> Self {
        Self { editor, frame, pointers: StoredValue::default() }
    }

    /// Begins to use a tool. A second finger takes back what the first has drawn, and the two move and zoom the plan.
    pub fn press(self, event: &PointerEvent) {
        let editor = self.editor;
        let Some(frame) = self.frame.get_untracked() else { return };
        _ = frame.set_pointer_capture(event.pointer_id());
        // A finger that drags moves no focus, so a phone's keyboard would stay open.
        if let Some(surface) = frame.first_element_child() {
            focus(surface.unchecked_ref());
        }
        let point = self.point_of(event);
        let cells = editor.viewport.read_untracked().cells_at(point);
        let is_on_level =
            cells.min_element() >= 0.0 && editor.shown.read_untracked().get(place_at(cells)).is_some();
        let tool = match event.button() {
            _ if !event.is_primary() || !is_on_level => Tool::Pan,
            MIDDLE_BUTTON => Tool::Pan,
            RIGHT_BUTTON => Tool::Erase,
            _ => editor.tool.get_untracked(),
        };
        self.pointers.update_value(|pointers| {
            if event.is_primary() {
                pointers.places.clear();
            }
            pointers.places.push((event.pointer_id(), point));
            pointers.tool = Some(tool);
        });
        editor.change(|session| {
            session.cancel();
            session.move_to(place_at(cells));
        });
        self.use_tool(tool);
    }

    /// Moves the cursor, and goes on with the tool.
    pub fn drag(self, event: &PointerEvent) {
        let editor = self.editor;
        let point = self.point_of(event);
        let mut pointers = self.pointers.write_value();
        if pointers.tool == Some(Tool::Pan) {
            let (old_middle, old_spread) = pointers.middle_and_spread();
            if let Some((_, place)) = pointers.places.iter_mut().find(|(id, _)| *id == event.pointer_id()) {
                *place = point;
            }
            let (middle, spread) = pointers.middle_and_spread();
            return editor.viewport.update(|viewport| {
                viewport.pan(middle - old_middle);
                if old_spread > 0.0 && spread > 0.0 {
                    viewport.zoom_by(spread / old_spread, Some(middle));
                }
            });
        }
        let cells = editor.viewport.read_untracked().cells_at(point);
        if pointers.tool == Some(Tool::Look) {
            self.look_towards(cells);
        } else if place_at(cells) != editor.session.read_untracked().cursor() {
            editor.session.update(|session| session.move_to(place_at(cells)));
        }
    }

    /// Ends the use of a tool.
    pub fn release(self, event: &PointerEvent) {
        if self.pointers.write_value().remove(event.pointer_id()) {
            self.pointers.write_value().tool = None;
            self.finish();
        }
    }

    /// Takes back what a pointer has drawn, when the system has taken it for a gesture of its own.
    pub fn cancel(self, event: &PointerEvent) {
        self.editor.session.update(Session::cancel);
        self.release(event);
    }

    /// Takes back a shape that the keys have begun, when the focus leaves the plan.
    pub fn leave(self) {
        if self.pointers.read_value().tool.is_none() {
            self.editor.session.update(Session::cancel);
        }
    }

    /// Moves the plan, or zooms it while Ctrl is held. A pinch on a touchpad comes as that too.
    pub fn handle_wheel(self, event: &WheelEvent) {
        event.prevent_default();
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_LINE_PIXELS };
        let turn = Vec2::new(event.delta_x() as f32, event.delta_y() as f32) * unit;
        let point = self.point_of(event);
        self.editor.viewport.update(|viewport| {
            if event.ctrl_key() || event.meta_key() {
                viewport.zoom_by((-turn.y / WHEEL_PER_DOUBLING).exp2(), Some(point));
            } else {
                viewport.pan(-turn);
            }
        });
    }

    /// Moves the cursor, or uses a tool on its cell.
    pub fn handle_key(self, event: &KeyboardEvent) {
        let editor = self.editor;
        let key = event.key();
        let is_pressed = editor.session.read_untracked().is_pressed();
        let tool = editor.tool.get_untracked();
        match (key.as_str(), key.parse().ok().and_then(Tile::of)) {
            // AltGr, which some keyboards need for a symbol, comes as Ctrl and Alt together.
            _ if event.meta_key() || event.ctrl_key() && !event.alt_key() => return,
            // A key of the game may still be held when editing begins.
            _ if event.repeat() && !key.starts_with("Arrow") => return,
            ("ArrowLeft", _) => self.step(Vec2::NEG_X, event.shift_key()),
            ("ArrowRight", _) => self.step(Vec2::X, event.shift_key()),
            ("ArrowUp", _) => self.step(Vec2::NEG_Y, event.shift_key()),
            ("ArrowDown", _) => self.step(Vec2::Y, event.shift_key()),
            (" " | "Enter", _) if is_pressed => self.finish(),
            (" " | "Enter", _) => {
                self.use_tool(tool);
                if !tool.needs_two_cells() {
                    self.finish();
                }
            }
            ("Escape", _) => editor.change(|session| session.select(None)),
            ("Delete" | "Backspace", _) => editor.change(Session::delete),
            ("]", _) if tool == Tool::Look => self.turn_view(),
            ("]", _) => editor.change(Session::rotate),
            (_, Some(tile)) => {
                editor.change(|session| session.set_brush(Brush::Tile(tile)));
                self.use_tool(Tool::Draw);
                self.finish();
            }
            _ => return,
        }
        event.prevent_default();
    }

    /// Moves the cursor by one cell, and draws there if asked to.
    fn step(self, by: Vec2, draws: bool) {
        let editor = self.editor;
        let cursor = editor.session.read_untracked().cursor();
        let cells = GridPosition::columns_and_rows_of(cursor.centre()) + by;
        editor.session.update(|session| session.move_to(place_at(cells)));
        editor.viewport.update(|viewport| viewport.reveal(cells));
        let tool = editor.tool.get_untracked();
        if draws && matches!(tool, Tool::Draw | Tool::Erase) {
            self.use_tool(tool);
            self.finish();
        }
    }

    /// Begins to use a tool at the cursor.
    fn use_tool(self, tool: Tool) {
        let editor = self.editor;
        editor.change(|session| session.press(tool));
        if tool == Tool::Look {
            let place = editor.session.read_untracked().cursor();
            let viewpoint = Viewpoint { place, ..self.viewpoint() };
            if viewpoint.is_free(&editor.committed.read_untracked()) {
                editor.placed_viewpoint.set(Some(viewpoint));
            } else {
                editor.messages.notify("There is no room to stand here.");
            }
        }
    }

    fn finish(self) {
        let editor = self.editor;
        let start = editor.start.get_untracked();
        editor.session.update(Session::release);
        let has_placed_start = editor.brush.get_untracked() == Brush::Tile(Tile::START)
            && editor.committed.read_untracked().has(Tile::START)
            && editor.start.get_untracked() != start;
        if has_placed_start {
            editor.placed_viewpoint.set(None);
            let heading = editor.committed.read_untracked().start().1.name();
            editor.messages.notify(format!("The start faces {heading}. Press it again to turn it."));
        }
    }

    fn viewpoint(self) -> Viewpoint {
        self.editor.viewpoint.get_untracked().unwrap_or_else(|| self.editor.start.get_untracked())
    }

    /// Turns the view towards a point, which is given in cells.
    fn look_towards(self, cells: Vec2) {
        let viewpoint = self.viewpoint();
        if place_at(cells) != viewpoint.place {
            let way = cells - GridPosition::columns_and_rows_of(viewpoint.place.centre());
            let degrees = -way.to_angle().to_degrees().round();
            self.editor.placed_viewpoint.set(Some(Viewpoint { degrees, ..viewpoint }));
        }
    }

    fn turn_view(self) {
        let viewpoint = self.viewpoint();
        self.editor.placed_viewpoint.set(Some(Viewpoint { degrees: viewpoint.degrees - 45.0, ..viewpoint }));
    }

    /// Where an event is, in pixels from the frame's top left corner.
    fn point_of(self, event: &MouseEvent) -> Vec2 {
        let Some(frame) = self.frame.get_untracked() else { return Vec2::ZERO };
        let bounds = frame.get_bounding_client_rect();
        Vec2::new(event.client_x() as f32 - bounds.x() as f32, event.client_y() as f32 - bounds.y() as f32)
    }
}

/// The cell at some columns and rows. Past the top or the left it is the nearest one.
fn place_at(cells: Vec2) -> GridPosition {
    GridPosition::new(cells.x as usize, cells.y as usize)
}
