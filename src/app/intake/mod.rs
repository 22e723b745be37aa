//! Files that are dropped or picked on any page. They go into the library, and are played at once.

mod arrival;

use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_navigate};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::File;

use self::arrival::{Arrivals, Scene};
use super::consent::Consent;
use super::link::Link;
use crate::browser::DropZone;
use crate::ui::Packs;

#[derive(Clone, Copy, Default)]
pub struct Intake {
    /// Changes with the library's files.
    pub changes: RwSignal<()>,
    /// Changes when the game of the present link is to start again.
    pub restarts: RwSignal<()>,
    /// What was refused or has failed.
    pub complaints: RwSignal<Vec<String>>,
    /// How many drops are being read.
    busy: RwSignal<usize>,
}

impl Intake {
    pub fn expect() -> Self {
        expect_context()
    }
}

/// Makes the whole page a drop zone, and tells how each drop went.
#[component]
pub fn IntakeZone() -> impl IntoView {
    let (intake, consent, packs) = (Intake::expect(), Consent::expect(), expect_context::<Packs>());
    let (location, navigate) = (use_location(), use_navigate());
    let (path, query) = (location.pathname, location.search);
    let take = move |files: Vec<File>| {
        let scene = untrack(|| scene(&path.read(), &query.read(), consent));
        let navigate = navigate.clone();
        intake.complaints.set(Vec::new());
        *intake.busy.write() += 1;
        // It is never given up, so that a second drop loses nothing of the first.
        wasm_bindgen_futures::spawn_local(async move {
            let mut arrivals = Arrivals::examine(files, packs).await;
            let link = arrivals.settle(scene, packs).await;
            *intake.busy.write() -= 1;
            intake.complaints.write().append(&mut arrivals.complaints);
            intake.changes.notify();
            match link {
                Some(link) if link.strip_prefix("play/?") == Some(&query.read_untracked()) => {
                    intake.restarts.notify()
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
        let (is_busy, is_content) = (intake.busy.get() > 0, lines.is_empty());
        (is_busy || !is_content).then(|| {
            view! {
                <aside class="intake" aria-label="Your files">
                    <p role="status" hidden=!is_busy>"Reading your files…"</p>
                    {lines}
                    <button type="button" hidden=is_content on:click=move |_| intake.complaints.set(Vec::new())>
                        "Dismiss"
                    </button>
                </aside>
            }
        })
    }
}

fn scene(path: &str, query: &str, consent: Consent) -> Scene {
    match (path.trim_end_matches('/').rsplit('/').next(), Link::of_query(query)) {
        (Some("library"), _) => Scene::Library,
        (Some("play"), Ok(link)) if link.wads.iter().chain([&link.iwad]).all(|url| consent.allows(url)) => {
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
                "or drop them anywhere: WADs, zips, DeHackEd patches and demos, just as you downloaded them. "
                "Nothing is uploaded."
            </span>
        </p>
    }
}
