//! Saves, recordings and high scores in the browser's storage. `docs/saves.md` gives the keys.

use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use doom_engine::game::{Fingerprint, LoadError, SaveHeader};

use super::{
    Change, SAVES_PREFIX, SaveEntry, SaveKey, SaveKind, StoredRecording, merge_stored, saves_prefix,
    surplus_saves,
};
use crate::platform::{Database, Platform, StorageError};

/// The name of the database, and the start of the settings' key, unless the host chooses another.
pub const USUAL_STORAGE: &str = "leptos-doom";

/// Why a file was not stored as a save. Each message follows the name of the file.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{0}")]
    Unreadable(#[from] LoadError),
    #[error("was not imported: {0}")]
    Storage(#[from] StorageError),
}

/// The saves of every set of files.
#[derive(Clone)]
pub struct SaveStore {
    pub database: Rc<dyn Database>,
    pub(super) platform: Rc<dyn Platform>,
    pub(super) name: String,
}

impl SaveStore {
    /// The saves under a host's name for its storage.
    pub fn new(platform: Rc<dyn Platform>, name: &str) -> Self {
        Self { database: platform.database(name), platform, name: name.into() }
    }

    /// Every save and recording, newest first.
    pub async fn all(&self) -> Result<Vec<SaveEntry>, StorageError> {
        self.list(SAVES_PREFIX).await
    }

    /// The saves of one set of files, newest first.
    pub async fn of_files(&self, files: Fingerprint) -> Result<Vec<SaveEntry>, StorageError> {
        self.list(&saves_prefix(files)).await
    }

    /// The bytes under a key.
    pub async fn read(&self, key: &SaveKey) -> Result<Option<Vec<u8>>, StorageError> {
        self.database.get(&key.to_string()).await
    }

    /// Deletes a save or a recording.
    pub async fn delete(&self, key: &SaveKey) -> Result<(), StorageError> {
        self.database.apply(Change::delete(key)).await
    }

    /// Deletes the oldest saves of a temporary kind, if there are too many.
    pub async fn delete_surplus(&self, files: Fingerprint, kind: SaveKind) -> Result<(), StorageError> {
        let saves =
            SaveEntry::list(&self.database.entries(&SaveKey::new(files, kind, "").to_string()).await?);
        let deletions = surplus_saves(&saves, kind).map(SaveKey::to_string).collect();
        self.database.apply(Change { deletions, ..Change::default() }).await
    }

    /// Has the browser download a save, or a recording's demo. Returns whether it is still there.
    pub async fn export(&self, key: &SaveKey) -> Result<bool, StorageError> {
        let Some(bytes) = self.read(key).await? else { return Ok(false) };
        let name = SaveEntry::new(key.clone(), &bytes).file_name();
        self.platform.export_file(
            &name,
            &StoredRecording::from_bytes(&bytes).map_or(bytes, |recording| recording.demo),
        );
        Ok(true)
    }

    /// Stores an exported save, whichever files it needs.
    pub async fn import(&self, bytes: Vec<u8>) -> Result<SaveEntry, ImportError> {
        let files = SaveHeader::read(&bytes)?.wads.fingerprint;
        let entry = SaveEntry::new(SaveKey::of_import(files, SaveKind::Named, &bytes), &bytes);
        self.platform.request_persistence();
        let key = entry.key.to_string();
        self.database.update(&key.clone(), Box::new(move |old| merge_stored(&key, old, bytes))).await?;
        Ok(entry)
    }

    /// Leaves a change for the next visit to apply. A page that is closing cannot wait for IndexedDB, but
    /// `localStorage` writes at once.
    pub fn apply_later(&self, id: &str, change: &Change) {
        self.platform
            .local_storage()
            .set(&self.unfinished_key(id), &BASE64_STANDARD.encode(change.to_bytes()));
    }

    /// Drops the change that was left under this id, for the page has come back and has a later one.
    pub fn cancel_later(&self, id: &str) {
        self.platform.local_storage().remove(&self.unfinished_key(id));
    }

    /// Applies the changes that closing pages have left. One that fails stays for another try.
    pub async fn finish_changes(&self) {
        for key in self.platform.local_storage().keys(&self.unfinished_key("")) {
            let bytes = BASE64_STANDARD
                .decode(self.platform.local_storage().get(&key).unwrap_or_default())
                .unwrap_or_default();
            if let Ok(change) = Change::from_bytes(&bytes)
                && self.database.apply(change).await.is_ok()
            {
                self.platform.local_storage().remove(&key);
            }
        }
    }

    async fn list(&self, prefix: &str) -> Result<Vec<SaveEntry>, StorageError> {
        self.finish_changes().await;
        Ok(SaveEntry::list(&self.database.entries(prefix).await?))
    }

    fn unfinished_key(&self, id: &str) -> String {
        format!("{}/unfinished/{id}", self.name)
    }
}
