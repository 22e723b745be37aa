//! `localStorage` and `sessionStorage`.

use doom_client::platform::TextStorage;

use crate::window;

/// One of the page's two storages for texts. Where the browser allows none, it is empty and stores nothing.
#[derive(Clone, Copy)]
pub enum WebStorage {
    /// `localStorage`, which all tabs share.
    Local,
    /// `sessionStorage`, which belongs to one tab.
    Session,
}

impl WebStorage {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
        }
    }
}

impl TextStorage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.open().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.open() {
            _ = storage.remove_item(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        let keys = (0..).map_while(|index| storage.key(index).ok()?);
        keys.filter(|key| key.starts_with(prefix)).collect()
    }
}
