//! The controls that open, delete and restore levels.

use doom_grid::store::Level;
use doom_grid::{SAMPLES, Sample};
use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::HtmlSelectElement;

use super::editor::Editor;
use super::levels::Levels;

/// A level's ID, and the words that it is listed by.
#[derive(Clone, PartialEq)]
struct Entry {
    id: String,
    label: String,
}

/// The list that opens a level, and the buttons that import and delete one.
#[component]
pub fn LevelMenu() -> impl IntoView {
    let levels = Levels::expect();
    let own = entries(levels, false);
    let choose = move |event| {
        let select: HtmlSelectElement = event_target(&event);
        let choice = select.value();
        let entry = choice.parse().ok().and_then(|index: usize| own.read_untracked().get(index).cloned());
        match (entry, Sample::named(&choice)) {
            (Some(entry), _) => levels.open_stored(&entry.id),
            (_, Some(sample)) => levels.open_template(sample.grid()),
            _ => levels.open_template(Editor::blank_level()),
        }
        select.set_value("");
    };
    let options = move || {
        let open_id = levels.saved.read().as_ref().map(|saved| saved.id.clone());
        let option = |(index, entry): (usize, Entry)| {
            let mark = if Some(entry.id) == open_id { " (open)" } else { "" };
            view! { <option value=index>{entry.label + mark}</option> }
        };
        own.get().into_iter().enumerate().map(option).collect_view()
    };
    view! {
        <select aria-label="Open a level" on:change=choose>
            <option value="" hidden>"Open…"</option>
            <option value="new">"A new level"</option>
            <optgroup label="Samples">
                {SAMPLES.map(|sample| view! { <option value=sample.name>{sample.title}</option> })}
            </optgroup>
            <optgroup label="Yours, newest first">{options}</optgroup>
        </select>
        <label class="picker button">"Import"<input type="file" multiple data-game-files /></label>
        <button type="button" disabled=move || levels.saved.read().is_none() on:click=move |_| levels.delete_open()>
            "Delete"
        </button>
    }
}

/// The list of deleted levels, each with a button that restores it.
#[component]
pub fn DeletedLevels() -> impl IntoView {
    let levels = Levels::expect();
    let deleted = entries(levels, true);
    let row = move |Entry { id, label }| {
        view! { <li><button type="button" on:click=move |_| levels.restore(&id)>"Restore"</button>" "{label}</li> }
    };
    view! {
        <details class="deleted-levels" hidden=move || deleted.read().is_empty()>
            <summary>{move || format!("Deleted levels ({})", deleted.read().len())}</summary>
            <ul>{move || deleted.get().into_iter().map(row).collect_view()}</ul>
            <button type="button" on:click=move |_| levels.erase_deleted()>"Erase them for good…"</button>
        </details>
    }
}

/// The entries of the deleted levels, or of the others.
fn entries(levels: Levels, are_deleted: bool) -> Memo<Vec<Entry>> {
    Memo::new(move |_| {
        let entry = |level: &Level| Entry { id: level.id.clone(), label: describe(level) };
        levels.list.read().iter().filter(|level| level.is_deleted == are_deleted).map(entry).collect()
    })
}

/// A level's label: its size, its number of things and its date. The text is not parsed, since the list is made again
/// at every change.
fn describe(level: &Level) -> String {
    let rows = || level.text.lines().skip(1).take_while(|row| !row.is_empty() && !row.starts_with("heights"));
    let things = rows().flat_map(str::chars).filter(char::is_ascii_alphabetic).count();
    let noun = if things == 1 { "thing" } else { "things" };
    let when = match (level.is_stored, level.changed) {
        (false, _) => "not stored".into(),
        (true, 0) => "no date".into(),
        (true, time) => local_time(time),
    };
    format!("{} × {}, {things} {noun}, {when}", rows().map(str::len).max().unwrap_or(0), rows().count())
}

fn local_time(milliseconds: u64) -> String {
    let date = Date::new(&JsValue::from_f64(milliseconds as f64));
    let year = date.get_full_year();
    let month = date.get_month() + 1;
    let day = date.get_date();
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}
