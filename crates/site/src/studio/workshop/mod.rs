//! `/workshop`: a level drawn on a grid, beside the game that plays it.

mod address;
mod editor;
mod exports;
mod level_list;
mod levels;
mod palette;
mod plan;
mod plan_input;
mod preview;
mod report;
mod storage;
mod stray_clicks;

use doom_browser::{TEXT_FIELDS, is_within};
use doom_grid::History;
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use self::editor::Editor;
use self::exports::Exports;
use self::level_list::{DeletedLevels, LevelMenu};
use self::levels::Levels;
use self::palette::{Palette, SizeFields};
use self::plan::Plan;
use self::preview::Preview;
use self::report::Report;
use self::stray_clicks::StrayClicks;
use super::dropped::take_files;

/// The workshop's page: the tools, the plan, the game and the report.
#[component]
pub fn WorkshopPage() -> impl IntoView {
    document().set_title("Workshop · leptos-doom");
    let editor = Editor::new();
    provide_context(editor);
    let levels = Levels::new(editor);
    provide_context(levels);
    let saves = take_files(move |files| levels.import(files));
    window_event_listener(ev::keydown, move |event| handle_shortcut(editor, &event));
    let Editor { history, is_playing, .. } = editor;
    let stray_clicks = StrayClicks::new(is_playing);
    view! {
        <main
            class="studio workshop"
            data-mode=move || if is_playing.get() { "playing" } else { "editing" }
            on:pointerdown:capture=move |event| stray_clicks.handle_press(&event)
            on:click:capture=move |event| stray_clicks.handle_click(&event)
        >
            <header class="actions">
                <a href="./">"leptos-doom"</a>
                <h1>"Workshop"</h1>
                <LevelMenu />
                <Exports />
                <a href="saves/" rel="external">"Back up all levels"</a>
            </header>
            <Palette />
            <section class="drawing" aria-label="Drawing">
                <p class="actions">
                    <button type="button" disabled=move || !history.read().can_undo() on:click=move |_| editor.change(History::undo)>"Undo"</button>
                    <button type="button" disabled=move || !history.read().can_redo() on:click=move |_| editor.change(History::redo)>"Redo"</button>
                    <SizeFields />
                </p>
                <Plan />
            </section>
            <section class="testing" aria-label="Testing">
                <Preview />
                <Report saves />
                <DeletedLevels />
            </section>
        </main>
    }
}

/// Handles the keys that work anywhere on the page: the switch of mode, Undo and Redo.
fn handle_shortcut(editor: Editor, event: &KeyboardEvent) {
    let is_command = (event.ctrl_key() || event.meta_key()) && !editor.is_playing.get_untracked();
    match event.key().to_lowercase().as_str() {
        _ if event.code() == "Backquote" && !event.repeat() && !event.shift_key() && !is_typing(event) => {
            editor.switch_mode()
        }
        "z" if is_command && event.shift_key() => editor.change(History::redo),
        "z" if is_command => editor.change(History::undo),
        "y" if is_command => editor.change(History::redo),
        _ => return,
    }
    event.prevent_default();
}

/// Whether a key is for a text field of the game's menu, which has one for the name of a save.
fn is_typing(event: &KeyboardEvent) -> bool {
    is_within(event, TEXT_FIELDS) && is_within(event, ".doom")
}
