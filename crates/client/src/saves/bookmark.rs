//! Which stored game a reload goes back to.

use std::rc::Rc;

use super::SaveKey;
use crate::WholePage;
use crate::platform::Platform;

/// The key of the running game's snapshot.
///
/// A whole page keeps it in its entry of the browser's history. That entry outlasts a reload, a visit to another page
/// and a discarded tab, while a link that is opened afresh gets a new one. A host's history is the host's own, so there
/// the key only serves a second try.
pub struct Bookmark {
    platform: Rc<dyn Platform>,
    is_whole_page: bool,
    /// The save that a whole page's link asks for.
    linked: Option<SaveKey>,
    key: Option<SaveKey>,
}

impl Bookmark {
    pub fn new(platform: Rc<dyn Platform>, page: Option<&WholePage>) -> Self {
        let linked = page.and_then(|page| SaveKey::parse(page.save.as_ref()?));
        Self { platform, is_whole_page: page.is_some(), linked, key: None }
    }

    /// The game to take up in place of the one that the props ask for.
    pub fn get(&self) -> Option<SaveKey> {
        if !self.is_whole_page {
            return self.key.clone();
        }
        self.platform.history_state().and_then(|key| SaveKey::parse(&key)).or_else(|| self.linked.clone())
    }

    pub fn set(&mut self, key: Option<&SaveKey>) {
        self.key = key.cloned();
        if self.is_whole_page {
            self.platform.set_history_state(key.map(SaveKey::to_string));
        }
    }

    pub fn is_at(&self, key: &SaveKey) -> bool {
        self.key.as_ref() == Some(key)
    }

    /// Lets go of the game, and of the link's save, for another game that has been asked for.
    pub fn clear(&mut self) {
        self.linked = None;
        self.set(None);
    }
}
