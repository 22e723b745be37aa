//! The line under the plan, which says whether the level can be finished.

use doom_grid::{HEIGHT_STEP, Tile};
use leptos::prelude::*;

use super::editor::Editor;

/// What keeps the level from being finished, and what lies under the cursor.
#[component]
pub fn Warnings() -> impl IntoView {
    let Editor { analysis, committed, session, start, .. } = Editor::expect();
    let warnings = Memo::new(move |_| {
        let mut texts = Vec::new();
        if !committed.read().has(Tile::START) {
            texts.push(format!("There is no start (P), so it is at {}.", start.get().place));
        }
        texts.extend(analysis.read().warnings.iter().map(ToString::to_string));
        texts
    });
    let under_cursor = move || {
        let session = session.read();
        let cell = session.grid().get(session.cursor())?;
        let height = i32::from(cell.height) * HEIGHT_STEP;
        Some(format!("{}, {}, height {height}", cell.tile.name(), session.cursor()))
    };
    view! {
        <div class="warnings while-editing">
            <div aria-live="polite">
                <ul aria-label="Warnings">{move || warnings.get().into_iter().map(|text| view! { <li>{text}</li> }).collect_view()}</ul>
                <Show when=move || warnings.read().is_empty()><p>"This level can be finished. Press Play!"</p></Show>
            </div>
            <output aria-label="Under the cursor">{under_cursor}</output>
        </div>
    }
}
