//! What a game asks of the stored saves and high scores, and what comes of it.

use std::rc::Rc;

use doom_engine::checksum::crc32;
use doom_engine::game::{Game, LoadError, Scores, Summary, WadSet};

use super::{
    Autosaver, Change, SaveEntry, SaveKey, SaveKind, SaveStore, find_save, save_to_continue, scores_key,
};
use crate::platform::{Inbox, Platform, StorageError};

/// What came of something that was asked of the storage.
pub enum StorageEvent {
    /// The saves of every set of files, newest first.
    Listed(Vec<SaveEntry>),
    Scores(Scores),
    Read(Box<ReadSave>),
    NothingToLoad,
    /// A file of this name has been stored as a save.
    Imported(String),
    /// A save has been stored, with the HUD's line about it and its bytes.
    Saved(&'static str, Vec<u8>),
    /// Something that the player should know, but that is no failure of what he tried.
    Remark(String),
    Refused(String),
}

/// A save or a recording that is to be loaded.
pub struct ReadSave {
    pub entry: SaveEntry,
    pub bytes: Vec<u8>,
    /// The recording that was being made of a snapshot's game.
    pub recording: Option<Vec<u8>>,
}

impl ReadSave {
    /// The message that says why it cannot be loaded.
    pub fn refusal(&self, error: &LoadError) -> String {
        match &self.entry.header {
            Ok(header) => format!("\"{}\" {error}.", header.name),
            Err(_) => format!("That save {error}."),
        }
    }
}

/// Requests about the saves and high scores of one set of WADs. Each is answered later, by a [`StorageEvent`].
#[derive(Clone)]
pub struct SaveRequests(Rc<Shared>);

struct Shared {
    store: SaveStore,
    wads: WadSet,
    events: Inbox<StorageEvent>,
}

type Outcome = Result<Option<StorageEvent>, StorageError>;

impl SaveRequests {
    pub fn new(store: SaveStore, wads: WadSet) -> Self {
        Self(Rc::new(Shared { store, wads, events: Inbox::default() }))
    }

    pub fn take_events(&self) -> Vec<StorageEvent> {
        self.0.events.take()
    }

    pub fn list(&self) {
        self.spawn("Saves cannot be read", async |shared| {
            let saves = shared.store.all().await;
            shared.events.send(StorageEvent::Listed(saves.clone().unwrap_or_default()));
            saves.map(|_| None)
        });
    }

    /// Saves a game under a name. If another tab has written to the `old` save meanwhile, both are kept.
    pub fn save(&self, game: &Game, name: &str, old: Option<SaveEntry>) {
        self.0.platform().request_persistence();
        let bytes = self.0.encode(game, name);
        let new_key = self.0.key(SaveKind::Named, self.0.platform().random_id());
        let (key, checksum) = old.map_or((new_key.clone(), 0), |old| (old.key, old.checksum));
        self.spawn("The game was not saved", async move |shared| {
            let text = key.to_string();
            let saved = StorageEvent::Saved("Game saved.", bytes.clone());
            let replace = move |present: Option<Vec<u8>>| {
                let is_as_seen = present.is_none_or(|present| crc32(&present) == checksum);
                Change::write(if is_as_seen { key } else { new_key }, bytes)
            };
            shared.store.database.update(&text, Box::new(replace)).await?;
            Ok(Some(saved))
        });
    }

    /// Makes a quick save. The tab's last one is kept for a while, since F6 is easily taken for F9.
    pub fn quick_save(&self, game: &Game) {
        self.0.platform().request_persistence();
        let bytes = self.0.encode(game, "Quick save");
        let key = self.0.own_quick_key().to_string();
        let replaced = self.0.key(SaveKind::Replaced, self.0.platform().random_id());
        self.spawn("The game was not saved", async move |shared| {
            let mut change = Change::write(&key, bytes.clone());
            let replace = move |old: Option<Vec<u8>>| {
                change.writes.extend(old.map(|old| (replaced.to_string(), old)));
                change
            };
            shared.store.database.update(&key, Box::new(replace)).await?;
            shared.note_quick_key(&key);
            shared.store.delete_surplus(shared.wads.fingerprint, SaveKind::Replaced).await?;
            Ok(Some(StorageEvent::Saved("Quick save made.", bytes)))
        });
    }

    /// Loads the quick save that this tab made last, or else the newest.
    pub fn quick_load(&self) {
        self.spawn("The save cannot be read", async |shared| {
            let saves = shared.store.of_files(shared.wads.fingerprint).await?;
            let mut quick_saves = saves.iter().filter(|save| save.key.kind == SaveKind::Quick);
            let own = shared.noted_quick_key().unwrap_or_else(|| shared.own_quick_key());
            match quick_saves.clone().find(|save| save.key == own).or_else(|| quick_saves.next()) {
                Some(save) => shared.read(&save.key).await,
                None => Ok(Some(StorageEvent::Refused("There is no quick save for these WADs yet.".into()))),
            }
        });
    }

    /// Loads a save, or the latest state of a snapshot's game.
    pub fn load(&self, key: SaveKey) {
        self.spawn("The save cannot be read", async move |shared| {
            let saves = shared.store.of_files(key.files).await?;
            shared.read(find_save(&saves, &key).map_or(&key, |save| &save.key)).await
        });
    }

