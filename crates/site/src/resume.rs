//! Going on with a stored game.

use doom_browser::map_and_date;
use doom_client::Link;
use doom_client::platform::Task;
use doom_client::saves::{
    Candidate, FileLinks, SaveKey, SaveStore, files_key, find_files, find_save, may_hold, save_to_continue,
};
use doom_content::files::FileSet;
use doom_content::pack::Pack;
use doom_engine::game::WadSet;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;

use super::intake::Intake;
use super::link::{play_link, save_link};
use crate::files::{file_reader, save_store};
use crate::library::store as library;
use crate::refusal::Refusal;

/// The games that the site serves itself.
const GAMES: [(&str, &str); 2] = [("freedoom1.wad", "Phase 1"), ("freedoom2.wad", "Phase 2")];

/// A link to the newest save, if there is one.
#[component]
pub fn Continue() -> impl IntoView {
    let (newest, intake) = (RwSignal::new(None), Intake::expect());
    Effect::new(move |_: Option<Task>| {
        intake.changes.track();
        doom_browser::spawn(async move {
            let saves = save_store().all().await.unwrap_or_default();
            newest.set(save_to_continue(&saves).and_then(|save| {
                let place = format!("{}, {}", title_of(&save.header.as_ref().ok()?.wads), map_and_date(save));
                Some((save_link(&save.key), place))
            }));
        })
    });
    move || newest.get().map(|(link, place)| view! { <a href=link><strong>"Continue"</strong>{place}</a> })
}

/// What to call a game: its last file, or the zip that holds that.
fn title_of(wads: &WadSet) -> &str {
    let last = wads.names.last().and_then(|name| name.split('/').next()).unwrap_or_default();
    GAMES.into_iter().find(|(iwad, _)| *iwad == last).map_or(last, |(_, title)| title)
}

/// Looks for the files of a save, and goes on to the link that has them. It looks again after each drop.
#[component]
pub fn SaveFinder(key: SaveKey) -> impl IntoView {
    let intake = Intake::expect();
    let navigate = use_navigate();
    let refusal = RwSignal::new(None);
    Effect::new(move |_: Option<Task>| {
        intake.changes.track();
        refusal.set(None);
        let (key, navigate) = (key.clone(), navigate.clone());
        doom_browser::spawn(async move {
            match files_of(&key).await {
                Ok(files) => {
                    let link = play_link(&Link { files, resume: true, ..Link::of_save(&key) });
                    navigate(&format!("/{link}"), NavigateOptions { replace: true, ..Default::default() });
                }
                Err(message) => refusal.set(Some(message)),
            }
        })
    });
    move || match refusal.get() {
        None => view! { <p class="consent" role="status">"Looking for the save's files…"</p> }.into_any(),
        Some(message) => view! {
            <Refusal message>
                <button type="button" on:click=move |_| intake.changes.notify()>"Try again"</button>
                <a href="saves/">"All your saves"</a>
            </Refusal>
        }
        .into_any(),
    }
}

/// Reading a whole library takes long, so the files that still have their names are tried first.
async fn files_of(key: &SaveKey) -> Result<FileLinks, String> {
    let store = save_store();
    let saves = store.of_files(key.files).await.map_err(|error| format!("Saves cannot be read: {error}."))?;
    let save = find_save(&saves, key).ok_or("That save is no longer in this browser.")?;
    let wanted = &save.header.as_ref().map_err(|error| format!("That save {error}."))?.wads;

    let kept = library::names().await;
    let urls =
        GAMES.iter().map(|(iwad, _)| iwad.to_string()).chain(kept.iter().map(|name| library::url_of(name)));
    let (namesakes, others): (Vec<_>, Vec<_>) =
        urls.partition(|url| may_hold(wanted, &file_reader().name_of(url)));
    let (mut candidates, mut failure) = (Vec::new(), None);
    for urls in [namesakes, others] {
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
        if let Some(files) = linked_files(&store, key, &kept).await {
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
async fn linked_files(store: &SaveStore, key: &SaveKey, kept: &[String]) -> Option<FileLinks> {
    let files = FileLinks::from_bytes(&store.database.get(&files_key(key.files)).await.ok()??).ok()?;
    let is_linked =
        files.urls().any(|url| library::name_in(url).is_none() && file_reader().pack_of(url).is_none());
    let are_kept =
        files.urls().filter_map(library::name_in).all(|name| kept.iter().any(|other| other == name));
    (is_linked && are_kept).then_some(files)
}

async fn candidates_of(url: &str) -> Result<Vec<Candidate>, String> {
    let reader = file_reader();
    let name = reader.name_of(url);
    let pack = reader.pack_of(url);
    let bytes =
        reader.read(pack.as_deref().unwrap_or(url), &|_, _| {}).await.map_err(|error| error.to_string())?;
    let mut set = FileSet::default();
    if pack.is_some() {
        set.add_pack(Pack::open(url, &bytes).map_err(|error| error.to_string())?, true);
    } else {
        set.add(&name, bytes).map_err(|error| error.to_string())?;
    }
    Ok(Candidate::all_of(&name, url, &set))
}
