//! Where the browser keeps the workshop's levels, and what one tab keeps across a reload.

use doom_grid::History;
use doom_grid::store::Backend;
use js_sys::{Date, Math};
use leptos::prelude::window;
use web_sys::Storage;

/// In `sessionStorage`: the open level's ID on one line, and then its history.
const TAB_KEY: &str = "leptos-doom/open-level";

/// The browser's `localStorage`. Where it is denied, it is empty and full.
pub struct BrowserStorage;

fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Backend for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = local_storage() else { return Vec::new() };
        (0..).map_while(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        local_storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        local_storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = local_storage() {
            _ = storage.remove_item(key);
        }
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn random_id(&self) -> String {
        let word = || (Math::random() * f64::from(u32::MAX)) as u32;
        format!("{:08x}{:08x}", word(), word())
    }
}

/// The ID is empty for a level that is not the user's own.
pub fn save_tab(id: &str, history: &History) {
    if let Ok(Some(storage)) = window().session_storage() {
        _ = storage.set_item(TAB_KEY, &format!("{id}\n{}", history.to_text()));
    }
}

pub fn load_tab() -> Option<(String, History)> {
    let text = window().session_storage().ok()??.get_item(TAB_KEY).ok()??;
    let (id, history) = text.split_once('\n')?;
    Some((id.into(), History::from_text(history)?))
}
