//! The levels that a user keeps, each under a key of its own.
//!
//! Other tabs and the import of a backup write to the same storage at any time, so it is read afresh for
//! everything, and a level is replaced only by a change to its present text.

mod formats;
mod level;

pub(crate) use formats::StoredHistory;
pub use level::Level;

use doom_engine::sorting::sort_by_key;

/// The start of a level's key, which its ID follows.
const KEY_PREFIX: &str = "leptos-doom/workshop/";
/// The key under which the first release kept all levels: their texts, newest first, with form feeds between
/// them.
const LEGACY_KEY: &str = "leptos-doom/workshop";
const LEGACY_SEPARATOR: &str = "\x0c";

/// What a [`LevelStore`] needs of a browser: text under keys, a clock, and random names.
pub trait Backend {
    /// Every key in the storage, whoever wrote it.
    fn keys(&self) -> Vec<String>;
    /// The value under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a value. Returns whether it was stored. If not, the key keeps its value.
    fn set(&mut self, key: &str, value: &str) -> bool;
    /// Removes a key and its value.
    fn remove(&mut self, key: &str);
    /// The time, in milliseconds since 1970.
    fn now(&self) -> u64;
    /// An ID that no level has yet.
    fn random_id(&self) -> String;
}

/// The outcome of [`LevelStore::save`].
#[derive(Debug, PartialEq, Eq)]
pub struct Saved {
    /// The ID of the level that now has the text.
    pub id: String,
    /// Whether the level had been changed elsewhere too, so that this version became a level of its own.
    pub was_in_conflict: bool,
}

/// The user's levels, in a storage that other tabs share.
pub struct LevelStore<B> {
    backend: B,
    /// The levels that the storage refused.
    unstored: Vec<Level>,
}

impl<B: Backend> LevelStore<B> {
    /// A store over whatever `backend` already holds.
    pub fn new(backend: B) -> Self {
        Self { backend, unstored: Vec::new() }
    }

    /// Every level, newest first, including the deleted ones.
    pub fn levels(&self) -> Vec<Level> {
        let mut levels = self.keyed_levels();
        levels.extend(self.legacy_levels(&levels));
        levels.extend(self.unstored.iter().cloned());
        sort_by_key(&mut levels, |level| (level.changed as i64).saturating_neg());
        levels
    }

    /// The level with this ID, deleted or not.
    pub fn get(&self, id: &str) -> Option<Level> {
        let keyed = self.backend.get(&format!("{KEY_PREFIX}{id}")).map(|value| Level::decode(id, &value));
        keyed
            .or_else(|| self.unstored.iter().find(|level| level.id == id).cloned())
            .or_else(|| self.legacy_level(id))
    }

    /// Whether a level that is not deleted is only in memory, so that leaving the page would lose it.
    pub fn has_unstored(&self) -> bool {
        self.unstored.iter().any(|level| !level.is_deleted)
    }

    /// Gives the first release's levels keys of their own, as far as there is room. The rest stay where they are.
    pub fn migrate(&mut self) {
        // The oldest first, since those that stay count as the newest.
        for level in self.legacy_levels(&self.keyed_levels()).into_iter().rev() {
            if !self.write(&level) {
                break;
            }
            self.remove_legacy(|text| text == level.text);
        }
        let keyed = self.keyed_levels();
        self.remove_legacy(|text| has_text(&keyed, text));
    }

    /// Adds a level, and returns its ID.
    pub fn add(&mut self, text: &str) -> String {
        self.insert(text, false)
    }

    /// Keeps a version that is about to be lost among the deleted levels.
    pub fn add_deleted(&mut self, text: &str) {
        if !self.levels().iter().any(|level| level.is_deleted && level.text == text) {
            self.insert(text, true);
        }
    }

    /// Changes a level whose text was `old_text` when it was opened or last saved.
    pub fn save(&mut self, id: &str, old_text: &str, text: &str) -> Saved {
        let level = Level::new(id.into(), text, self.backend.now());
        let was_in_conflict = self.get(id).is_some_and(|present| present.text != old_text);
        let is_replaced = !was_in_conflict && self.replace(level);
        Saved { id: if is_replaced { id.into() } else { self.add(text) }, was_in_conflict }
    }