    pub fn load_newest(&self) {
        self.spawn("Saves cannot be read", async |shared| {
            let (own, others): (Vec<_>, Vec<_>) = shared
                .store
                .all()
                .await?
                .into_iter()
                .partition(|save| save.key.files == shared.wads.fingerprint);
            if let Some(save) = save_to_continue(&own) {
                return shared.read(&save.key).await;
            }
            let mut why = format!("There is no save to continue for {}.", shared.wads.names.join(", "));
            if let Some(other) = save_to_continue(&others) {
                why +=
                    &format!(" The newest was made with other files: {}. Load game lists it.", other.files());
            }
            shared.events.send(StorageEvent::Remark(why));
            Ok(Some(StorageEvent::NothingToLoad))
        });
    }

    pub fn delete(&self, key: SaveKey) {
        self.spawn("The save was not deleted", async move |shared| {
            shared.store.delete(&key).await.map(|()| None)
        });
        self.list();
    }

    pub fn export(&self, key: SaveKey) {
        self.spawn("The save cannot be read", async move |shared| {
            Ok(if shared.store.export(&key).await? { None } else { Some(gone()) })
        });
    }

    /// Stores a file as a save. One for other files is kept too.
    pub fn import(&self, file: String, bytes: Vec<u8>) {
        let saves = self.clone();
        self.spawn("The save was not imported", async move |shared| {
            let entry = match shared.store.import(bytes).await {
                Ok(entry) => entry,
                Err(error) => return Ok(Some(StorageEvent::Refused(format!("{file} {error}.")))),
            };
            saves.list();
            shared.events.send(StorageEvent::Imported(file.clone()));
            let other_wads =
                entry.header.ok().filter(|header| header.wads.fingerprint != shared.wads.fingerprint);
            let refusal = |wads: WadSet| format!("{file} {}.", LoadError::OtherWads(wads.names));
            Ok(other_wads.map(|header| StorageEvent::Refused(refusal(header.wads))))
        });
    }

    pub fn list_scores(&self) {
        self.spawn("High scores cannot be read", async |shared| {
            let stored = shared.store.database.get(&scores_key(shared.wads.fingerprint)).await?;
            Ok(Some(match stored.map_or(Ok(Scores::default()), |bytes| Scores::from_bytes(&bytes)) {
                Ok(scores) => StorageEvent::Scores(scores),
                Err(error) => StorageEvent::Refused(format!("The table of high scores {error}.")),
            }))
        });
    }

    /// Adds a level to the high scores if it improves on them. A damaged table is begun afresh. That of a newer release is left alone.
    pub fn record_score(&self, level: Summary) {
        let key = scores_key(self.0.wads.fingerprint);
        let written_key = key.clone();
        let improve = move |stored: Option<Vec<u8>>| {
            let mut scores = match stored.map(|bytes| Scores::from_bytes(&bytes)) {
                Some(Err(LoadError::Newer(_))) => return Change::default(),
                stored => stored.and_then(Result::ok).unwrap_or_default(),
            };
            if scores.record(&level) {
                Change::write(written_key, scores.to_bytes())
            } else {
                Change::default()
            }
        };
        self.spawn("", async move |shared| {
            let error = shared.store.database.update(&key, Box::new(improve)).await.err();
            Ok(error.map(|error| StorageEvent::Remark(format!("The high score was not kept: {error}."))))
        });
    }

    /// Starts a request. It goes on if the game is unmounted, so that no save is lost. `failure` begins the message if it fails.
    fn spawn(&self, failure: &'static str, work: impl AsyncFnOnce(&Shared) -> Outcome + 'static) {
        let shared = self.0.clone();
        self.0.platform().spawn(Box::pin(async move {
            match work(&shared).await {
                Ok(Some(event)) => shared.events.send(event),
                Ok(None) => {}
                Err(error) => shared.events.send(StorageEvent::Refused(format!("{failure}: {error}."))),
            }
        }));
    }
}

impl Shared {
    fn platform(&self) -> &dyn Platform {
        &*self.store.platform
    }

    fn key(&self, kind: SaveKind, id: String) -> SaveKey {
        SaveKey::new(self.wads.fingerprint, kind, id)
    }

    /// The key of this tab's quick save. A reload makes another, since a copy of a tab would share any stored one.
    fn own_quick_key(&self) -> SaveKey {
        self.key(SaveKind::Quick, self.platform().tab_id())
    }

    /// The key in `sessionStorage` that tells a reloaded tab which quick save was its own.
    fn quick_note(&self) -> String {
        format!("{}/quick/{}", self.store.name, self.wads.fingerprint)
    }

    fn note_quick_key(&self, key: &str) {
        self.platform().session_storage().set(&self.quick_note(), key);
    }

    fn noted_quick_key(&self) -> Option<SaveKey> {
        SaveKey::parse(&self.platform().session_storage().get(&self.quick_note())?)
    }

    fn encode(&self, game: &Game, name: &str) -> Vec<u8> {
        game.save(name, self.platform().date(), &self.wads)
    }

    async fn read(&self, key: &SaveKey) -> Outcome {
        let Some(bytes) = self.store.read(key).await? else { return Ok(Some(gone())) };
        let recording = if key.kind.is_snapshot() {
            self.store.read(&Autosaver::recording_key(key)).await?
        } else {
            None
        };
        let entry = SaveEntry::new(key.clone(), &bytes);
        Ok(Some(StorageEvent::Read(Box::new(ReadSave { entry, bytes, recording }))))
    }
}

fn gone() -> StorageEvent {
    StorageEvent::Refused("That save is no longer in this browser.".into())
}
