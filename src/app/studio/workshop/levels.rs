//! Which level is open: a stored one, a sample, a file or a link. Whatever was open before stays stored.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{File, HtmlSelectElement};

use super::drafts;
use super::editor::{Editor, News};
use crate::app::studio::take_files;
use crate::browser::read_game_file;
use crate::grid::{FIRST_MAP, Grid, GridError, MAX_FILE_BYTES, SAMPLES, Sample, link};

pub const LINK_PREFIX: &str = "#level=";

#[derive(Clone, Copy)]
struct Shelf {
    editor: Editor,
    /// The stored text that the open level's next change replaces.
    own: StoredValue<Option<String>>,
    /// The open level as it was last seen, so that only a change is stored.
    seen: StoredValue<Option<Grid>>,
    stored: RwSignal<Vec<String>>,
}

impl Shelf {
    fn open(self, opened: Result<(Grid, Vec<String>), GridError>, own: Option<String>) {
        match opened {
            Ok((grid, notices)) => {
                self.own.set_value(own);
                self.seen.set_value(Some(grid.clone()));
                self.editor.open(grid, notices);
            }
            Err(error) => self.editor.news.set(News::Refusal(error.to_string())),
        }
    }

    fn open_stored(self, text: String) {
        self.open(Grid::from_text("The stored level", &text), Some(text));
    }

    fn open_link(self) {
        if let Some(word) = location().hash().unwrap_or_default().strip_prefix(LINK_PREFIX) {
            self.open(link::decode(word).map(|grid| (grid, Vec::new())), None);
        }
    }

    async fn import(self, file: &File) {
        let (name, refuse) = (file.name(), |text| self.editor.news.set(News::Refusal(text)));
        if file.size() > MAX_FILE_BYTES as f64 {
            return refuse(GridError::too_long(&name).to_string());
        }
        match read_game_file(file).await.map(|bytes| Grid::read(&name, &bytes)) {
            Ok(Ok((grid, mut notices))) => {
                notices.extend(
                    grid.compile(&name, FIRST_MAP).map(|compiled| compiled.notices).unwrap_or_default(),
                );
                self.open(Ok((grid.clone(), notices)), None);
                self.store(&grid);
            }
            Ok(Err(error)) => refuse(error.to_string()),
            Err(text) => refuse(text),
        }
    }

    fn store(self, grid: &Grid) {
        let text = grid.to_text();
        if drafts::replace(self.own.read_value().as_deref(), Some(&text)) {
            self.own.set_value(Some(text));
            self.stored.set(drafts::all());
            forget_link();
        } else {
            let text = "This browser has no room to store the level. Download its text, or delete another.";
            self.editor.news.set(News::Refusal(text.into()));
        }
    }

    fn choose(self, choice: &str) {
        let stored =
            choice.parse().ok().and_then(|index: usize| self.stored.read_untracked().get(index).cloned());
        match (stored, Sample::named(choice)) {
            (Some(text), _) => {
                drafts::replace(None, Some(&text));
                self.open_stored(text);
            }
            (_, Some(sample)) => self.open(Ok((sample.grid(), Vec::new())), None),
            _ => self.open(Ok((Editor::blank_level(), Vec::new())), None),
        }
        self.stored.set(drafts::all());
        forget_link();
    }

    fn delete(self) {
        if window().confirm_with_message("Delete this level from this browser?").unwrap_or(false) {
            drafts::replace(self.own.read_value().as_deref(), None);
            self.stored.set(drafts::all());
            self.choose("0");
        }
    }
}

/// Otherwise a reload would bring the link's level back.
fn forget_link() {
    let (history, path) = (window().history(), location().pathname().ok());
    _ = history.and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", path.as_deref()));
}

#[component]
pub fn Levels() -> impl IntoView {
    let editor = Editor::expect();
    let shelf = Shelf {
        editor,
        own: StoredValue::new(None),
        seen: StoredValue::new(None),
        stored: RwSignal::new(drafts::all()),
    };
    shelf.open(Ok((Editor::blank_level(), Vec::new())), None);
    drafts::all().into_iter().take(1).for_each(|newest| shelf.open_stored(newest));
    shelf.open_link();
    window_event_listener(ev::hashchange, move |_| shelf.open_link());
    take_files(move |files| async move { shelf.import(&files[0]).await });
    Effect::new(move || {
        let grid = editor.settled.get();
        if shelf.seen.write_value().replace(grid.clone()).as_ref() != Some(&grid) {
            shelf.store(&grid);
        }
    });

    let choose = move |event| {
        let select: HtmlSelectElement = event_target(&event);
        shelf.choose(&select.value());
        select.set_value("");
    };
    let stored = move || {
        let option =
            |(index, text): (usize, &String)| view! { <option value=index>{describe(text)}</option> };
        shelf.stored.read().iter().enumerate().map(option).collect_view()
    };
    view! {
        <select aria-label="Open a level" on:change=choose>
            <option value="" hidden>"Open…"</option>
            <option value="new">"A new level"</option>
            <optgroup label="Samples">
                {SAMPLES.map(|sample| view! { <option value=sample.name>{sample.title}</option> })}
            </optgroup>
            <optgroup label="Yours, newest first">{stored}</optgroup>
        </select>
        <label class="picker button">"Import"<input type="file" data-game-files /></label>
        <button type="button" on:click=move |_| shelf.delete()>"Delete"</button>
    }
}

/// Only its outline is looked at, since the list is made again at every change.
fn describe(text: &str) -> String {
    let rows = || text.lines().skip(1).take_while(|row| !row.is_empty() && !row.starts_with("heights"));
    let things = rows().flat_map(str::chars).filter(char::is_ascii_alphabetic).count();
    format!("{} × {}, {things} things", rows().map(str::len).max().unwrap_or(0), rows().count())
}
