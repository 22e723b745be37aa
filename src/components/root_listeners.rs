use doom_browser::Listener;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Listens to the root element of the game that `element` is in, for as long as the calling component lasts.
pub fn listen_to_root(element: NodeRef<html::Div>, listen: impl Fn(&HtmlElement) -> Vec<Listener> + 'static) {
    Effect::new(move |_| {
        let root = element.get()?.closest(".doom").ok()??;
        Some(untrack(|| listen(root.unchecked_ref())))
    });
}
