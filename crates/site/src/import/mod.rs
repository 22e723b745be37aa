//! Files that are dropped or picked on any page. They go into the library, and are played at once.

mod game_files;
mod importing;
mod save_files;

use doom_browser::DropZone;
use doom_client::Link;
use leptos::prelude::*;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::File;

use self::game_files::DropTarget;
pub use self::game_files::make_card;
use self::importing::import_files;
use super::consent::Consent;
use super::navigation::{Navigation, page_name};

/// The state of the page's imports, which the pages share as context.
#[derive(Clone, Copy, Default)]
pub struct Imports {
    /// Notifies when the library's files or the saves have changed.
    pub changes: RwSignal<()>,
    /// The names of the files that were added to the library, until its page has shown them.
    pub added: RwSignal<Vec<String>>,
    /// The messages about what was refused or has failed.
    pub errors: RwSignal<Vec<String>>,
    /// The messages about what was imported.
    notices: RwSignal<Vec<ImportNotice>>,
    /// How many drops are being read.
    drops_being_read: RwSignal<usize>,
}

/// A message about something that was imported.
#[derive(Clone)]
pub struct ImportNotice {
    text: String,
    /// The text and the address of a link to it.
    link: Option<(&'static str, String)>,
}

impl Imports {
    /// Clears all messages.
    pub fn dismiss(self) {
        self.errors.set(Vec::new());
        self.dismiss_notices();
    }

    /// Clears the messages about what went well.
    pub fn dismiss_notices(self) {
        self.notices.set(Vec::new());
    }

    /// The state that the page provides as context.
    pub fn expect() -> Self {
        expect_context()
    }
}

/// The drop zone that covers the whole page, and the messages that tell how each drop went.
#[component]
pub fn ImportZone() -> impl IntoView {
    let imports = Imports::expect();
    let consent = Consent::expect();
    let navigation = Navigation::expect();
    let take_files = move |files: Vec<File>| {
        let target = untrack(|| drop_target(consent));
        imports.dismiss();
        *imports.drops_being_read.write() += 1;
        // The task is never cancelled, so that a second drop loses nothing of the first.
        wasm_bindgen_futures::spawn_local(async move {
            let outcome = import_files(files, target).await;
            *imports.drops_being_read.write() -= 1;
            if let Some(link) = outcome.link {
                navigation.open_game(&link);
            }
            imports.notices.write().extend(outcome.notices);
            imports.errors.write().extend(outcome.errors);
            imports.added.write().extend(outcome.added);
            imports.changes.notify();
        });
    };
    StoredValue::new_local(DropZone::new(&document().document_element().unwrap_throw(), take_files));

    move || {
        let errors: Vec<_> =
            imports.errors.get().into_iter().map(|text| view! { <p role="alert">{text}</p> }).collect();
        let notice = |ImportNotice { text, link }| {
            view! { <p role="status">{text}" "{link.map(|(text, href)| view! { <a href=href>{text}</a> })}</p> }
        };
        let notices: Vec<_> = imports.notices.get().into_iter().map(notice).collect();
        let is_busy = imports.drops_being_read.get() > 0;
        let has_messages = !errors.is_empty() || !notices.is_empty();
        (is_busy || has_messages).then(|| {
            view! {
                <aside class="message import-messages" aria-label="Your files">
                    <div>
                        <p role="status" hidden=!is_busy>"Reading your files…"</p>
                        {notices}
                        {errors}
                    </div>
                    <button type="button" hidden=!has_messages on:click=move |_| imports.dismiss()>
                        "Dismiss"
                    </button>
                </aside>
            }
        })
    }
}

/// The kind of page that is shown, as far as a drop is concerned.
fn drop_target(consent: Consent) -> DropTarget {
    // The game adds the player's choice of a WAD to the address, so that is read afresh.
    match (page_name().as_str(), Link::parse(&location().search().unwrap_or_default())) {
        ("library" | "saves", _) => DropTarget::Library,
        ("play", Ok(link)) if link.save_without_files().is_some() => DropTarget::Library,
        ("play", Ok(link)) if link.files.urls().all(|url| consent.allows(url)) => {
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
            <span class="note">
                "or drop them anywhere: WADs, zips, DeHackEd patches, demos and saves, just as you downloaded them. "
                "Nothing is uploaded."
            </span>
        </p>
    }
}
