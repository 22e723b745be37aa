//! The front page's way back into the newest save.

use doom_browser::map_and_date;
use doom_client::platform::Task;
use doom_client::saves::save_to_continue;
use doom_engine::game::WadSet;
use leptos::prelude::*;

use crate::files::{FREEDOOM, save_store};
use crate::import::Imports;
use crate::link::{NEW_GAME, save_link};

/// A link to the newest save, if there is one. It takes the place of Play, so it brings a link to a new game.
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
        let (link, description) = newest.get()?;
        Some(view! {
            <a class="button primary large continue" href=link>"Continue "<small>{description}</small></a>
            <a class="button large" href=NEW_GAME>"New game"</a>
        })
    }
}

/// A game's title: the name of its last file, or of the zip that holds that file.
fn title_of(wads: &WadSet) -> &str {
    let last = wads.names.last().and_then(|name| name.split('/').next()).unwrap_or_default();
    FREEDOOM.into_iter().find(|(iwad, _)| *iwad == last).map_or(last, |(_, title)| title)
}
