//! The program that has the engine. `company-pages` imports it, and then calls `mount`.

use company_site::Page;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

fn main() {
    console_error_panic_hook::set_once();
}

/// Puts the game of the page at `path` into `parent`, where it stays until the page is left.
#[wasm_bindgen]
pub fn mount(path: &str, parent: HtmlElement) {
    let page = Page::at(path);
    leptos::mount::mount_to(parent, move || page.game(None)).forget();
}
