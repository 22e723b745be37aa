//! Going on with a stored game.

use doom_browser::map_and_date;
use doom_client::Link;
use doom_client::platform::Task;
use doom_client::saves::{
    Candidate, FileLinks, SaveKey, SaveStore, files_key, find_files, find_save, may_hold, save_to_continue,
};
use doom_content::files::FileSet;
use doom_content::pack::PackIndex;
use doom_engine::game::WadSet;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;

use super::import::Imports;
use super::link::{play_link, save_link};
use crate::files::{file_reader, save_store};
use crate::game_error::GameError;
use crate::library::store;

/// The games that the site serves itself.
const GAMES: [(&str, &str); 2] = [("freedoom1.wad", "Phase 1"), ("freedoom2.wad", "Phase 2")];

/// A link to the newest save, if there is one.
#[component]
pub fn ContinueLink() -> impl IntoView {
    let newest = RwSignal::new(None);
    let imports = Imports::expect();
    Effect::new(move |_: Option<Task>| {
        imports.changes.track();
        doom_browser::spawn(async move {
            let saves = save_store().all().await.unwrap_or_default();
            newest.set(save_to_continue(&saves).and_then(|save| {
                let description =
                    format!("{}, {}", title_of(&save.header.as_ref().ok()?.wads), map_and_date(save));
                Some((save_link(&save.key), description))
            }));
        })
    });
    move || {
        newest
            .get()
            .map(|(link, description)| view! { <a href=link><strong>"Continue"</strong>{description}</a> })
    }
}

/// A game's title: the name of its last file, or of the zip that holds that file.
fn title_of(wads: &WadSet) -> &str {
    let last = wads.names.last().and_then(|name| name.split('/').next()).unwrap_or_default();
    GAMES.into_iter().find(|(iwad, _)| *iwad == last).map_or(last, |(_, title)| title)
}

/// The page's content while it looks for the files of a save. It navigates to the link that has them, or else says
/// what is missing and looks again after each drop.
#[component]
pub fn SaveFinder(key: SaveKey) -> impl IntoView {
    let imports = Imports::expect();
    let navigate = use_navigate();
    let error_message = RwSignal::new(None);
    Effect::new(move |_: Option<Task>| {
        imports.changes.track();
        error_message.set(None);
        let key = key.clone();
        let navigate = navigate.clone();
        doom_browser::spawn(async move {
            match files_of(&key).await {
                Ok(files) => {
                    let link = play_link(&Link { files, resume: true, ..Link::of_save(&key) });
                    navigate(&format!("/{link}"), NavigateOptions { replace: true, ..Default::default() });
                }
                Err(message) => error_message.set(Some(message)),
            }
        })
    });
    move || match error_message.get() {
        None => view! { <p class="consent" role="status">"Looking for the save's files…"</p> }.into_any(),
        Some(message) => view! {
            <GameError message>
                <button type="button" on:click=move |_| imports.changes.notify()>"Try again"</button>
                <a href="saves/">"All your saves"</a>
            </GameError>
        }
        .into_any(),
    }
}

/// Finds the files that a save was made with. Reading a whole library takes long, so the files that still have their
/// names are tried first.
async fn files_of(key: &SaveKey) -> Result<FileLinks, String> {
    let save_store = save_store();
    let saves =
        save_store.of_files(key.files).await.map_err(|error| format!("Saves cannot be read: {error}."))?;
    let save = find_save(&saves, key).ok_or("That save is no longer in this browser.")?;
    let wanted = &save.header.as_ref().map_err(|error| format!("That save {error}."))?.wads;

    let library_names = store::names().await;
    let urls = GAMES
        .iter()
        .map(|(iwad, _)| iwad.to_string())
        .chain(library_names.iter().map(|name| store::url_of(name)));
    let (same_names, others): (Vec<_>, Vec<_>) =
        urls.partition(|url| may_hold(wanted, &file_reader().name_of(url)));
    let mut candidates = Vec::new();
    let mut failure = None;
    for urls in [same_names, others] {
        for url in &urls {
            match candidates_of(url).await {
                Ok(more) => candidates.extend(more),
                Err(error) if may_hold(wanted, &file_reader().name_of(url)) => failure = Some(error),
                Err(_) => {}
            }
        }
        if let Some(files) = find_files(wanted, &candidates) {
            return Ok(files);
        }
        if let Some(files) = linked_files(&save_store, key, &library_names).await {
            return Ok(files);
        }
    }
    Err(failure.unwrap_or_else(|| {
        format!(
            "\"{}\" needs the files that it was made with: {}. One of them is not on this site or in your library, \
             or is another version now. Drop it here, and the game goes on.",
            save.name(),
            save.files()
        )
    }))
}

/// The files of a game that a link fetched from a server. The game itself checks that they are still the same.
async fn linked_files(save_store: &SaveStore, key: &SaveKey, library_names: &[String]) -> Option<FileLinks> {
    let files = FileLinks::from_bytes(&save_store.database.get(&files_key(key.files)).await.ok()??).ok()?;
    let is_linked =
        files.urls().any(|url| store::name_in(url).is_none() && file_reader().pack_of(url).is_none());
    let are_in_library =
        files.urls().filter_map(store::name_in).all(|name| library_names.iter().any(|other| other == name));
    (is_linked && are_in_library).then_some(files)
}

/// Reads a file, and gives each way in which a game could have used it.
async fn candidates_of(url: &str) -> Result<Vec<Candidate>, String> {
    let reader = file_reader();
    let name = reader.name_of(url);
    let pack = reader.pack_of(url);
    let bytes =
        reader.read(pack.as_deref().unwrap_or(url), &|_, _| {}).await.map_err(|error| error.to_string())?;
    let mut set = FileSet::default();
    if pack.is_some() {
        set.add_pack(PackIndex::open(url, &bytes).map_err(|error| error.to_string())?, true);
    } else {
        set.add(&name, bytes).map_err(|error| error.to_string())?;
    }
    Ok(Candidate::all_of(&name, url, &set))
}
