//! The page of every stored save, and of the backup.

pub mod backup;

use doom_browser::map_and_date;
use doom_client::platform::Task;
use doom_client::saves::{SaveEntry, SaveKind};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::confirm::ConfirmedButton;
use super::import::Imports;
use super::link::{NEW_GAME, save_link};
use crate::files::save_store;

/// The page that lists every save, and that downloads and imports backups.
#[component]
pub fn SavesPage() -> impl IntoView {
    let imports = Imports::expect();
    let saves = RwSignal::new(None);
    Effect::new(move |_: Option<Task>| {
        imports.changes.track();
        doom_browser::spawn(async move { saves.set(Some(save_store().all().await)) })
    });
    let list = move || match saves.get()? {
        Err(error) => {
            Some(view! { <p role="alert">{format!("Saves cannot be read: {error}.")}</p> }.into_any())
        }
        Ok(saves) if saves.is_empty() => Some(no_saves_view()),
        Ok(saves) => Some(
            group_by_files(saves)
                .iter()
                .map(|saves| group_view(imports, saves))
                .collect::<Vec<_>>()
                .into_any(),
        ),
    };
    let is_writing = RwSignal::new(false);
    let download = move |_| {
        if !is_writing.get_untracked() {
            is_writing.set(true);
            spawn_local(async move {
                if let Err(error) = backup::download().await {
                    imports.errors.set(vec![format!("There is no backup: {error}.")]);
                }
                is_writing.try_set(false);
            });
        }
    };
    view! {
        <main class="page library saves">
            <header class="page-heading">
                <div>
                    <h1>"Saves"</h1>
                    <p class="lead">"They are only in this browser, which may clear them."</p>
                </div>
            </header>
            <p class="drop-hint">
                <button type="button" class="primary" aria-busy=move || is_writing.get().to_string() on:click=download>
                    "Download a backup"
                </button>
                <label class="picker">"Import a backup or a save"<input type="file" multiple data-game-files /></label>
                <span class="note">
                    "It holds your saves, scores, settings, library and levels. An import replaces nothing."
                </span>
            </p>
            {list}
        </main>
    }
}

fn no_saves_view() -> AnyView {
    view! {
        <div class="card no-saves">
            <p>"There are no saves yet. The game saves itself as you play."</p>
            <a class="button large" href=NEW_GAME>"Start a game"</a>
        </div>
    }
    .into_any()
}

/// Groups the saves by their set of files, in the order of each group's newest save.
fn group_by_files(saves: Vec<SaveEntry>) -> Vec<Vec<SaveEntry>> {
    let mut groups: Vec<Vec<SaveEntry>> = Vec::new();
    for save in saves {
        match groups.iter_mut().find(|group| group[0].key.files == save.key.files) {
            Some(group) => group.push(save),
            None => groups.push(vec![save]),
        }
    }
    groups
}

/// The saves of one set of files, under the names of those files.
fn group_view(imports: Imports, saves: &[SaveEntry]) -> AnyView {
    let rows: Vec<_> = saves.iter().map(|save| save_view(imports, save)).collect();
    view! { <article class="card"><h2>{saves[0].files()}</h2><ul>{rows}</ul></article> }.into_any()
}

/// One save, with its buttons.
fn save_view(imports: Imports, save: &SaveEntry) -> AnyView {
    let name = save.name().to_owned();
    let key = StoredValue::new(save.key.clone());
    let details = match &save.header {
        Ok(header) => format!("{}, skill {}", map_and_date(save), header.skill.number()),
        Err(error) => format!("It {error}."),
    };
    let verb = if save.key.kind == SaveKind::Recording { "Watch" } else { "Play" };
    let export = move |_| {
        let key = key.get_value();
        spawn_local(async move {
            match save_store().export(&key).await {
                Ok(true) => {}
                Ok(false) => imports.changes.notify(),
                Err(error) => imports.errors.set(vec![format!("The save cannot be read: {error}.")]),
            }
        });
    };
    let delete = move |()| {
        let key = key.get_value();
        spawn_local(async move {
            if let Err(error) = save_store().delete(&key).await {
                imports.errors.set(vec![format!("The save was not deleted: {error}.")]);
            }
            imports.changes.notify();
        });
    };
    view! {
        <li class="actions">
            <span class="subject"><strong>{name.clone()}</strong>" "<small>{details}</small></span>
            <a class="button primary" hidden=save.header.is_err() aria-label=format!("{verb} {name}") href=save_link(&save.key)>{verb}</a>
            <button type="button" aria-label=format!("Export {name}") on:click=export>"Export"</button>
            <ConfirmedButton text="Delete" subject=name.clone() on_confirm=Callback::new(delete) />
        </li>
    }
    .into_any()
}
