//! A page from which a game can start.

use leptos::prelude::*;
use leptos_doom::{provide_element_script, provide_files};

use crate::consent::Consent;
use crate::files::{SiteFiles, synthesizer};
use crate::front::FrontPage;
use crate::import::{ImportZone, Imports};
use crate::navigation::{Navigation, page_name};
use crate::play::PlayPage;

/// The root component of the front page and of `/play`. A page of text mounts it to take a drop.
#[component]
pub fn App() -> impl IntoView {
    provide_site();
    let front_page = || view! { <FrontPage /> }.into_any();
    page_or_game(if page_name() == "front" { front_page } else { || ().into_any() })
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
