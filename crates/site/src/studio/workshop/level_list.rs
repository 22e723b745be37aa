//! The dialog that opens, deletes and restores levels.

use doom_grid::{Grid, SAMPLES, Sample};
use doom_workshop::export::title;
use doom_workshop::store::Level;
use js_sys::{Date, Object, Reflect};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::cells::Thumbnail;
use super::dialog::{Dialog, DialogName};
use super::editor::Editor;
use super::icon::{Icon, IconButton};
use super::levels::Levels;

/// The user's levels, the samples and the deleted levels.
#[component]
pub fn LevelList() -> impl IntoView {
    view! { <Dialog name=DialogName::Levels title="Levels"><LevelCards /></Dialog> }
}

#[component]
fn LevelCards() -> impl IntoView {
    let levels = Levels::expect();
    let committed = Editor::expect().committed;
    let all = Memo::new(move |_| levels.list());
    let those = move |are_deleted: bool| {
        all.read().iter().filter(|level| level.is_deleted == are_deleted).cloned().collect::<Vec<_>>()
    };
    let key = |level: &Level| (level.id.clone(), level.changed, level.is_stored);
    let sample = move |sample: Sample| {
        let grid = sample.grid();
        let is_open = move || levels.saved.read().is_none() && committed.read().name() == sample.title;
        view! { <li><LevelCard grid is_open=Signal::derive(is_open) on:click=move |_| levels.open_template(sample.grid()) /></li> }
    };
    view! {
        <div class="actions">
            <button type="button" class="primary" on:click=move |_| levels.open_template(Editor::blank_level())>
                {Icon::Plus.view()}"New level"
            </button>
            <label class="picker button">{Icon::Import.view()}"Import"<input type="file" multiple data-game-files /></label>
            <a href="saves/" rel="external">"Back up all levels"</a>
        </div>
        <h3 class="eyebrow">"Your levels"</h3>
        <Show when=move || those(false).is_empty()>
            <p class="note">"Whatever you change or draw is kept here, in this browser."</p>
        </Show>
        <ul class="level-cards" aria-label="Your levels">
            <For each=move || those(false) key=key children=|level| view! { <li><OwnLevel level /></li> } />
        </ul>
        <h3 class="eyebrow">"Samples"</h3>
        <ul class="level-cards" aria-label="Samples">{SAMPLES.map(sample)}</ul>
        <details class="deleted-levels" hidden=move || those(true).is_empty()>
            <summary>{move || format!("Deleted levels ({})", those(true).len())}</summary>
            <p class="note">"Press one to restore it."</p>
            <ul class="level-cards" aria-label="Deleted levels">
                <For each=move || those(true) key=key children=|level| view! { <li><OwnLevel level /></li> } />
            </ul>
            <button type="button" on:click=move |_| levels.erase_deleted()>"Erase them for good…"</button>
        </details>
    }
}

/// The card of one of the user's levels, and the button that deletes it.
#[component]
fn OwnLevel(level: Level) -> impl IntoView {
    let levels = Levels::expect();
    let grid = level.grid().unwrap_or_else(|_| {
        let mut unreadable = Grid::room(1, 1);
        unreadable.set_name("A level that cannot be read");
        unreadable
    });
    let label = format!("Delete {}", title(&grid));
    let date = match (level.is_stored, level.changed) {
        (false, _) => "not stored".into(),
        (true, 0) => "no date".into(),
        (true, time) => local_time(time),
    };
    let is_deleted = level.is_deleted;
    let id = StoredValue::new(level.id);
    let is_open = move || levels.saved.read().as_ref().is_some_and(|saved| saved.id == *id.read_value());
    let open = move |_| {
        if is_deleted { levels.restore(&id.get_value()) } else { levels.open_stored(&id.get_value()) }
    };
    let delete = move |event: MouseEvent| {
        // The next card moves under the pointer, and would take the second click of a double click.
        if event.detail() <= 1 {
            levels.delete(&id.get_value());
        }
    };
    view! {
        <LevelCard grid date is_open=Signal::derive(is_open) on:click=open />
        {(!is_deleted).then(|| view! { <IconButton icon=Icon::Trash label on:click=delete /> })}
    }
}

/// A button with a level's thumbnail, name, size and date.
#[component]
fn LevelCard(grid: Grid, #[prop(optional)] date: Option<String>, is_open: Signal<bool>) -> impl IntoView {
    let name = title(&grid).to_owned();
    let size = format!("{} × {}", grid.width(), grid.height());
    view! {
        <button type="button" class="level-card" aria-current=move || is_open.get().then_some("true")>
            <Thumbnail grid />
            <strong>{name}</strong>
            <small>{size}</small>
            <small>{date}</small>
            <Show when=move || is_open.get()><span class="open-mark">"Open now"</span></Show>
        </button>
    }
}

/// A date and a time, as the user's language writes them.
fn local_time(milliseconds: u64) -> String {
    let options = Object::new();
    _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    _ = Reflect::set(&options, &"timeStyle".into(), &"short".into());
    Date::new(&JsValue::from_f64(milliseconds as f64)).to_locale_string("default", &options).into()
}
