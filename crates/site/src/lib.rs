//! The site's two programs: [`App`] for playing, and [`Studio`] for making levels, models and sites.

mod confirm;
mod consent;
mod files;
mod game_error;
mod home;
mod import;
mod library;
mod link;
mod offline;
mod play;
mod resume;
mod saves;
mod studio;

use js_sys::Reflect;
use leptos::prelude::*;
use leptos_doom::{provide_element_script, provide_files};
use leptos_router::components::{Route, Router, Routes};
use leptos_router::path;
use wasm_bindgen::JsValue;
use web_sys::Url;

use self::consent::Consent;
use self::files::SiteFiles;
use self::home::HomePage;
use self::import::{ImportZone, Imports};
use self::library::LibraryPage;
use self::play::PlayPage;
use self::saves::SavesPage;
pub use self::studio::Studio;

/// The root component of the pages for playing, with their router and their shared state.
#[component]
pub fn App() -> impl IntoView {
    clear_inherited_history_state();
    provide_files(SiteFiles);
    provide_element_script("element/leptos-doom.js");
    provide_context(Consent::default());
    provide_context(Imports::default());
    view! {
        <Router base=pin_base()>
            <Routes fallback=NotFound>
                <Route path=path!("/") view=HomePage />
                <Route path=path!("/index.html") view=HomePage />
                <Route path=path!("/play") view=PlayPage />
                <Route path=path!("/library") view=LibraryPage />
                <Route path=path!("/saves") view=SavesPage />
            </Routes>
            <ImportZone />
        </Router>
    }
}

/// Clears the history state of a page that was opened afresh. Chromium hands a page's state on when its own address
/// is opened again in the same tab. That state is the bookmark of a game, to which only a reload, Back or the return
/// to a discarded tab should lead.
fn clear_inherited_history_state() {
    let property = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).unwrap_or_default();
    let navigation =
        window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    let is_fresh = navigation.is_some_and(|navigation| property(&navigation, "type") == "navigate");
    if is_fresh && !property(&document(), "wasDiscarded").is_truthy() {
        _ = window().history().and_then(|history| history.replace_state(&JsValue::NULL, ""));
    }
}

/// Makes the page's `<base>` absolute, and returns the path of the site's folder. A relative one would move with each
/// of the router's navigations.
fn pin_base() -> String {
    let uri = document().base_uri().ok().flatten().unwrap_or_default();
    if let Ok(Some(base)) = document().query_selector("base") {
        _ = base.set_attribute("href", &uri);
    }
    Url::new(&uri).map(|url| url.pathname().trim_end_matches('/').to_owned()).unwrap_or_default()
}

#[component]
fn NotFound() -> impl IntoView {
    view! {
        <main class="page">
            <h1>"No such page"</h1>
            <p><a href="./">"Go to the front page"</a></p>
        </main>
    }
}
