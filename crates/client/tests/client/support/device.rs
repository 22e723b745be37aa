//! What the tabs of one browser share: a clock, a server and the storage.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::future::{pending, ready};
use std::rc::Rc;

use doom_client::platform::{
    Cache, Database, Decide, FetchFailure, LocalBoxFuture, OnProgress, Platform, StorageError, Stored,
    TextStorage,
};
use doom_client::saves::Change;
use doom_content::pack::{Packed, split};
use doom_engine::wad::WadFile;
use futures::executor::{LocalPool, LocalSpawner};
use futures::task::LocalSpawnExt;

use super::{IWAD, iwad};

/// What the server does in place of sending a file.
#[derive(Clone, Copy)]
pub enum Fault {
    Fails(FetchFailure),
    Hangs,
}

/// A browser and the server that it reaches.
pub struct Device {
    pub now_ms: Cell<f64>,
    /// The URLs that have been asked for, in order.
    pub requests: RefCell<Vec<String>>,
    /// The fault that every download meets.
    pub fault: Cell<Option<Fault>>,
    pub database: Rc<MemoryDatabase>,
    /// The files that the player has been handed, with their names.
    pub exports: RefCell<Vec<(String, Vec<u8>)>>,
    files: RefCell<BTreeMap<String, Vec<u8>>>,
    local_storage: MemoryTexts,
    last_id: Cell<u32>,
    last_date: Cell<u64>,
    tasks: RefCell<LocalPool>,
    spawner: LocalSpawner,
}

impl Device {
    /// A device whose server has the small game.
    pub fn new() -> Rc<Self> {
        let tasks = LocalPool::new();
        Rc::new(Self {
            now_ms: Cell::new(1000.0),
            requests: RefCell::default(),
            fault: Cell::new(None),
            database: Rc::default(),
            exports: RefCell::default(),
            files: RefCell::new([(IWAD.into(), iwad())].into()),
            local_storage: MemoryTexts::default(),
            last_id: Cell::new(0),
            last_date: Cell::new(0),
            spawner: tasks.spawner(),
            tasks: RefCell::new(tasks),
        })
    }

    pub fn serve(&self, url: &str, bytes: Vec<u8>) {
        self.files.borrow_mut().insert(url.into(), bytes);
    }

    /// Serves the small game as a pack, in place of the plain WAD.
    pub fn serve_pack(&self) {
        let wad = WadFile::parse(IWAD, iwad()).unwrap();
        let Packed { index, pieces } =
            split(&wad, |bytes| format!("{:x}.bin", doom_engine::checksum::crc32(bytes)));
        self.serve(IWAD, index);
        self.files.borrow_mut().extend(pieces);
    }

    /// Runs the tasks until all wait.
    pub fn run_tasks(&self) {
        self.tasks.borrow_mut().run_until_stalled();
    }

    fn next_id(&self) -> String {
        self.last_id.update(|id| id + 1);
        format!("{:x}", self.last_id.get())
    }
}

/// What one tab keeps over a reload.
#[derive(Default)]
pub struct TabMemory {
    pub history_state: RefCell<Option<String>>,
    session_storage: MemoryTexts,
}

/// The platform of one page in one tab.
pub struct Page {
    device: Rc<Device>,
    tab: Rc<TabMemory>,
    id: String,
}

impl Page {
    pub fn new(device: Rc<Device>, tab: Rc<TabMemory>) -> Self {
        Self { id: device.next_id(), device, tab }
    }
}

impl Platform for Page {
    fn now_ms(&self) -> f64 {
        self.device.now_ms.get()
    }

    fn date(&self) -> u64 {
        // The clock stands still within a frame, while saves are ordered by their dates.
        self.device.last_date.update(|date| date + 1);
        self.device.last_date.get()
    }

    fn random_id(&self) -> String {
        self.device.next_id()
    }

    fn tab_id(&self) -> String {
        self.id.clone()
    }

    fn spawn(&self, future: LocalBoxFuture<'static, ()>) {
        self.device.spawner.spawn_local(future).unwrap();
    }

    fn yield_to_page(&self) -> LocalBoxFuture<'static, ()> {
        Box::pin(ready(()))
    }

    fn download<'a>(
        &'a self,
        url: &'a str,
        _: Cache,
        _: OnProgress<'a>,
    ) -> LocalBoxFuture<'a, Result<Vec<u8>, FetchFailure>> {
        self.device.requests.borrow_mut().push(url.into());
        match self.device.fault.get() {
            Some(Fault::Hangs) => Box::pin(pending()),
            Some(Fault::Fails(failure)) => Box::pin(ready(Err(failure))),
            None => {
                Box::pin(ready(self.device.files.borrow().get(url).cloned().ok_or(FetchFailure::NotFound)))
            }
        }
    }

    fn is_on_this_site(&self, url: &str) -> bool {
        !url.contains("://")
    }

    fn database(&self, _: &str) -> Rc<dyn Database> {
        self.device.database.clone()
    }

    fn local_storage(&self) -> &dyn TextStorage {
        &self.device.local_storage
    }

    fn session_storage(&self) -> &dyn TextStorage {
        &self.tab.session_storage
    }

    fn request_persistence(&self) {}

    fn history_state(&self) -> Option<String> {
        self.tab.history_state.borrow().clone()
    }

    fn set_history_state(&self, state: Option<String>) {
        self.tab.history_state.replace(state);
    }

    fn export_file(&self, name: &str, bytes: &[u8]) {
        self.device.exports.borrow_mut().push((name.into(), bytes.into()));
    }

    fn log(&self, _: &str) {}
}

/// A database in memory.
#[derive(Default)]
pub struct MemoryDatabase {
    pub entries: RefCell<BTreeMap<String, Vec<u8>>>,
    /// The error that every write meets.
    pub write_error: RefCell<Option<StorageError>>,
}

impl Database for MemoryDatabase {
    fn get(&self, key: &str) -> Stored<'_, Option<Vec<u8>>> {
        Box::pin(ready(Ok(self.entries.borrow().get(key).cloned())))
    }

    fn entries(&self, prefix: &str) -> Stored<'_, Vec<(String, Vec<u8>)>> {
        let entries = self.entries.borrow().clone().into_iter();
        Box::pin(ready(Ok(entries.filter(|(key, _)| key.starts_with(prefix)).collect())))
    }

    fn apply(&self, change: Change) -> Stored<'_, ()> {
        if let Some(error) = self.write_error.borrow().clone() {
            return Box::pin(ready(Err(error)));
        }
        let mut entries = self.entries.borrow_mut();
        entries.extend(change.writes);
        entries.retain(|key, _| !change.deletions.contains(key));
        Box::pin(ready(Ok(())))
    }

    fn update(&self, key: &str, decide: Decide) -> Stored<'_, bool> {
        let change = decide(self.entries.borrow().get(key).cloned());
        let has_changed = !change.is_empty();
        let applied = self.apply(change);
        Box::pin(async move { applied.await.map(|()| has_changed) })
    }
}

#[derive(Default)]
struct MemoryTexts(RefCell<BTreeMap<String, String>>);

impl TextStorage for MemoryTexts {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}
