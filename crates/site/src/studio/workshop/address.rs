//! A level in the page's address.

use doom_grid::{Grid, GridError, link};
use leptos::prelude::{location, window};
use wasm_bindgen::JsValue;

const LINK_PREFIX: &str = "#level=";

/// The level in the address, or `None` when it holds none.
pub fn linked_level() -> Option<Result<Grid, GridError>> {
    Some(link::decode(location().hash().ok()?.strip_prefix(LINK_PREFIX)?))
}

/// Puts a level into the address.
pub fn show_link(grid: &Grid) {
    replace_hash(&format!("{LINK_PREFIX}{}", link::encode(grid)));
}

/// Takes the level out of the address.
pub fn remove_link() {
    replace_hash("");
}

fn replace_hash(hash: &str) {
    // Browsers limit how often the address may be replaced.
    if location().hash().unwrap_or_default() != hash {
        let url = location().pathname().unwrap_or_default() + hash;
        _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url)));
    }
}
