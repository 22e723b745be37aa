//! The page of the player's own files.

mod entry;
mod freedoom;
mod progress;
mod state;
pub mod store;

use leptos::prelude::*;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use self::entry::entry_view;
use self::freedoom::freedoom_view;
use self::state::LibraryState;
use super::confirm::ConfirmedButton;
use super::import::{DropHint, Imports};

/// The page with the load order, a card for each file and for each of Freedoom's games, and the removed files.
#[component]
pub fn LibraryPage() -> impl IntoView {
    let library = LibraryState::open(Imports::expect());
    let entries = move || match &*library.entries.read() {
        None => ().into_any(),
        Some(entries) if entries.is_empty() => {
            view! { <p class="note">"There are no files here yet."</p> }.into_any()
        }
        Some(entries) => {
            entries.iter().map(|entry| entry_view(library, entry)).collect::<Vec<_>>().into_any()
        }
    };
    let freedoom =
        move || library.entries.read().is_some().then(|| freedoom_view(&library.progress.read_untracked()));
    Effect::new(move || {
        library.entries.track();
        request_animation_frame(scroll_to_added_card);
    });
    let is_empty = move || library.entries.read().as_ref().is_none_or(Vec::is_empty);
    view! {
        <main class="page library">
            <header class="page-heading">
                <div>
                    <h1>"Library"</h1>
                    <p class="lead">"Your files stay in this browser, each with its saves and scores."</p>
                </div>
            </header>
            <DropHint />
            <section class="card load-order" aria-label="Load order" hidden=is_empty>
                <h2>"Load order"</h2>
                <p class="note">"A later file is laid over an earlier one. Without an IWAD, the fitting Freedoom is added."</p>
                <ol>
                    <For each=move || library.order.get() key=String::clone children=move |name| load_order_row(library, name) />
                </ol>
                <p class="actions">
                    <a class="button primary" hidden=move || library.order.read().is_empty() href=move || library.link_to_all()>
                        "Play these files"
                    </a>
                    <label>
                        "Skill "
                        <select on:change=move |event| library.skill.set(event_target_value(&event))>
                            <option value="1">"1, easiest"</option>
                            <option value="2">"2"</option>
                            <option value="" selected>"3"</option>
                            <option value="4">"4"</option>
                            <option value="5">"5, hardest"</option>
                        </select>
                    </label>
                </p>
            </section>
            {entries}
            {freedoom}
            <section class="card removed" class:fresh=library.has_removed aria-label="Removed files" hidden=move || library.removed.read().is_empty()>
                <h2>"Removed files"</h2>
                <ul>
                    <For each=move || library.removed.get() key=String::clone children=move |name| removed_row(library, name) />
                </ul>
            </section>
        </main>
    }
}

fn scroll_to_added_card() {
    if let Ok(Some(card)) = document().query_selector(".entry.added") {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Start);
        card.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// One file of the load order, with the buttons that move it.
fn load_order_row(library: LibraryState, name: String) -> AnyView {
    let shift = |text: &'static str, direction: &str, step: isize| {
        let label = format!("Load {name} {direction}");
        let name = name.clone();
        view! { <button type="button" aria-label=label on:click=move |_| library.shift(&name, step)>{text}</button> }
    };
    view! { <li class="actions"><span>{name.clone()}</span>{shift("↑", "earlier", -1)}{shift("↓", "later", 1)}</li> }
        .into_any()
}

/// One removed file, with the buttons that restore and delete it.
fn removed_row(library: LibraryState, name: String) -> AnyView {
    let name_to_restore = name.clone();
    let name_to_delete = name.clone();
    view! {
        <li class="actions">
            <span class="subject">{name.clone()}</span>
            <button type="button" aria-label=format!("Undo removing {name}") on:click=move |_| library.restore(name_to_restore.clone())>
                "Undo"
            </button>
            <ConfirmedButton text="Delete" subject=name.clone() on_confirm=Callback::new(move |()| library.delete(name_to_delete.clone())) />
        </li>
    }
    .into_any()
}
