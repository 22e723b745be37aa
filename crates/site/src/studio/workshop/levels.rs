//! Which level is open, and the storing of its changes. Whatever was open before stays stored.

use doom_browser::{read_game_file, request_persistence};
use doom_grid::store::{Level, LevelStore};
use doom_grid::{FIRST_MAP, Grid, GridError, History, MAX_FILE_BYTES};
use leptos::prelude::*;
use rustc_hash::FxHashMap;
use web_sys::File;

use super::address::{linked_level, remove_link, show_link};
use super::editor::{Editor, Feedback};
use super::storage::{BrowserStorage, load_tab, save_tab};

/// The user's levels, and which of them is open.
#[derive(Clone, Copy)]
pub struct Levels {
    editor: Editor,
    store: StoredValue<LevelStore<BrowserStorage>>,
    /// All levels, newest first, including the deleted ones.
    pub list: RwSignal<Vec<Level>>,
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
    /// Opens the link's level, or else the one that this tab had open, or else the newest.
    pub fn new(editor: Editor) -> Self {
        let levels = Self {
            editor,
            store: StoredValue::new(LevelStore::new(BrowserStorage)),
            list: RwSignal::default(),
            saved: RwSignal::new(None),
            last_grid: StoredValue::new(editor.committed.get_untracked()),
            was_cropped: StoredValue::new(false),
            histories: StoredValue::default(),
        };
        levels.change_store(LevelStore::migrate);
        let (last_id, last_history) = load_tab().unzip();
        let last = levels.find(|level| Some(&level.id) == last_id.as_ref());
        if let Some(level) = last.or_else(|| levels.find(|_| true)) {
            levels.open_own(level);
        }
        levels.open_link();
        if let Some(history) = last_history
            && *history.grid() == *levels.last_grid.read_value()
        {
            editor.history.set(history);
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
        window_event_listener_untyped("hashchange", move |_| self.open_link());
        for kind in ["storage", "pageshow"] {
            window_event_listener_untyped(kind, move |_| self.change_store(LevelStore::store_again));
        }
        // A phone may discard a hidden tab without another event.
        for kind in ["pagehide", "visibilitychange"] {
            window_event_listener_untyped(kind, move |_| {
                save_tab(&self.open_id().unwrap_or_default(), &self.editor.history.read_untracked());
            });
        }
        window_event_listener_untyped("beforeunload", move |event| {
            if untrack(|| self.has_unstored()) {
                event.prevent_default();
            }
        });
    }

    /// Whether leaving the page would lose a level.
    pub fn has_unstored(self) -> bool {
        self.list.read().iter().any(|level| !level.is_stored && !level.is_deleted)
    }

    /// Opens a sample or a new level, which is stored only once it is changed.
    pub fn open_template(self, grid: Grid) {
        self.open(grid, None, Vec::new());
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
                    self.open_external(&grid, notices.clone());
                    self.update_address();
                }
                Err(error) => errors.push(error),
            }
        }
        if !errors.is_empty() {
            self.editor.feedback.set(Feedback::Error([errors, notices].concat().join("\n")));
        }
    }

    /// Deletes the open level. A new level takes its place, so that a second click deletes nothing.
    pub fn delete_open(self) {
        let Some(id) = self.open_id() else { return };
        if self.change_store(|store| store.set_deleted(&id, true)) {
            self.open_template(Editor::blank_level());
            self.show_notice("The level is deleted. You can restore it under Deleted levels.");
        } else if confirm("There is no room to keep this level among the deleted ones. Erase it for good?") {
            self.change_store(|store| store.erase(&id));
            self.open_template(Editor::blank_level());
        }
    }

    /// Brings a deleted level back, and opens it.
    pub fn restore(self, id: &str) {
        self.change_store(|store| store.set_deleted(id, false));
        self.open_stored(id);
    }

    /// Erases the deleted levels that are listed now. Another tab may delete more while the question is open.
    pub fn erase_deleted(self) {
        let listed = self.list.get_untracked();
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
            Some(Ok(grid)) => self.open_external(&grid, Vec::new()),
            Some(Err(error)) => self.editor.feedback.set(Feedback::Error(error.to_string())),
            None => {}
        }
    }

    /// Opens a level from outside as one of the user's own, which it may be already.
    fn open_external(self, grid: &Grid, notices: Vec<String>) {
        let text = grid.to_text();
        let open_id = self.open_id();
        let same = self.find(|level| level.text == text && Some(&level.id) == open_id.as_ref());
        let id = match same.or_else(|| self.find(|level| level.text == text)) {
            Some(level) => level.id,
            None => self.change_store(|store| store.add(&text)),
        };
        self.open(grid.clone(), Some(SavedLevel { id, text }), notices);
    }

    fn open_own(self, level: Level) {
        match level.grid() {
            Ok(grid) => self.open(grid, Some(SavedLevel { id: level.id, text: level.text }), Vec::new()),
            Err(error) => self.editor.feedback.set(Feedback::Error(error.to_string())),
        }
    }

    /// Opens a grid, with its history if this tab has had it open before.
    fn open(self, grid: Grid, saved: Option<SavedLevel>, notices: Vec<String>) {
        if let Some(id) = self.open_id() {
            self.histories.write_value().insert(id, self.editor.history.get_untracked());
        }
        let history = match saved.as_ref().and_then(|saved| self.histories.write_value().remove(&saved.id)) {
            Some(history) if *history.grid() == grid => history,
            _ => History::new(grid.clone()),
        };
        self.saved.set(saved);
        self.last_grid.set_value(grid);
        self.was_cropped.set_value(false);
        self.editor.open(history, notices);
    }

    /// Stores a change to the open level. If it cuts something off, the level as it was is kept among the deleted
    /// ones.
    fn save(self, before: &Grid, grid: &Grid) {
        request_persistence();
        let text = grid.to_text();
        let saved = self.saved.get_untracked();
        let is_cropped = before.is_cropped_by(grid);
        // A held arrow key crops many times, and the first version has all that the others have.
        if is_cropped && saved.is_some() && !self.was_cropped.get_value() {
            self.change_store(|store| store.add_deleted(&before.to_text()));
            self.show_notice("Part of the level is cut off. The whole of it is kept under Deleted levels.");
        }
        self.was_cropped.set_value(is_cropped);

        let id = match saved {
            None => self.change_store(|store| store.add(&text)),
            Some(saved) => {
                let result = self.change_store(|store| store.save(&saved.id, &saved.text, &text));
                if result.was_in_conflict {
                    self.show_notice(
                        "Another tab has changed this level too. Both versions are under Open….",
                    );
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
        let open_id = self.open_id();
        if self
            .list
            .read_untracked()
            .iter()
            .any(|level| !level.is_stored && Some(&level.id) == open_id.as_ref())
        {
            show_link(&self.last_grid.read_value());
        } else {
            remove_link();
        }
    }

    /// Runs a function on the store, and then reads the list of levels again.
    fn change_store<T>(self, change: impl FnOnce(&mut LevelStore<BrowserStorage>) -> T) -> T {
        let result = change(&mut self.store.write_value());
        self.list.set(self.store.read_value().levels());
        result
    }

    /// The newest level that passes the test and is not deleted.
    fn find(self, test: impl Fn(&Level) -> bool) -> Option<Level> {
        self.store.read_value().levels().into_iter().find(|level| !level.is_deleted && test(level))
    }

    fn open_id(self) -> Option<String> {
        Some(self.saved.read_untracked().as_ref()?.id.clone())
    }

    fn show_notice(self, text: &str) {
        self.editor.feedback.set(Feedback::Notices(vec![text.into()]));
    }
}

fn confirm(question: &str) -> bool {
    window().confirm_with_message(question).unwrap_or(false)
}

/// Reads a file as a level, and gives the notices about it.
async fn read_level(file: &File) -> Result<(Grid, Vec<String>), String> {
    let name = file.name();
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(GridError::too_long(&name).to_string());
    }
    let (grid, mut notices) =
        Grid::read(&name, &read_game_file(file).await?).map_err(|error| error.to_string())?;
    notices.extend(grid.compile(&name, FIRST_MAP).map(|compiled| compiled.notices).unwrap_or_default());
    Ok((grid, notices))
}