    /// Deletes or restores a level. Returns whether that could be stored.
    pub fn set_deleted(&mut self, id: &str, is_deleted: bool) -> bool {
        let Some(level) = self.get(id) else { return true };
        self.replace(Level { is_deleted, changed: self.backend.now(), ..level })
    }

    /// Removes a level for good.
    pub fn erase(&mut self, id: &str) {
        if let Some(level) = self.legacy_level(id) {
            self.remove_legacy(|text| text == level.text);
        }
        self.backend.remove(&format!("{KEY_PREFIX}{id}"));
        self.unstored.retain(|level| level.id != id);
        self.store_again();
    }

    /// Tries again to store the levels that the storage refused.
    pub fn store_again(&mut self) {
        for level in std::mem::take(&mut self.unstored) {
            if level.is_deleted || !self.write(&level) {
                self.unstored.push(level);
            }
        }
    }

    fn insert(&mut self, text: &str, is_deleted: bool) -> String {
        let id = self.backend.random_id();
        let level = Level { is_deleted, ..Level::new(id.clone(), text, self.backend.now()) };
        if !self.write(&level) {
            self.unstored.push(Level { is_stored: false, ..level });
        }
        id
    }

    /// Writes a level over the one with its ID. Returns false when that stays as it was.
    fn replace(&mut self, level: Level) -> bool {
        if let Some(unstored) = self.unstored.iter_mut().find(|other| other.id == level.id) {
            *unstored = Level { is_stored: false, ..level };
            self.store_again();
            return true;
        }
        let legacy = self.legacy_level(&level.id);
        let is_written = self.write(&level);
        if is_written && let Some(legacy) = legacy {
            self.remove_legacy(|text| text == legacy.text);
        }
        is_written
    }

    fn write(&mut self, level: &Level) -> bool {
        self.backend.set(&format!("{KEY_PREFIX}{}", level.id), &level.encode())
    }

    /// The levels that have keys of their own.
    fn keyed_levels(&self) -> Vec<Level> {
        let read = |key: &String| Some(Level::decode(key.strip_prefix(KEY_PREFIX)?, &self.backend.get(key)?));
        self.backend.keys().iter().filter_map(read).collect()
    }

    /// The first release's levels that are not among `keyed` already. Their IDs come from their texts, so that two tabs which migrate
    /// at once make the same levels.
    fn legacy_levels(&self, keyed: &[Level]) -> Vec<Level> {
        let now = self.backend.now();
        let mut levels = Vec::new();
        for text in self.backend.get(LEGACY_KEY).unwrap_or_default().split(LEGACY_SEPARATOR) {
            if text.is_empty() || has_text(keyed, text) || has_text(&levels, text) {
                continue;
            }
            let mut id = format!("{:08x}", crc32fast::hash(text.as_bytes()));
            while keyed.iter().chain(&levels).any(|level| level.id == id) {
                id.push('x');
            }
            levels.push(Level::new(id, text, now.saturating_sub(1000 * levels.len() as u64)));
        }
        levels
    }

    fn legacy_level(&self, id: &str) -> Option<Level> {
        // Mostly there are none, and then a change to one level need not read the others.
        self.backend.get(LEGACY_KEY)?;
        self.legacy_levels(&self.keyed_levels()).into_iter().find(|level| level.id == id)
    }

    fn remove_legacy(&mut self, is_removed: impl Fn(&str) -> bool) {
        let Some(value) = self.backend.get(LEGACY_KEY) else { return };
        let texts = value.split(LEGACY_SEPARATOR);
        let kept: Vec<_> = texts.filter(|text| !text.is_empty() && !is_removed(text)).collect();
        if kept.is_empty() {
            self.backend.remove(LEGACY_KEY);
        } else {
            self.backend.set(LEGACY_KEY, &kept.join(LEGACY_SEPARATOR));
        }
    }
}

fn has_text(levels: &[Level], text: &str) -> bool {
    levels.iter().any(|level| !level.is_deleted && level.text == text)
}
