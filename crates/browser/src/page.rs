//! Small calls to the window and the document.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Document, Element, MediaQueryList, Window};

thread_local! {
    static WINDOW: Window = web_sys::window().unwrap_throw();
    static DOCUMENT: Document = window().document().unwrap_throw();
}

/// The page's window. It is looked up once, since a frame asks for it many times.
pub(crate) fn window() -> Window {
    WINDOW.with(Clone::clone)
}

/// The page's document.
pub(crate) fn document() -> Document {
    DOCUMENT.with(Clone::clone)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Element)]
    type FullscreenElement;

    /// The binding in web-sys discards the promise, which tells of a refusal. An iPhone lacks the method, and
    /// the `catch` of an `async` binding would let that exception through.
    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn request_fullscreen_promise(this: &FullscreenElement) -> Result<JsValue, JsValue>;
}

/// Enters or leaves full screen. Returns whether the browser agreed.
pub async fn toggle_full_screen(element: &Element) -> bool {
    if document().fullscreen_element().as_ref() == Some(element) {
        document().exit_fullscreen();
        return true;
    }
    let Ok(answer) = element.unchecked_ref::<FullscreenElement>().request_fullscreen_promise() else {
        return false;
    };
    JsFuture::from(Promise::resolve(&answer)).await.is_ok()
}

/// Frees a locked pointer. A browser that cannot lock one, such as an iPhone's, lacks the method.
pub fn free_pointer() {
    if document().pointer_lock_element().is_some() {
        document().exit_pointer_lock();
    }
}

/// Whether the page is in an iframe while the focus is outside it, so that taking the focus would steal it.
pub fn is_unfocused_frame() -> bool {
    let is_framed = window().parent().ok().flatten().is_some_and(|parent| parent != window());
    is_framed && !document().has_focus().unwrap_or(false)
}

/// Ignores the rejection of a call's promise, which the console would otherwise report as an error.
pub fn ignore_refusal(answer: Result<JsValue, JsValue>) {
    if let Ok(answer) = answer {
        spawn_local(async move { _ = JsFuture::from(Promise::resolve(&answer)).await });
    }
}

/// A media query that is cheap to ask again.
pub struct MediaQuery(Option<MediaQueryList>);

impl MediaQuery {
    /// Parses a query, such as `(pointer: coarse)`.
    pub fn new(query: &str) -> Self {
        Self(window().match_media(query).ok().flatten())
    }

    /// Whether the query holds now.
    pub fn matches(&self) -> bool {
        self.0.as_ref().is_some_and(MediaQueryList::matches)
    }
}

/// The date, in milliseconds since 1970.
pub fn date_now() -> u64 {
    js_sys::Date::now() as u64
}

/// Random hexadecimal digits, enough of them that no other tab has the same.
pub fn random_id() -> String {
    format!("{:x}", (js_sys::Math::random() * 2_f64.powi(52)) as u64)
}
