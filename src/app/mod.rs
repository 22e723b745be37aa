//! The site's pages.

mod consent;
mod embed;
mod home;
mod intake;
mod library;
mod link;
mod offline;
mod play;
mod resume;
mod studio;

use leptos::prelude::*;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::path;
use web_sys::Url;

use self::consent::Consent;
use self::embed::EmbedPage;
use self::home::HomePage;
use self::intake::{Intake, IntakeZone};
use self::library::LibraryPage;
use self::play::PlayPage;
pub use self::studio::Studio;
use crate::ui::Packs;

const PACKS: Packs =
    Packs(&[("freedoom1.wad", "packs/freedoom1.wad.pack"), ("freedoom2.wad", "packs/freedoom2.wad.pack")]);

#[component]
pub fn App() -> impl IntoView {
    provide_context(PACKS);
    provide_context(Consent::default());
    provide_context(Intake::default());
    view! {
        <Router base=pin_base()>
            <Routes fallback=NotFound>
                <Route path=path!("/") view=HomePage />
                <Route path=path!("/play") view=PlayPage />
                <Route path=path!("/library") view=LibraryPage />
                <Route path=path!("/embed") view=EmbedPage />
            </Routes>
            <IntakeZone />
        </Router>
    }
}

/// The path of the site's folder. The page's `<base>` is relative, so it is fixed before the router moves on.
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
