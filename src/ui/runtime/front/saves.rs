//! Saves and high scores in the browser's storage. `docs/saves.md` gives the keys.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

use crate::browser::{Storage, StorageError, export_file, request_persistence};
use crate::game::{Game, LoadError, SaveHeader, Scores, Summary, WadSet};
use crate::sorting::sort_by_key;
use crate::ui::menu::SaveEntry;

const QUICK_SAVES_KEPT: usize = 5;

/// What came of something that was asked of the storage.
pub enum News {
    Listed(Vec<SaveEntry>),
    Scores(Scores),
    /// A save's name and bytes, to be loaded.
    Read(String, Vec<u8>),
    NothingToLoad,
    /// It went well.
    Said(&'static str),
    /// Something failed that the player did not ask for.
    Remarked(String),
    Refused(String),
}

/// A save's key, and the checksum of what this tab last saw under it.
type Slot = (String, u32);

/// Those of one set of WADs.
#[derive(Clone)]
pub struct Saves(Rc<Shelf>);

struct Shelf {
    storage: Storage,
    wads: WadSet,
    /// Each tab has a quick save of its own.
    quick: RefCell<Option<Slot>>,
    news: RefCell<Vec<News>>,
}

impl Saves {
    pub fn new(storage: Storage, wads: WadSet) -> Self {
        Self(Rc::new(Shelf { storage, wads, quick: RefCell::default(), news: RefCell::default() }))
    }

    pub fn take_news(&self) -> Vec<News> {
        self.0.news.take()
    }

    pub fn list(&self) {
        self.ask(refusal("Saves cannot be read"), async |shelf| {
            let entries = shelf.entries().await;
            shelf.news.borrow_mut().push(News::Listed(entries.clone().unwrap_or_default()));
            entries.map(|_| None)
        });
    }

    pub fn save(&self, game: &Game, name: &str, old: Option<SaveEntry>) {
        request_persistence();
        let bytes = self.0.encode(game, name);
        self.ask(refusal("The game was not saved"), async |shelf| {
            shelf.write("named", old.map(|old| (old.key, old.checksum)), bytes).await?;
            Ok(Some(News::Said("Game saved.")))
        });
    }

    pub fn quick_save(&self, game: &Game) {
        let (bytes, old) = (self.0.encode(game, "Quick save"), self.0.quick.borrow().clone());
        self.ask(refusal("The game was not saved"), async |shelf| {
            shelf.quick.replace(Some(shelf.write("quick", old, bytes).await?));
            for old in shelf.quick_saves().await?.iter().skip(QUICK_SAVES_KEPT) {
                shelf.storage.delete(&old.key).await?;
            }
            Ok(Some(News::Said("Quick save made.")))
        });
    }

    /// A new game's is kept apart, so that following a link does not overwrite that of a campaign.
    pub fn autosave(&self, game: &Game, is_new_game: bool) {
        let (map, skill) = (game.map().name, game.world().game.options.skill.number());
        let (kind, name) = if is_new_game { ("start", "Autosave, new game") } else { ("auto", "Autosave") };
        let (key, bytes) = (format!("{}{kind}-{map}-{skill}", self.0.prefix()), self.0.encode(game, name));
        let remark = |error| News::Remarked(format!("There is no autosave: {error}."));
        self.ask(remark, async move |shelf| shelf.storage.put(&key, &bytes).await.map(|()| None));
    }

    pub fn load(&self, key: String) {
        self.ask(refusal("The save cannot be read"), async |shelf| shelf.read(key).await);
    }

    /// This tab's own, or after a reload the newest.
    pub fn quick_load(&self) {
        self.ask(refusal("The save cannot be read"), async |shelf| {
            let (saves, own) = (shelf.quick_saves().await?, shelf.quick.borrow().clone());
            match saves
                .iter()
                .find(|save| own.as_ref().is_some_and(|own| own.0 == save.key))
                .or(saves.first())
            {
                Some(save) => shelf.read(save.key.clone()).await,
                None => Ok(Some(News::Refused("There is no quick save for these WADs yet.".into()))),
            }
        });
    }

    pub fn load_newest(&self) {
        self.ask(refusal("Saves cannot be read"), async |shelf| {
            match to_continue(shelf.entries().await?).first() {
                Some(save) => shelf.read(save.key.clone()).await,
                None => Ok(Some(News::NothingToLoad)),
            }
        });
    }

    pub fn delete(&self, key: String) {
        self.ask(refusal("The save was not deleted"), async move |shelf| {
            shelf.storage.delete(&key).await.map(|()| None)
        });
        self.list();
    }

