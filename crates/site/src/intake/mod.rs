//! Files that are dropped or picked on any page. They go into the library, and are played at once.

mod arrival;
mod stored;

use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_navigate};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::File;

pub use self::arrival::make_card;
use self::arrival::{Arrivals, Scene};
use self::stored::import_stored;
use super::consent::Consent;
use doom_browser::DropZone;
use doom_client::Link;

#[derive(Clone, Copy, Default)]
pub struct Intake {
    /// Changes with the library's files and the saves.
    pub changes: RwSignal<()>,
    /// Changes when the game of the present link is to start again.
    pub restarts: RwSignal<()>,
    /// What was refused or has failed.
    pub complaints: RwSignal<Vec<String>>,
    remarks: RwSignal<Vec<Remark>>,
    /// How many drops are being read.
    busy: RwSignal<usize>,
}

/// What has been imported, with the text and the address of a link to it.
#[derive(Clone)]
struct Remark {
    text: String,
    link: (&'static str, String),
}

impl Intake {
    fn dismiss(self) {
        self.complaints.set(Vec::new());
        self.remarks.set(Vec::new());
    }

    pub fn expect() -> Self {
        expect_context()
    }
}

/// Makes the whole page a drop zone, and tells how each drop went.
#[component]
pub fn IntakeZone() -> impl IntoView {
    let intake = Intake::expect();
    let consent = Consent::expect();
    let (location, navigate) = (use_location(), use_navigate());
    let (path, query) = (location.pathname, location.search);
    let take = move |files: Vec<File>| {
        // The game adds the player's choice of a WAD to the address, unknown to the router.
        let address = window().location().search().unwrap_or_default();
        let scene = untrack(|| scene(&path.read(), &address, consent));
        let navigate = navigate.clone();
        intake.dismiss();
        *intake.busy.write() += 1;
        // It is never given up, so that a second drop loses nothing of the first.
        wasm_bindgen_futures::spawn_local(async move {
            let (mut remarks, mut complaints) = Default::default();
            let files = import_stored(files, &mut remarks, &mut complaints).await;
            let mut arrivals = Arrivals::examine(files).await;
            let link = arrivals.settle(scene).await;
            *intake.busy.write() -= 1;
            intake.remarks.write().extend(remarks);
            intake.complaints.write().extend(complaints.into_iter().chain(arrivals.complaints));
            intake.changes.notify();
            match link {
                Some(link) if link.strip_prefix("play/?") == Some(&query.read_untracked()) => {
                    // Without its bookmark, the game starts anew.
                    _ = window()
                        .history()
                        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link)));
                    intake.restarts.notify();
                }
                Some(link) => navigate(&format!("/{link}"), Default::default()),
                None => {}
            }
        });
    };
    StoredValue::new_local(DropZone::new(&document().document_element().unwrap_throw(), take));

    move || {
        let lines: Vec<_> =
            intake.complaints.get().into_iter().map(|text| view! { <p role="alert">{text}</p> }).collect();
        let remark = |Remark { text, link: (name, link) }| {
            let dismiss = move |_| intake.remarks.set(Vec::new());
            view! { <p role="status">{text}" "<a href=link on:click=dismiss>{name}</a></p> }
        };
        let remarks: Vec<_> = intake.remarks.get().into_iter().map(remark).collect();
        let (is_busy, is_content) = (intake.busy.get() > 0, lines.is_empty() && remarks.is_empty());
        (is_busy || !is_content).then(|| {
            view! {
                <aside class="intake" aria-label="Your files">
                    <p role="status" hidden=!is_busy>"Reading your files…"</p>
                    {remarks}
                    {lines}
                    <button type="button" hidden=is_content on:click=move |_| intake.dismiss()>
                        "Dismiss"
                    </button>
                </aside>
            }
        })
    }
}

fn scene(path: &str, query: &str, consent: Consent) -> Scene {
    match (path.trim_end_matches('/').rsplit('/').next(), Link::parse(query)) {
        (Some("library" | "saves"), _) => Scene::Library,
        (Some("play"), Ok(link)) if link.save_without_files().is_some() => Scene::Library,
        (Some("play"), Ok(link)) if link.files.urls().all(|url| consent.allows(url)) => {
            Scene::Game(Box::new(link))
        }
        _ => Scene::Elsewhere,
    }
}

#[component]
pub fn FilePicker() -> impl IntoView {
    view! { <label class="picker">"Open files"<input type="file" multiple data-game-files /></label> }
}

#[component]
pub fn Invitation() -> impl IntoView {
    view! {
        <p class="invitation">
            <FilePicker />
            <span>
                "or drop them anywhere: WADs, zips, DeHackEd patches, demos and saves, just as you downloaded them. "
                "Nothing is uploaded."
            </span>
        </p>
    }
}
