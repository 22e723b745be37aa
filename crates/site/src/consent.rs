//! A link may name files on other sites. They are fetched only after the player agrees.

use doom_browser::is_on_this_site;
use leptos::prelude::*;
use web_sys::Url;

use crate::library::store as library;

/// The URLs that the player has agreed to, until the site is left.
#[derive(Clone, Copy, Default)]
pub struct Consent(RwSignal<Vec<String>>);

impl Consent {
    pub fn expect() -> Self {
        expect_context()
    }

    pub fn allows(self, url: &str) -> bool {
        is_local(url) || self.0.read().iter().any(|agreed| agreed == url)
    }
}

/// Whether reading it asks nothing of another site.
pub fn is_local(url: &str) -> bool {
    library::name_in(url).is_some() || is_on_this_site(url)
}

/// `None` unless it is a web address.
pub fn origin_of(url: &str) -> Option<String> {
    let url = Url::new_with_base(url, &document().base_uri().ok()??).ok()?;
    matches!(url.protocol().as_str(), "http:" | "https:").then(|| url.origin())
}

#[component]
pub fn ConsentRequest(mut urls: Vec<String>) -> impl IntoView {
    let consent = Consent::expect();
    urls.retain(|url| !is_local(url));
    // The origin is spelt out, because an address can be written to look like another's.
    let line = |url: &String| view! { <li><strong>{origin_of(url)}</strong><br />{url.clone()}</li> };
    let lines: Vec<_> = urls.iter().map(line).collect();
    view! {
        <section class="consent">
            <h2>"This link needs files from another site"</h2>
            <ul>{lines}</ul>
            <p>"Fetching them shows your IP address to that site."</p>
            <p>
                <button type="button" class="primary" on:click=move |_| consent.0.write().extend(urls.clone())>
                    "Download and play"
                </button>
                " "
                <a href="./">"Cancel"</a>
            </p>
        </section>
    }
}
