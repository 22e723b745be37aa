//! The buttons above the plan.

use doom_grid::Tile;
use doom_workshop::{Brush, Session, Tool, Viewport};
use leptos::prelude::*;

use super::editor::Editor;
use super::icon::{Icon, IconButton};
use super::palette::brush_name;

/// How many times larger one press of a button makes the plan.
const ZOOM_STEP: f32 = 1.6;

/// Undo and Redo, a hint about the tool, and the buttons that zoom and move the plan.
#[component]
pub fn PlanBar() -> impl IntoView {
    let editor = Editor::expect();
    let Editor { session, viewport, shows_details, tool, brush, .. } = editor;
    let is_whole = Memo::new(move |_| viewport.read().is_whole());
    let zoom = move |factor| viewport.update(|viewport| viewport.zoom_by(factor, None));
    let turnable = move || match brush.get() {
        _ if !tool.get().uses_brush() => None,
        Brush::Block(..) => Some("Turn the block"),
        Brush::Tile(Tile::START) => Some("Turn the start"),
        _ => None,
    };
    let turn_button = move |label| view! { <IconButton icon=Icon::Turn label on:click=move |_| editor.change(Session::rotate) /> };
    view! {
        <div class="plan-bar while-editing">
            <IconButton icon=Icon::Undo label="Undo" attr:disabled=move || !session.read().history().can_undo() on:click=move |_| editor.change(Session::undo) />
            <IconButton icon=Icon::Redo label="Redo" attr:disabled=move || !session.read().history().can_redo() on:click=move |_| editor.change(Session::redo) />
            {move || turnable().map(turn_button)}
            <p class="hint">{move || hint(tool.get(), brush.get())}</p>
            <IconButton icon=Icon::Minus label="Zoom out" attr:disabled=is_whole on:click=move |_| zoom(1.0 / ZOOM_STEP) />
            <IconButton icon=Icon::Plus label="Zoom in" on:click=move |_| zoom(ZOOM_STEP) />
            <IconButton icon=Icon::Fit label="Show the whole plan" attr:disabled=is_whole on:click=move |_| viewport.update(Viewport::fit) />
            <IconButton
                icon=Icon::Pan
                label="Move the plan"
                attr:aria-pressed=move || (tool.get() == Tool::Pan).to_string()
                on:click=move |_| editor.change(|session| session.toggle_tool(Tool::Pan))
            />
            <button
                type="button"
                class="details-switch"
                aria-label="3D view and settings"
                aria-pressed=move || shows_details.get().to_string()
                on:click=move |_| shows_details.update(|shows| *shows = !*shows)
            >
                {Icon::Cube.view()}"3D"
            </button>
        </div>
    }
}

/// A sentence about what a press on the plan will do.
fn hint(tool: Tool, brush: Brush) -> String {
    let action = match (tool, brush) {
        (Tool::Erase, _) => return "Drag over what should go.".into(),
        (Tool::Select, _) => return "Ctrl+C copies, and Ctrl+V pastes.".into(),
        (Tool::Pan, _) => return "Drag to move the plan.".into(),
        (Tool::Look, _) => return "Press where to stand, and drag to look.".into(),
        (_, Brush::Tile(Tile::START)) => "press to place it, and drag to aim",
        (_, Brush::Block(..)) => "press to place it",
        (Tool::Draw, _) => "press or drag",
        (Tool::Line, _) => "drag from end to end",
        (Tool::Fill, _) => "press inside an area",
        (Tool::Rectangle | Tool::Outline, _) => "drag from corner to corner",
    };
    format!("{}: {action}.", brush_name(brush))
}
