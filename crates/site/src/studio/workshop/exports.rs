//! The workshop's exports: a text, a WAD, a page and a link.

use doom_browser::export_file;
use doom_client::loading::{Files, LoadedWads};
use doom_content::pack::missing_pieces_of_picture;
use doom_grid::{FIRST_MAP, Grid};
use leptos::prelude::*;
use leptos_doom::DoomError;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::address::show_link;
use super::editor::{Editor, Feedback};
use crate::files::file_reader;

/// The IWAD whose textures and monsters the workshop's levels use.
pub const IWAD: &str = "freedoom2.wad";

/// The buttons that download the level and share a link to it.
#[component]
pub fn Exports() -> impl IntoView {
    let Editor { committed, feedback, .. } = Editor::expect();
    let save_text = move |_| export_file("level.txt", committed.read_untracked().to_text().as_bytes());
    let save_wad = move |_| {
        feedback.set(match committed.read_untracked().compile("level.wad", FIRST_MAP) {
            Ok(compiled) => {
                export_file("level.wad", &compiled.wad);
                Feedback::Notices(compiled.notices)
            }
            Err(error) => Feedback::Error(error.to_string()),
        })
    };
    let save_page = move |_| {
        feedback.set(Feedback::Notices(vec!["Writing the page…".into()]));
        spawn_local(async move {
            match page_of(committed.get_untracked()).await {
                Ok(html) => {
                    export_file("level.html", html.as_bytes());
                    feedback.set(Feedback::Notices(Vec::new()));
                }
                Err(error) => feedback.set(Feedback::Error(error.to_string())),
            }
        });
    };
    let share = move |_| {
        show_link(&committed.read_untracked());
        spawn_local(async move {
            let clipboard = window().navigator().clipboard();
            let url = location().href().unwrap_or_default();
            // A page without HTTPS has no clipboard.
            let is_copied =
                !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&url)).await.is_ok();
            let place = if is_copied { "is copied" } else { "is in the address bar" };
            feedback.set(Feedback::Notices(vec![format!("The link {place}. It holds the whole level.")]));
        });
    };
    view! {
        <span role="group" aria-label="Download">
            "Download: "
            <button type="button" on:click=save_text>"Text"</button>
            <button type="button" on:click=save_wad>"WAD"</button>
            <button type="button" on:click=save_page>"Page with no JavaScript"</button>
        </span>
        <button type="button" on:click=share>"Share a link"</button>
    }
}

/// The level as an HTML page with no JavaScript.
async fn page_of(grid: Grid) -> Result<String, DoomError> {
    let wads = LoadedWads::load(&Files::at_urls(IWAD.into(), Vec::new()), &file_reader()).await?;
    let wads = wads.with_grid(&grid.to_text(), None)?;
    let assets = wads.assets();
    for picture in doom_export::pictures_needed(assets, FIRST_MAP).map_err(DoomError::new)? {
        wads.downloads.fetch(missing_pieces_of_picture(assets, picture)).await?;
    }
    doom_export::page(assets, FIRST_MAP, "A level from the workshop").map_err(DoomError::new)
}
