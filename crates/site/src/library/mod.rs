//! The page of the player's own files.

mod entry;
mod shelf;
pub mod store;

use leptos::prelude::*;

use self::entry::entry_view;
use self::shelf::Shelf;
use super::confirm::ConfirmedButton;
use super::intake::{Intake, Invitation};

#[component]
pub fn LibraryPage() -> impl IntoView {
    let shelf = Shelf::open(Intake::expect());
    let entries = move || match &*shelf.entries.read() {
        None => ().into_any(),
        Some(entries) if entries.is_empty() => view! { <p>"There are no files here yet."</p> }.into_any(),
        Some(entries) => entries.iter().map(|entry| entry_view(shelf, entry)).collect::<Vec<_>>().into_any(),
    };
    let has_nothing = move || shelf.entries.read().as_ref().is_none_or(Vec::is_empty);
    view! {
        <main class="page library">
            <p><a href="./">"leptos-doom"</a>" · "<a href="saves/">"Saves and backup"</a></p>
            <h1>"Library"</h1>
            <p class="lead">"Your files stay in this browser. Each set of them has its own saves and scores."</p>
            <Invitation />
            <section class="load-order" aria-label="Load order" hidden=has_nothing>
                <h2>"Load order"</h2>
                <p>"A later file is laid over an earlier one. Without an IWAD, the fitting Freedoom is added."</p>
                <ol>
                    <For each=move || shelf.order.get() key=String::clone children=move |name| layer(shelf, name) />
                </ol>
                <p class="actions">
                    <a class="primary" hidden=move || shelf.order.read().is_empty() href=move || shelf.link_to_all()>
                        "Play these files"
                    </a>
                    <label>
                        "Skill "
                        <select on:change=move |event| shelf.skill.set(event_target_value(&event))>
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
            <section class="removed" class:fresh=shelf.has_removed aria-label="Removed files" hidden=move || shelf.removed.read().is_empty()>
                <h2>"Removed files"</h2>
                <ul>
                    <For each=move || shelf.removed.get() key=String::clone children=move |name| removed(shelf, name) />
                </ul>
            </section>
        </main>
    }
}

fn layer(shelf: Shelf, name: String) -> AnyView {
    let shift = |text: &'static str, direction: &str, step: isize| {
        let (label, name) = (format!("Load {name} {direction}"), name.clone());
        view! { <button type="button" aria-label=label on:click=move |_| shelf.shift(&name, step)>{text}</button> }
    };
    view! { <li><span>{name.clone()}</span>{shift("↑", "earlier", -1)}{shift("↓", "later", 1)}</li> }
        .into_any()
}

fn removed(shelf: Shelf, name: String) -> AnyView {
    let [restored, deleted] = [(); 2].map(|()| name.clone());
    view! {
        <li class="actions">
            <span class="subject">{name.clone()}</span>
            <button type="button" aria-label=format!("Undo removing {name}") on:click=move |_| shelf.put_back(restored.clone())>
                "Undo"
            </button>
            <ConfirmedButton text="Delete" subject=name.clone() on_confirm=Callback::new(move |()| shelf.delete(deleted.clone())) />
        </li>
    }
    .into_any()
}
