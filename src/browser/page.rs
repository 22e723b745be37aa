//! The little that a game asks of the page around it.

use js_sys::Promise;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, MediaQueryList};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Element)]
    type Enlargeable;

    /// The binding in web-sys discards the promise, which tells of a refusal. An iPhone lacks the method, and
    /// the `catch` of an `async` binding would let that exception through.
    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn enlarge(this: &Enlargeable) -> Result<JsValue, JsValue>;
}

/// Returns whether the browser agreed.
pub async fn toggle_full_screen(element: &Element) -> bool {
    if document().fullscreen_element().as_ref() == Some(element) {
        document().exit_fullscreen();
        return true;
    }
    let Ok(answer) = element.unchecked_ref::<Enlargeable>().enlarge() else { return false };
    JsFuture::from(Promise::resolve(&answer)).await.is_ok()
}

/// Frees a locked pointer. A browser that cannot lock one, such as an iPhone's, lacks the method.
pub fn free_pointer() {
    if document().pointer_lock_element().is_some() {
        document().exit_pointer_lock();
    }
}

/// For a call whose promise the console would otherwise report as an error.
pub fn ignore_refusal(answer: Result<JsValue, JsValue>) {
    if let Ok(answer) = answer {
        spawn_local(async move { _ = JsFuture::from(Promise::resolve(&answer)).await });
    }
}

/// A media query that is cheap to ask again.
pub struct MediaQuery(Option<MediaQueryList>);

impl MediaQuery {
    pub fn new(query: &str) -> Self {
        Self(window().match_media(query).ok().flatten())
    }

    pub fn matches(&self) -> bool {
        self.0.as_ref().is_some_and(MediaQueryList::matches)
    }
}

/// From `localStorage`.
pub fn recall(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// Returns whether it was stored.
pub fn remember(key: &str, text: &str) -> bool {
    window().local_storage().ok().flatten().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

/// The keys of `localStorage` that start with `prefix`.
pub fn remembered_keys(prefix: &str) -> Vec<String> {
    let Ok(Some(storage)) = window().local_storage() else { return Vec::new() };
    let keys = (0..).map_while(|index| storage.key(index).ok()?);
    keys.filter(|key| key.starts_with(prefix)).collect()
}

/// Removes a key from `localStorage`.
pub fn forget(key: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        _ = storage.remove_item(key);
    }
}

/// Milliseconds since 1970.
pub fn date_now() -> u64 {
    js_sys::Date::now() as u64
}

/// Hexadecimal digits that no other tab will come up with.
pub fn random_id() -> String {
    format!("{:x}", (js_sys::Math::random() * 2_f64.powi(52)) as u64)
}