    pub fn export(&self, key: String) {
        self.ask(refusal("The save cannot be read"), async move |shelf| {
            let Some(bytes) = shelf.storage.get(&key).await? else { return Ok(Some(gone())) };
            let name = SaveHeader::read(&bytes).map_or("unreadable".into(), |header| header.name);
            let words: Vec<_> = name
                .split(|letter: char| !letter.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .collect();
            export_file(
                &format!("{}.ldsave", if words.is_empty() { "game".into() } else { words.join("-") }),
                &bytes,
            );
            Ok(None)
        });
    }

    pub fn import(&self, file: String, bytes: Vec<u8>) {
        self.ask(refusal("The save was not imported"), async move |shelf| {
            let error = match SaveHeader::read(&bytes) {
                Ok(header) if header.wads.fingerprint != shelf.wads.fingerprint => {
                    LoadError::OtherWads(header.wads.names)
                }
                Err(error) => error,
                Ok(_) => {
                    shelf.write("named", None, bytes).await?;
                    return Ok(Some(News::Listed(shelf.entries().await?)));
                }
            };
            Ok(Some(News::Refused(format!("{file} {error}."))))
        });
    }

    pub fn list_scores(&self) {
        self.ask(refusal("High scores cannot be read"), async |shelf| {
            let stored = shelf.storage.get(&shelf.scores_key()).await?;
            Ok(Some(match stored.map_or(Ok(Scores::default()), |bytes| Scores::from_bytes(&bytes)) {
                Ok(scores) => News::Scores(scores),
                Err(error) => News::Refused(format!("The table of high scores {error}.")),
            }))
        });
    }

    /// A damaged table is begun afresh. That of a newer release is left alone.
    pub fn record(&self, level: Summary) {
        let improve = move |stored: Option<Vec<u8>>| {
            let mut scores = match stored.map(|bytes| Scores::from_bytes(&bytes)) {
                Some(Err(LoadError::Newer(_))) => return None,
                stored => stored.and_then(Result::ok).unwrap_or_default(),
            };
            scores.record(&level).then(|| scores.to_bytes())
        };
        let remark = |error| News::Remarked(format!("The high score was not kept: {error}."));
        self.ask(remark, async |shelf| {
            shelf.storage.update(&shelf.scores_key(), improve).await.map(|_| None)
        });
    }

    /// The work goes on if the game is unmounted, so that no save is lost.
    fn ask(
        &self,
        failure: impl FnOnce(StorageError) -> News + 'static,
        work: impl AsyncFnOnce(&Shelf) -> Result<Option<News>, StorageError> + 'static,
    ) {
        let shelf = self.0.clone();
        spawn_local(async move {
            let news = work(&shelf).await.unwrap_or_else(|error| Some(failure(error)));
            shelf.news.borrow_mut().extend(news);
        });
    }
}

impl Shelf {
    fn prefix(&self) -> String {
        format!("save/{}/", self.wads.fingerprint)
    }

    fn scores_key(&self) -> String {
        format!("scores/{}", self.wads.fingerprint)
    }

    fn encode(&self, game: &Game, name: &str) -> Vec<u8> {
        game.save(name, js_sys::Date::now() as u64, &self.wads)
    }

    async fn entries(&self) -> Result<Vec<SaveEntry>, StorageError> {
        entries(&self.storage, &self.prefix()).await
    }

    async fn quick_saves(&self) -> Result<Vec<SaveEntry>, StorageError> {
        entries(&self.storage, &(self.prefix() + "quick-")).await
    }

    /// If another tab has written to the old slot meanwhile, both saves are kept.
    async fn write(&self, kind: &str, old: Option<Slot>, bytes: Vec<u8>) -> Result<Slot, StorageError> {
        let checksum = crc32fast::hash(&bytes);
        if let Some((key, expected)) = old {
            let new = bytes.clone();
            let replace = move |old: Option<Vec<u8>>| {
                old.is_none_or(|old| crc32fast::hash(&old) == expected).then_some(new)
            };
            if self.storage.update(&key, replace).await? {
                return Ok((key, checksum));
            }
        }
        let key = format!("{}{kind}-{:x}", self.prefix(), (js_sys::Math::random() * 2_f64.powi(52)) as u64);
        self.storage.put(&key, &bytes).await.map(|()| (key, checksum))
    }

    async fn read(&self, key: String) -> Result<Option<News>, StorageError> {
        let Some(bytes) = self.storage.get(&key).await? else { return Ok(Some(gone())) };
        if key.contains("/quick-") {
            self.quick.replace(Some((key, crc32fast::hash(&bytes))));
        }
        let name =
            SaveHeader::read(&bytes).map_or("That save".into(), |header| format!("\"{}\"", header.name));
        Ok(Some(News::Read(name, bytes)))
    }
}

/// Of every set of WADs, the best to continue first.
#[cfg(feature = "site")]
pub async fn all_saves() -> Vec<SaveEntry> {
    to_continue(entries(&Storage::named(super::USUAL_STORAGE), "save/").await.unwrap_or_default())
}

/// Merely opening a link makes a new game's autosave, so that counts only when there is nothing else.
fn to_continue(mut saves: Vec<SaveEntry>) -> Vec<SaveEntry> {
    if saves.iter().any(|save| !save.key.contains("/start-") && save.header.is_ok()) {
        saves.retain(|save| !save.key.contains("/start-"));
    }
    saves
}

async fn entries(storage: &Storage, prefix: &str) -> Result<Vec<SaveEntry>, StorageError> {
    let entry = |(key, bytes): (String, Vec<u8>)| SaveEntry {
        header: SaveHeader::read(&bytes),
        checksum: crc32fast::hash(&bytes),
        is_named: key.contains("/named-"),
        key,
    };
    let mut entries: Vec<_> = storage.entries(prefix).await?.into_iter().map(entry).collect();
    sort_by_key(&mut entries, |entry| !entry.header.as_ref().map_or(0, |header| header.date as i64));
    Ok(entries)
}

fn refusal(what: &'static str) -> impl FnOnce(StorageError) -> News {
    move |error| News::Refused(format!("{what}: {error}."))
}

fn gone() -> News {
    News::Refused("That save has been deleted.".into())
}
