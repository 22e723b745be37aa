//! The player's consent to fetching the files that a link names on other sites.

use doom_browser::is_on_this_site;
use leptos::prelude::*;
use web_sys::Url;

use crate::library::store;

/// The URLs that the player has agreed to, until the site is left.
#[derive(Clone, Copy, Default)]
pub struct Consent(RwSignal<Vec<String>>);

impl Consent {
    /// The consent that the page provides as context.
    pub fn expect() -> Self {
        expect_context()
    }

    /// Whether the file may be read: it is local, or the player has agreed to it.
    pub fn allows(self, url: &str) -> bool {
        is_local(url) || self.0.read().iter().any(|agreed| agreed == url)
    }
}

/// Whether a URL is of this site or of the library, so that reading it contacts no other site.
pub fn is_local(url: &str) -> bool {
    store::name_in(url).is_some() || is_on_this_site(url)
}

/// The origin of a URL, or `None` unless it is an HTTP or HTTPS address.
pub fn origin_of(url: &str) -> Option<String> {
    let url = Url::new_with_base(url, &document().base_uri().ok()??).ok()?;
    matches!(url.protocol().as_str(), "http:" | "https:").then(|| url.origin())
}

/// The question whether to fetch those of `urls` that are on other sites.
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
            <p class="actions">
                <button type="button" class="primary" on:click=move |_| consent.0.write().extend(urls.clone())>
                    "Download and play"
                </button>
                <a class="button" href="./">"Cancel"</a>
            </p>
        </section>
    }
}
