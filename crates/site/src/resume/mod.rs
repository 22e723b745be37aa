//! Going on with a stored game.

mod search;

use doom_client::Link;
use doom_client::platform::Task;
use doom_client::saves::SaveKey;
use leptos::prelude::*;

use self::search::files_of;
use crate::game_error::GameError;
use crate::import::Imports;
use crate::link::play_link;
use crate::navigation::Navigation;

/// The page's content while it looks for the files of a save. It navigates to the link that has them, or else says
/// what is missing and looks again after each drop.
#[component]
pub fn SaveFinder(key: SaveKey) -> impl IntoView {
    let imports = Imports::expect();
    let navigation = Navigation::expect();
    let error_message = RwSignal::new(None);
    Effect::new(move |_: Option<Task>| {
        imports.changes.track();
        error_message.set(None);
        let key = key.clone();
        doom_browser::spawn(async move {
            match files_of(&key).await {
                Ok(files) => {
                    let link = play_link(&Link { files, resume: true, ..Link::of_save(&key) });
                    imports.dismiss_notices();
                    navigation.replace_game(&link);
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
