//! The choice of a tool, and what can be done with a selection.

use doom_workshop::{Session, Tool};
use leptos::prelude::*;

use super::clipboard::Clipboard;
use super::editor::Editor;
use super::icon::Icon;

const TOOLS: [(Tool, Icon, &str); 7] = [
    (Tool::Draw, Icon::Draw, "Draw"),
    (Tool::Line, Icon::Line, "Line"),
    (Tool::Outline, Icon::Outline, "Outline"),
    (Tool::Rectangle, Icon::Rectangle, "Rectangle"),
    (Tool::Fill, Icon::Fill, "Fill"),
    (Tool::Erase, Icon::Erase, "Erase"),
    (Tool::Select, Icon::Select, "Select"),
];

/// The tools, as radio buttons.
#[component]
pub fn Toolbar() -> impl IntoView {
    let editor = Editor::expect();
    let button = move |(tool, icon, name): (Tool, Icon, &'static str)| {
        view! {
            <label class="choice">
                <input
                    type="radio"
                    name="tool"
                    prop:checked=move || editor.tool.get() == tool
                    on:change=move |_| editor.change(|session| session.set_tool(tool))
                />
                {icon.view()}
                {name}
            </label>
        }
    };
    view! { <div class="toolbar while-editing" role="radiogroup" aria-label="Tool">{TOOLS.map(button)}</div> }
}

/// The buttons that copy, paste, turn and delete cells. They are there while Select is the tool.
#[component]
pub fn SelectionActions() -> impl IntoView {
    let editor = Editor::expect();
    let clipboard = Clipboard::expect();
    let is_empty = Memo::new(move |_| editor.session.read().selected_cells().is_none());
    let hint = move || {
        if is_empty.get() {
            "Drag over cells to select them. Paste takes cells from a spreadsheet too."
        } else {
            "Drag the selection to move it."
        }
    };
    view! {
        <Show when=move || editor.tool.get() == Tool::Select>
            <div class="selection-actions while-editing" role="group" aria-label="Selection">
                <button type="button" disabled=is_empty on:click=move |_| clipboard.copy()>{Icon::Copy.view()}"Copy"</button>
                <button type="button" disabled=is_empty on:click=move |_| clipboard.cut()>{Icon::Cut.view()}"Cut"</button>
                <button type="button" on:click=move |_| clipboard.paste()>{Icon::Paste.view()}"Paste"</button>
                <button type="button" disabled=is_empty on:click=move |_| editor.change(Session::rotate)>{Icon::Turn.view()}"Turn"</button>
                <button type="button" disabled=is_empty on:click=move |_| editor.change(Session::delete)>{Icon::Trash.view()}"Delete"</button>
                <p>{hint}</p>
            </div>
        </Show>
    }
}
