//! A page from which a game can start.

use doom_lazy::lazy;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos_doom::{provide_element_script, provide_files};

use crate::consent::Consent;
use crate::files::{SiteFiles, synthesizer};
use crate::front::FrontPage;
use crate::import::{ImportZone, Imports};
use crate::navigation::{Navigation, page_name};
use crate::play::PlayPage;

const RETRY_MS: u32 = 5000;

lazy! {
    /// `/play` has the same program, and no use for this.
    #[module = front]
    static FRONT_PAGE: fn() -> AnyView = || view! { <FrontPage /> }.into_any();
}

/// The root component of the front page and of `/play`. A page of text mounts it to take a drop.
#[component]
pub fn App() -> impl IntoView {
    provide_site();
    page_or_game(if page_name() == "front" { front_page } else { || ().into_any() })
}

/// The front page's parts, once their code is here. Until then its HTML stands alone.
fn front_page() -> AnyView {
    let parts = RwSignal::new(None);
    StoredValue::new_local(doom_browser::spawn(async move {
        loop {
            match FRONT_PAGE.load().await {
                Ok(&loaded) => return parts.set(Some(loaded)),
                Err(_) => TimeoutFuture::new(RETRY_MS).await,
            }
        }
    }));
    (move || parts.get().map(untrack)).into_any()
}

/// Tells every game where the site's files are.
pub fn provide_site() {
    provide_files(SiteFiles);
    provide_element_script("element/leptos-doom.js");
    provide_context(synthesizer());
}

/// The document's own page, or the game that has taken its place. Files can be dropped on both.
pub fn page_or_game(own_page: fn() -> AnyView) -> AnyView {
    let imports = Imports::default();
    let navigation = Navigation::new(imports);
    provide_context(imports);
    provide_context(navigation);
    provide_context(Consent::default());
    let page = move || match navigation.game_query() {
        Some(query) => view! { <PlayPage query /> }.into_any(),
        None => untrack(own_page),
    };
    view! { {page} <ImportZone /> }.into_any()
}
