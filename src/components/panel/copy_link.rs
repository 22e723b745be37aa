use leptos::prelude::*;
use web_sys::Url;

use crate::components::copy_button::CopyButton;
use crate::components::icon;
use crate::signals::GameSignals;

/// The button that copies a link to the present picture.
#[component]
pub fn CopyLink(page: MaybeProp<String>) -> AnyView {
    let signals = GameSignals::expect();
    let content = move || link_url(signals, page.get_untracked());
    view! { <CopyButton icon=icon::LINK text="Copy link" copied="Link copied" content /> }.into_any()
}

/// The whole address of the present picture, on `page` or else on this page. It is `None` if `page` is no URL.
pub fn link_url(signals: GameSignals, page: Option<String>) -> Option<String> {
    let url = match page {
        Some(page) => Url::new_with_base(&page, &document().base_uri().ok()??).ok()?,
        None => Url::new(&window().location().href().ok()?).ok()?,
    };
    url.set_search(&signals.link_to_picture().in_place_of(url.search().trim_start_matches('?')));
    Some(url.href())
}
