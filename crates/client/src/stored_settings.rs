//! The settings in the storage that every tab shares.

use crate::controls::Settings;
use crate::platform::Platform;

/// The settings in force, and what is known of the stored ones.
pub struct StoredSettings {
    pub current: Settings,
    key: String,
    /// The settings as this game last knew them to be stored.
    known: Settings,
}

impl StoredSettings {
    /// Reads the settings that are stored under a host's name.
    pub fn read(platform: &dyn Platform, storage_name: &str) -> Self {
        let key = Settings::storage_key(storage_name);
        let known = Settings::parse(&platform.local_storage().get(&key).unwrap_or_default());
        Self { current: known.clone(), key, known }
    }

    /// Stores what the player has changed here, and takes over what was changed elsewhere. Returns whether his
    /// changes are stored.
    pub fn synchronise(&mut self, platform: &dyn Platform) -> bool {
        let stored = platform.local_storage().get(&self.key).unwrap_or_default();
        let merged = self.current.merge_into(&stored, &self.known);
        let is_stored = self.current == self.known || platform.local_storage().set(&self.key, &merged);
        self.known = Settings::parse(if is_stored { &merged } else { &stored });
        self.current = Settings::parse(&merged);
        is_stored
    }
}
