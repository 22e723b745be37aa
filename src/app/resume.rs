use leptos::prelude::*;

use super::link::play_link;
use crate::browser::{Task, library};
use crate::ui::all_saves;

/// The games that the site serves itself.
const GAMES: [(&str, &str); 2] = [("freedoom1.wad", "Phase 1"), ("freedoom2.wad", "Phase 2")];

/// A link to the newest save, if there is one.
#[component]
pub fn Continue() -> impl IntoView {
    let newest = RwSignal::new(None);
    StoredValue::new_local(Task::spawn(async move {
        let kept = library::names().await;
        newest.set(all_saves().await.iter().find_map(|save| {
            let (link, game) = link_to(&save.header.as_ref().ok()?.wads.names, &kept)?;
            Some((link, format!("{game}, {}", save.map_and_date())))
        }));
    }));
    move || newest.get().map(|(link, place)| view! { <a href=link><strong>"Continue"</strong>{place}</a> })
}

/// With what to call the game. `None` unless each of a save's files is the site's own or `kept` in the library.
fn link_to(files: &[String], kept: &[String]) -> Option<(String, String)> {
    let freedoom = GAMES.into_iter().find(|(iwad, _)| files.first().is_some_and(|first| first == iwad));
    let (iwad, mut title) = freedoom.unwrap_or_default();
    let mut wads = Vec::new();
    for file in &files[usize::from(freedoom.is_some())..] {
        // A file in a zip is called `pack.zip/file`.
        title = kept.iter().find(|name| file.split('/').next() == Some(name))?;
        wads.extend(Some(library::url_of(title)).filter(|url| !wads.contains(url)));
    }
    Some((play_link(&wads, &[("iwad", iwad), ("resume", "1")]), title.into()))
}
