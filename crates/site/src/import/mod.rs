//! Files that are dropped or picked on any page. They go into the library, and are played at once.

mod game_files;
mod save_files;

use doom_browser::DropZone;
use doom_client::Link;
use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_navigate};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::File;

pub use self::game_files::make_card;
use self::game_files::{DropTarget, DroppedFiles};
use self::save_files::import_saves;
use super::consent::Consent;

/// The state of the page's imports, which the pages share as context.
#[derive(Clone, Copy, Default)]
pub struct Imports {
    /// Notifies when the library's files or the saves have changed.
    pub changes: RwSignal<()>,
    /// Notifies when the game of the present link is to start again.
    pub restarts: RwSignal<()>,
    /// The messages about what was refused or has failed.
    pub errors: RwSignal<Vec<String>>,
    /// The messages about the saves and backups that were imported.
    notices: RwSignal<Vec<ImportNotice>>,
    /// How many drops are being read.
    drops_being_read: RwSignal<usize>,
}

/// A message about an imported save or backup, with a link to it.
#[derive(Clone)]
struct ImportNotice {
    text: String,
    link_text: &'static str,
    href: String,
}

impl Imports {
    /// Clears all messages.
    fn dismiss(self) {
        self.errors.set(Vec::new());
        self.notices.set(Vec::new());
    }

    /// The state that [`App`](crate::App) provides as context.
    pub fn expect() -> Self {
        expect_context()
    }
}

/// The drop zone that covers the whole page, and the messages that tell how each drop went.
#[component]
pub fn ImportZone() -> impl IntoView {
    let imports = Imports::expect();
    let consent = Consent::expect();
    let location = use_location();
    let navigate = use_navigate();
    let path = location.pathname;
    let query = location.search;
    let import_files = move |files: Vec<File>| {
        // The game adds the player's choice of a WAD to the address, unknown to the router.
        let address = window().location().search().unwrap_or_default();
        let target = untrack(|| drop_target(&path.read(), &address, consent));
        let navigate = navigate.clone();
        imports.dismiss();
        *imports.drops_being_read.write() += 1;
        // The task is never cancelled, so that a second drop loses nothing of the first.
        wasm_bindgen_futures::spawn_local(async move {
            let mut notices = Vec::new();
            let mut errors = Vec::new();
            let files = import_saves(files, &mut notices, &mut errors).await;
            let mut dropped = DroppedFiles::read(files).await;
            let link = dropped.import(target).await;
            *imports.drops_being_read.write() -= 1;
            imports.notices.write().extend(notices);
            imports.errors.write().extend(errors.into_iter().chain(dropped.errors));
            imports.changes.notify();
            match link {
                Some(link) if link.strip_prefix("play/?") == Some(&query.read_untracked()) => {
                    // Without its bookmark, the game starts anew.
                    _ = window()
                        .history()
                        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link)));
                    imports.restarts.notify();
                }
                Some(link) => navigate(&format!("/{link}"), Default::default()),
                None => {}
            }
        });
    };
    StoredValue::new_local(DropZone::new(&document().document_element().unwrap_throw(), import_files));

    move || {
        let errors: Vec<_> =
            imports.errors.get().into_iter().map(|text| view! { <p role="alert">{text}</p> }).collect();
        let notice = |ImportNotice { text, link_text, href }| {
            let dismiss = move |_| imports.notices.set(Vec::new());
            view! { <p role="status">{text}" "<a href=href on:click=dismiss>{link_text}</a></p> }
        };
        let notices: Vec<_> = imports.notices.get().into_iter().map(notice).collect();
        let is_busy = imports.drops_being_read.get() > 0;
        let has_messages = !errors.is_empty() || !notices.is_empty();
        (is_busy || has_messages).then(|| {
            view! {
                <aside class="import-messages" aria-label="Your files">
                    <p role="status" hidden=!is_busy>"Reading your files…"</p>
                    {notices}
                    {errors}
                    <button type="button" hidden=!has_messages on:click=move |_| imports.dismiss()>
                        "Dismiss"
                    </button>
                </aside>
            }
        })
    }
}

/// The kind of page that an address shows, as far as a drop is concerned.
fn drop_target(path: &str, query: &str, consent: Consent) -> DropTarget {
    match (path.trim_end_matches('/').rsplit('/').next(), Link::parse(query)) {
        (Some("library" | "saves"), _) => DropTarget::Library,
        (Some("play"), Ok(link)) if link.save_without_files().is_some() => DropTarget::Library,
        (Some("play"), Ok(link)) if link.files.urls().all(|url| consent.allows(url)) => {
            DropTarget::Game(Box::new(link))
        }
        _ => DropTarget::Elsewhere,
    }
}

/// A button that opens the file dialog. The drop zone around it takes the chosen files.
#[component]
pub fn FilePicker() -> impl IntoView {
    view! { <label class="picker">"Open files"<input type="file" multiple data-game-files /></label> }
}

/// The file picker, with a line that says what can be dropped.
#[component]
pub fn DropHint() -> impl IntoView {
    view! {
        <p class="drop-hint">
            <FilePicker />
            <span>
                "or drop them anywhere: WADs, zips, DeHackEd patches, demos and saves, just as you downloaded them. "
                "Nothing is uploaded."
            </span>
        </p>
    }
}
