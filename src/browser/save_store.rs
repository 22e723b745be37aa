//! Saves, recordings and high scores in the browser's storage. `docs/saves.md` gives the keys.

use base64::prelude::{BASE64_STANDARD, Engine};
use doom_client::saves::{
    Change, SAVES_PREFIX, SaveEntry, SaveKey, SaveKind, StoredRecording, merge_stored, saves_prefix,
    surplus_saves,
};
use doom_engine::game::Fingerprint;
use doom_engine::game::{LoadError, SaveHeader};

use super::page::{forget, remembered_keys};
use super::{Storage, StorageError, export_file, recall, remember, request_persistence};

/// The name of the database, and the start of the settings' key, unless the host chooses another.
pub const USUAL_STORAGE: &str = "leptos-doom";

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
    pub storage: Storage,
}

impl SaveStore {
    pub fn named(database: impl Into<String>) -> Self {
        Self { storage: Storage::named(database) }
    }

    /// Every save and recording, newest first.
    pub async fn all(&self) -> Result<Vec<SaveEntry>, StorageError> {
        self.list(SAVES_PREFIX).await
    }

    /// Those of one set of files, newest first.
    pub async fn of_files(&self, files: Fingerprint) -> Result<Vec<SaveEntry>, StorageError> {
        self.list(&saves_prefix(files)).await
    }

    pub async fn read(&self, key: &SaveKey) -> Result<Option<Vec<u8>>, StorageError> {
        self.storage.get(&key.to_string()).await
    }

    pub async fn delete(&self, key: &SaveKey) -> Result<(), StorageError> {
        self.storage.delete(&key.to_string()).await
    }

    /// Deletes the oldest saves of a temporary kind, if there are too many.
    pub async fn delete_surplus(&self, files: Fingerprint, kind: SaveKind) -> Result<(), StorageError> {
        let saves = SaveEntry::list(&self.storage.entries(&SaveKey::new(files, kind, "").to_string()).await?);
        let deletions = surplus_saves(&saves, kind).map(SaveKey::to_string).collect();
        self.storage.apply(Change { deletions, ..Change::default() }).await
    }

    /// Has the browser download a save, or a recording's demo. Returns whether it is still there.
    pub async fn export(&self, key: &SaveKey) -> Result<bool, StorageError> {
        let Some(bytes) = self.read(key).await? else { return Ok(false) };
        let name = SaveEntry::new(key.clone(), &bytes).file_name();
        export_file(&name, &StoredRecording::from_bytes(&bytes).map_or(bytes, |recording| recording.demo));
        Ok(true)
    }

    /// Stores an exported save, whichever files it needs.
    pub async fn import(&self, bytes: Vec<u8>) -> Result<SaveEntry, ImportError> {
        let files = SaveHeader::read(&bytes)?.wads.fingerprint;
        let entry = SaveEntry::new(SaveKey::of_import(files, SaveKind::Named, &bytes), &bytes);
        request_persistence();
        let key = entry.key.to_string();
        self.storage.update(&key.clone(), move |old| merge_stored(&key, old, bytes)).await?;
        Ok(entry)
    }

    /// Leaves a change for the next visit to apply. A page that is closing cannot wait for IndexedDB, but
    /// `localStorage` writes at once.
    pub fn apply_later(&self, id: &str, change: &Change) {
        remember(&self.unfinished_key(id), &BASE64_STANDARD.encode(change.to_bytes()));
    }

    /// Drops the change that was left under this id, for the page has come back and has a later one.
    pub fn cancel_later(&self, id: &str) {
        forget(&self.unfinished_key(id));
    }

    /// Applies the changes that closing pages have left. One that fails stays for another try.
    pub async fn finish_changes(&self) {
        for key in remembered_keys(&self.unfinished_key("")) {
            let bytes = BASE64_STANDARD.decode(recall(&key).unwrap_or_default()).unwrap_or_default();
            if let Ok(change) = Change::from_bytes(&bytes)
                && self.storage.apply(change).await.is_ok()
            {
                forget(&key);
            }
        }
    }

    async fn list(&self, prefix: &str) -> Result<Vec<SaveEntry>, StorageError> {
        self.finish_changes().await;
        Ok(SaveEntry::list(&self.storage.entries(prefix).await?))
    }

    fn unfinished_key(&self, id: &str) -> String {
        format!("{}/unfinished/{id}", self.storage.name())
    }
}
