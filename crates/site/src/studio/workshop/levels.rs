//! Which level is open, and the storing of its changes. Whatever was open before stays stored.

use doom_browser::{read_blob, request_persistence};
use doom_grid::{Grid, MAX_FILE_BYTES, SAMPLES};
use doom_workshop::History;
use doom_workshop::store::{Level, LevelStore};
use leptos::prelude::*;
use rustc_hash::FxHashMap;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::File;

use super::address::{linked_level, remove_link, show_draft};
use super::editor::{Editor, Mode};
use super::storage::{BrowserStorage, load_tab, save_tab};

/// The user's levels, and which of them is open.
#[derive(Clone, Copy)]
pub struct Levels {
    editor: Editor,
    store: StoredValue<LevelStore<BrowserStorage>>,
    /// Notified when the store has changed.
    changed: Trigger,
    /// Whether leaving the page would lose a level.
    pub has_unstored: RwSignal<bool>,
    /// The open level as this tab last read or saved it. `None` for a sample or a new level, until it is changed.
    pub saved: RwSignal<Option<SavedLevel>>,
    /// The open level as it was last seen, so that only a change is stored.
    last_grid: StoredValue<Grid>,
    /// Whether its last change cut something off.
    was_cropped: StoredValue<bool>,
    /// The histories of the levels that were open before, by their IDs.
    histories: StoredValue<FxHashMap<String, History>>,
}

/// A stored level's ID, and the text that this tab knows it by.
#[derive(Clone)]
pub struct SavedLevel {
    pub id: String,
    text: String,
}

impl Levels {
    /// Opens the link's level, or else the one that this tab had open, or else the newest, or else the first sample.
    pub fn new(editor: Editor) -> Self {
        let levels = Self {
            editor,
            store: StoredValue::new(LevelStore::new(BrowserStorage)),
            changed: Trigger::new(),
            has_unstored: RwSignal::new(false),
            saved: RwSignal::new(None),
            last_grid: StoredValue::new(editor.committed.get_untracked()),
            was_cropped: StoredValue::new(false),
            histories: StoredValue::default(),
        };
        levels.change_store(LevelStore::migrate);
        let (last_id, last_history) = load_tab().unzip();
        let last = levels.find(|level| Some(&level.id) == last_id.as_ref());
        levels.open(SAMPLES[0].grid(), None);
        if let Some(level) = last.or_else(|| levels.find(|_| true)) {
            levels.open_own(level);
        }
        levels.open_link();
        if let Some(history) = last_history
            && *history.grid() == *levels.last_grid.read_value()
        {
            editor.session.update(|session| session.open(history));
        }
        levels.listen();
        levels
    }

    /// The levels that the workshop's page provides as context.
    pub fn expect() -> Self {
        expect_context()
    }

    /// Stores each change, and follows the address, other tabs and the closing of the page.
    fn listen(self) {
        Effect::new(move || {
            let grid = self.editor.committed.get();
            let before = std::mem::replace(&mut *self.last_grid.write_value(), grid.clone());
            if grid != before {
                self.save(&before, &grid);
            }
        });
        // A shared link stays in the address while it is played, so that a reload plays it again.
        let follow_mode = move |&is_playing: &bool, _: Option<&bool>, _| {
            if !is_playing {
                self.update_address();
            }
        };
        Effect::watch(move || self.editor.is_playing.get(), follow_mode, false);
        window_event_listener_untyped("hashchange", move |_| {
            self.editor.messages.clear();
            self.open_link();
        });
        for kind in ["storage", "pageshow"] {
            window_event_listener_untyped(kind, move |_| self.change_store(LevelStore::store_again));
        }
        // A phone may discard a hidden tab without another event.
        for kind in ["pagehide", "visibilitychange"] {
            window_event_listener_untyped(kind, move |_| {
                save_tab(&self.open_id().unwrap_or_default(), self.editor.session.read_untracked().history());
            });
        }
        window_event_listener_untyped("beforeunload", move |event| {
            if self.has_unstored.get_untracked() {
                event.prevent_default();
            }
        });
    }

    /// All levels, newest first, including the deleted ones. It reads them all, so only their dialog asks.
    pub fn list(self) -> Vec<Level> {
        self.changed.track();
        self.store.read_value().levels()
    }

    /// Opens a sample or a new level, which is stored only once it is changed.
    pub fn open_template(self, grid: Grid) {
        self.open(grid, None);
        self.editor.dialog.set(None);
        remove_link();
    }

    /// Opens one of the user's levels by its ID.
    pub fn open_stored(self, id: &str) {
        if let Some(level) = self.change_store(|store| store.get(id)) {
            self.open_own(level);
            self.update_address();
        }
    }

    /// Stores each file that is a level, and opens the last.
    pub async fn import(self, files: Vec<File>) {
        let mut notices = Vec::new();
        let mut errors = Vec::new();
        for file in &files {
            match read_level(file).await {
                Ok((grid, more)) => {
                    request_persistence();
                    notices.extend(more);
                    self.open_external(&grid);
                    self.update_address();
                }
                Err(error) => errors.push(error),
            }
        }
        if errors.is_empty() {
            self.editor.messages.notify(notices.join("\n"));
        } else {
            self.editor.messages.fail([errors, notices].concat().join("\n"));
        }
    }

    /// Deletes a level. If it is the open one, a new level takes its place.
    pub fn delete(self, id: &str) {
        let is_kept = self.change_store(|store| store.set_deleted(id, true));
        if !is_kept {
            if !confirm("There is no room to keep this level among the deleted ones. Erase it for good?") {
                return;
            }
            self.change_store(|store| store.erase(id));
        }
        if self.open_id().as_deref() == Some(id) {
            self.open(Editor::blank_level(), None);
            remove_link();
        }
        if is_kept {
            self.editor.messages.notify("The level is deleted. You can restore it under Deleted levels.");
        }
    }

