//! Files that the page has the browser download.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Blob, HtmlAnchorElement, Url};

use crate::document;

/// How long a download's URL is kept. Some browsers read the URL only after the click has returned.
const REVOKE_AFTER_MS: u32 = 1000;

/// Has the browser download these bytes as a file.
pub fn export_file(name: &str, bytes: &[u8]) {
    export_blob(
        name,
        &Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).unwrap_throw(),
    );
}

/// Has the browser download a blob as a file. Its content need not be in this program's memory.
pub fn export_blob(name: &str, blob: &Blob) {
    let url = Url::create_object_url_with_blob(blob).unwrap_throw();
    let link: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(REVOKE_AFTER_MS, move || _ = Url::revoke_object_url(&url)).forget();
}
