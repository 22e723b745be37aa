//! Where the browser keeps the workshop's levels, and what one tab keeps across a reload.

use doom_browser::WebStorage;
use doom_client::platform::TextStorage;
use doom_workshop::History;
use doom_workshop::store::Backend;
use js_sys::{Date, Math};

/// The key in `sessionStorage` of the open level's ID, on one line, and then its history.
const TAB_KEY: &str = "leptos-doom/open-level";

/// The browser's `localStorage`. Where it is denied, it is empty and stores nothing.
pub struct BrowserStorage;

impl Backend for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        WebStorage::Local.keys("")
    }

    fn get(&self, key: &str) -> Option<String> {
        WebStorage::Local.get(key)
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        WebStorage::Local.set(key, value)
    }

    fn remove(&mut self, key: &str) {
        WebStorage::Local.remove(key);
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn random_id(&self) -> String {
        let word = || (Math::random() * f64::from(u32::MAX)) as u32;
        format!("{:08x}{:08x}", word(), word())
    }
}

/// Keeps the open level's ID and history for a reload of this tab. The ID is empty for a level that is not the user's
/// own.
pub fn save_tab(id: &str, history: &History) {
    WebStorage::Session.set(TAB_KEY, &format!("{id}\n{}", history.to_text()));
}

/// The ID and the history that [`save_tab`] kept.
pub fn load_tab() -> Option<(String, History)> {
    let text = WebStorage::Session.get(TAB_KEY)?;
    let (id, history) = text.split_once('\n')?;
    Some((id.into(), History::from_text(history)?))
}