    /// Brings a deleted level back, and opens it.
    pub fn restore(self, id: &str) {
        self.change_store(|store| store.set_deleted(id, false));
        self.open_stored(id);
    }

    /// Erases the deleted levels that are listed now. Another tab may delete more while the question is open.
    pub fn erase_deleted(self) {
        let listed = self.store.read_value().levels();
        if confirm("Erase all the deleted levels for good?") {
            self.change_store(|store| {
                for level in listed.iter().filter(|level| level.is_deleted) {
                    if store.get(&level.id).as_ref() == Some(level) {
                        store.erase(&level.id);
                    }
                }
            });
        }
    }

    /// Opens the level in the address, if there is one.
    fn open_link(self) {
        match linked_level() {
            Some((Ok(grid), is_shared)) => {
                self.open_external(&grid);
                if is_shared {
                    self.editor.set_mode(Mode::Visiting);
                }
            }
            Some((Err(error), _)) => self.editor.messages.fail(error),
            None => {}
        }
    }

    /// Opens a level from outside as one of the user's own, which it may be already.
    fn open_external(self, grid: &Grid) {
        let text = grid.to_text();
        let open_id = self.open_id();
        let same = self.find(|level| level.text == text && Some(&level.id) == open_id.as_ref());
        let id = match same.or_else(|| self.find(|level| level.text == text)) {
            Some(level) => level.id,
            None => self.change_store(|store| store.add(&text)),
        };
        self.open(grid.clone(), Some(SavedLevel { id, text }));
        self.editor.dialog.set(None);
    }

    fn open_own(self, level: Level) {
        match level.grid() {
            Ok(grid) => {
                self.open(grid, Some(SavedLevel { id: level.id, text: level.text }));
                self.editor.dialog.set(None);
            }
            Err(error) => self.editor.messages.fail(error),
        }
    }

    /// Opens a grid, with its history if this tab has had it open before.
    fn open(self, grid: Grid, saved: Option<SavedLevel>) {
        if let Some(id) = self.open_id() {
            self.histories.write_value().insert(id, self.editor.session.read_untracked().history().clone());
        }
        let history = match saved.as_ref().and_then(|saved| self.histories.write_value().remove(&saved.id)) {
            Some(history) if *history.grid() == grid => history,
            _ => History::new(grid.clone()),
        };
        self.saved.set(saved);
        self.last_grid.set_value(grid);
        self.was_cropped.set_value(false);
        self.editor.open(history);
    }

    /// Stores a change to the open level. If it cuts something off, the level as it was is kept among the deleted
    /// ones.
    fn save(self, before: &Grid, grid: &Grid) {
        request_persistence();
        let text = grid.to_text();
        let saved = self.saved.get_untracked();
        let is_cropped = before.is_cropped_by(grid);
        // A held arrow key crops many times, and the first version has all that the others have.
        if is_cropped && saved.is_some() {
            if !self.was_cropped.get_value() {
                self.change_store(|store| store.add_deleted(&before.to_text()));
            }
            self.editor
                .messages
                .notify("Part of the level is cut off. The whole of it is kept under Deleted levels.");
        }
        self.was_cropped.set_value(is_cropped);

        let id = match saved {
            None => self.change_store(|store| store.add(&text)),
            Some(saved) => {
                let result = self.change_store(|store| store.save(&saved.id, &saved.text, &text));
                if result.was_in_conflict {
                    self.editor
                        .messages
                        .notify("Another tab has changed this level too. Both versions are under Levels.");
                }
                result.id
            }
        };
        self.saved.set(Some(SavedLevel { id, text }));
        self.update_address();
    }

    /// Puts the open level into the address if it cannot be stored, so that a reload keeps it. Any other link is
    /// removed, since it would bring an old level back.
    fn update_address(self) {
        let open = self.open_id().and_then(|id| self.store.read_value().get(&id));
        if open.is_some_and(|level| !level.is_stored) {
            show_draft(&self.last_grid.read_value());
        } else {
            remove_link();
        }
    }

    /// Runs a function on the store, and tells those who show its levels.
    fn change_store<T>(self, change: impl FnOnce(&mut LevelStore<BrowserStorage>) -> T) -> T {
        let result = change(&mut self.store.write_value());
        self.changed.notify();
        self.has_unstored.set(self.store.read_value().has_unstored());
        result
    }

    /// The newest level that passes the test and is not deleted.
    fn find(self, test: impl Fn(&Level) -> bool) -> Option<Level> {
        self.store.read_value().levels().into_iter().find(|level| !level.is_deleted && test(level))
    }

    fn open_id(self) -> Option<String> {
        Some(self.saved.read_untracked().as_ref()?.id.clone())
    }
}

fn confirm(question: &str) -> bool {
    window().confirm_with_message(question).unwrap_or(false)
}

/// Reads a file as a level, and gives the notices about it.
async fn read_level(file: &File) -> Result<(Grid, Vec<String>), String> {
    let name = file.name();
    // One byte past the limit is enough for the reader to refuse it.
    let start = file.slice_with_f64_and_f64(0.0, (MAX_FILE_BYTES + 1) as f64).unwrap_throw();
    let bytes = read_blob(&start)
        .await
        .ok_or(format!("{name}: cannot be read; if it is a folder, bring the files in it"))?;
    let (grid, mut notices) = Grid::read(&name, &bytes).map_err(|error| error.to_string())?;
    notices.extend(grid.repairs().iter().map(|repair| format!("{name}: {repair}")));
    Ok((grid, notices))
}
