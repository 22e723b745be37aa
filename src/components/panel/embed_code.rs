use doom_client::{EmbedSite, EmbedTag, WholePage, embed_iframe};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, Response, Url};

use super::copy_link::link_url;
use crate::components::copy_button::CopyButton;
use crate::components::icon;
use crate::element_script::ElementScript;
use crate::game_loop::file_provider;
use crate::signals::GameSignals;

/// The buttons that copy the game as HTML for another page. Each is there only if its code would work.
///
/// `page` is where links lead. Without it, an iframe can show only a game that is a whole page.
#[component]
pub fn CopyEmbedCode(page: MaybeProp<String>) -> AnyView {
    let signals = GameSignals::expect();
    let script = StoredValue::new(use_context::<ElementScript>());
    let provider = StoredValue::new_local(file_provider());
    let is_whole_page = use_context::<WholePage>().is_some();
    let is_served = move || {
        let provider = provider.get_value();
        let site = EmbedSite { provider: &*provider, absolute: &absolute };
        signals.is_link_complete.get() && site.serves(&signals.link.read())
    };
    let tag = move || {
        let ElementScript(script) = script.get_value()?;
        let graphics = signals.graphics.get_untracked()?;
        let provider = provider.get_value();
        let site = EmbedSite { provider: &*provider, absolute: &absolute };
        EmbedTag::new(&signals.link_to_picture(), &script, graphics.art().assets.archive.iwad().name(), &site)
    };

    let urls = Memo::new(move |_| if is_served() { Some(untrack(tag)?.urls().to_vec()) } else { None });
    let has_tag = RwSignal::new(false);
    // The effect keeps the task, and so ends it when the files change.
    Effect::new(move |_| {
        has_tag.set(false);
        let urls = urls.get()?;
        Some(doom_browser::spawn(async move {
            for url in urls {
                if is_open_to_any_page(&url).await != Some(true) {
                    return;
                }
            }
            has_tag.set(true);
        }))
    });

    let tag_html = move || Some(tag()?.html());
    let iframe_html = move || Some(embed_iframe(&link_url(signals, page.get_untracked())?));
    view! {
        <Show when=move || has_tag.get()>
            <CopyButton icon=icon::CODE text="Copy embed code" copied="Code copied" content=tag_html />
        </Show>
        <Show when=move || (is_whole_page || page.read().is_some()) && is_served()>
            <CopyButton icon=icon::CODE text="Copy iframe code" copied="Code copied" content=iframe_html />
        </Show>
    }
    .into_any()
}

fn absolute(url: &str) -> Option<String> {
    Some(Url::new_with_base(url, &document().base_uri().ok()??).ok()?.href())
}

/// Whether a file is there, and pages of other origins may read it. One that is itself on another origin hides its
/// headers, but has let this page read it.
async fn is_open_to_any_page(url: &str) -> Option<bool> {
    let options = RequestInit::new();
    options.set_method("HEAD");
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(url, &options)).await.ok()?.unchecked_into();
    let header = |name| response.headers().get(name).ok().flatten().unwrap_or_default();
    // Some servers answer with their front page for a file that they lack.
    let is_there = response.ok() && !header("content-type").starts_with("text/html");
    Some(is_there && (header("access-control-allow-origin") == "*" || !doom_browser::is_on_this_site(url)))
}
