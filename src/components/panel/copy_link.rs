use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Url;

use crate::signals::GameSignals;

const NOTICE_MS: u32 = 2000;

#[derive(Clone, PartialEq)]
enum Outcome {
    Copied,
    /// The browser gives no clipboard to a page without HTTPS, or was told not to. The link is shown instead.
    Refused(String),
}

/// The button that copies a link to the player's place and view.
#[component]
pub fn CopyLink(page: MaybeProp<String>) -> impl IntoView {
    let signals = GameSignals::expect();
    let outcome = RwSignal::new(None);
    let copy = move |_| {
        let Ok(link) = link(signals, page.get_untracked()) else { return };
        let copying = doom_browser::spawn(async move {
            let clipboard = window().navigator().clipboard();
            if clipboard.is_undefined() || JsFuture::from(clipboard.write_text(&link)).await.is_err() {
                return outcome.set(Some(Outcome::Refused(link)));
            }
            outcome.set(Some(Outcome::Copied));
            TimeoutFuture::new(NOTICE_MS).await;
            outcome.set(None);
        });
        // The component's owner drops it, and so ends the timer.
        StoredValue::new_local(copying);
    };
    let shown_link = move || match outcome.get()? {
        Outcome::Refused(link) => Some(view! { <input readonly aria-label="Link" value=link /> }),
        Outcome::Copied => None,
    };
    view! {
        <button type="button" aria-live="polite" on:click=copy>
            {move || if outcome.get() == Some(Outcome::Copied) { "Link copied" } else { "Copy link" }}
        </button>
        {shown_link}
    }
}

fn link(signals: GameSignals, page: Option<String>) -> Result<String, JsValue> {
    let url = match page {
        Some(page) => Url::new_with_base(&page, &document().base_uri()?.unwrap_or_default())?,
        None => Url::new(&window().location().href()?)?,
    };
    let link = signals.link_to_picture();
    url.set_search(&link.in_place_of(url.search().trim_start_matches('?')));
    Ok(url.href())
}
