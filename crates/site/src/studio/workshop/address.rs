//! A level in the page's address.

use doom_grid::{Grid, GridError, link};
use leptos::prelude::{location, window};
use wasm_bindgen::JsValue;

/// The start of the hash of a level that is shared, and opens as a game.
const SHARED_PREFIX: &str = "#level=";
/// The start of the hash of a level that cannot be stored, and opens in the editor.
const DRAFT_PREFIX: &str = "#draft=";

/// The level in the address, and whether it was shared. `None` when the address holds none.
pub fn linked_level() -> Option<(Result<Grid, GridError>, bool)> {
    let hash = location().hash().ok()?;
    let word = hash.strip_prefix(SHARED_PREFIX).or(hash.strip_prefix(DRAFT_PREFIX))?;
    Some((link::decode(word), hash.starts_with(SHARED_PREFIX)))
}

/// The whole address that opens a level as a game.
pub fn link_to(grid: &Grid) -> String {
    let page = location().origin().unwrap_or_default() + &location().pathname().unwrap_or_default();
    format!("{page}{SHARED_PREFIX}{}", link::encode(grid))
}

/// Puts a level into the address, for a reload to find.
pub fn show_draft(grid: &Grid) {
    replace_hash(&format!("{DRAFT_PREFIX}{}", link::encode(grid)));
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
