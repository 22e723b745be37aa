//! Which stored game a reload goes back to.

use doom_client::saves::SaveKey;
use leptos::prelude::{use_context, window};
use wasm_bindgen::JsValue;
use web_sys::Url;

/// As context: the game is all that the page is for. It keeps Escape and the wheel to itself, and notes its
/// place in the page's history.
#[derive(Clone, Default)]
pub struct WholePage {
    /// The save that the link asks for.
    pub save: Option<SaveKey>,
    /// The rival WADs that the link has chosen.
    pub choices: Vec<String>,
}

/// The key of the running game's snapshot.
///
/// A whole page keeps it in its entry of the browser's history. That entry outlasts a reload, a visit to
/// another page and a discarded tab, while a link that is opened afresh gets a new one. A host's history is the
/// host's own, so there the key only serves a second try.
pub struct Bookmark {
    page: Option<WholePage>,
    key: Option<SaveKey>,
}

impl Bookmark {
    pub fn new() -> Self {
        Self { page: use_context(), key: None }
    }

    pub fn is_whole_page(&self) -> bool {
        self.page.is_some()
    }

    pub fn choices(&self) -> Vec<String> {
        self.page.as_ref().map(|page| page.choices.clone()).unwrap_or_default()
    }

    /// The game to take up in place of the one that the props ask for.
    pub fn get(&self) -> Option<SaveKey> {
        let Some(page) = &self.page else { return self.key.clone() };
        history_state().as_string().and_then(|key| SaveKey::parse(&key)).or_else(|| page.save.clone())
    }

    pub fn set(&mut self, key: Option<&SaveKey>) {
        self.key = key.cloned();
        if self.is_whole_page() {
            let state = key.map_or(JsValue::NULL, |key| key.to_string().into());
            _ = window().history().and_then(|history| history.replace_state(&state, ""));
        }
    }

    pub fn is_at(&self, key: &SaveKey) -> bool {
        self.key.as_ref() == Some(key)
    }

    /// Lets go of the game for one that the host has asked for. The page's history keeps it.
    pub fn release(&mut self) {
        self.key = None;
    }

    /// Adds the player's choice of a WAD to the page's address, so that a reload does not ask again.
    pub fn note_choice(&self, name: &str) -> Result<(), JsValue> {
        if !self.is_whole_page() {
            return Ok(());
        }
        let url = Url::new(&window().location().href()?)?;
        url.search_params().append("choose", name);
        window().history()?.replace_state_with_url(&history_state(), "", Some(&url.href()))
    }
}

fn history_state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or_default()
}
