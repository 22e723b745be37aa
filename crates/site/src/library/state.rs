//! The library as signals, and the links that play its files.

use std::rc::Rc;

use doom_client::Link;
use doom_client::loading::ParsedFile;
use doom_client::platform::{StorageError, Task};
use doom_client::saves::FileLinks;
use doom_content::files::Card;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::progress::AllProgress;
use crate::files::file_reader;
use crate::import::{Imports, make_card};
use crate::library::store;
use crate::link::{library_files, play_link};

/// A file of the library, with its description.
pub struct Entry {
    pub name: String,
    pub card: Card,
    /// The files that its demos were brought for.
    pub demo_files: Option<FileLinks>,
    /// Whether the last drop has brought it.
    pub is_added: bool,
}

/// The part of a file that a link plays.
#[derive(Clone)]
pub enum PlayTarget {
    Whole,
    Map(String),
    Demo(String),
}

/// The state of the library's page, and the commands that change the library.
#[derive(Clone, Copy)]
pub struct LibraryState {
    /// The files, or `None` until they have been read.
    pub entries: RwSignal<Option<Vec<Entry>>>,
    /// The saves and scores, which are read with the files.
    pub progress: RwSignal<AllProgress>,
    /// The names of the files in the load order.
    pub order: RwSignal<Vec<String>>,
    /// The names of the files that can be put back.
    pub removed: RwSignal<Vec<String>>,
    /// Whether a file has been removed since the page was opened.
    pub has_removed: RwSignal<bool>,
    /// The chosen skill, as a link gives it. It is empty for the default.
    pub skill: RwSignal<String>,
    imports: Imports,
}

impl LibraryState {
    /// Reads the library, now and whenever files are added or removed.
    pub fn open(imports: Imports) -> Self {
        let library = Self {
            entries: RwSignal::default(),
            progress: RwSignal::default(),
            order: RwSignal::default(),
            removed: RwSignal::default(),
            has_removed: RwSignal::default(),
            skill: RwSignal::default(),
            imports,
        };
        Effect::new(move |_: Option<Task>| {
            imports.changes.track();
            doom_browser::spawn(async move {
                library.read().await;
                if renew_cards().await {
                    library.read().await;
                }
            })
        });
        library
    }

    async fn read(self) {
        let mut entries = Vec::new();
        for name in store::names().await {
            let placeholder =
                |problem| Card { has_wad_or_patch: true, notices: vec![problem], ..Card::default() };
            let card = store::card(&name).await.unwrap_or_else(placeholder);
            let demo_files = if card.demos.is_empty() { None } else { store::demo_files(&name).await };
            let is_added = self.imports.added.read_untracked().contains(&name);
            entries.push(Entry { name, card, demo_files, is_added });
        }
        let order = store::load_order().await.0;
        let removed = store::removed_names().await;
        let progress = AllProgress::read().await;
        // All at once, so that the page does not move after a new card has been scrolled to.
        self.imports.added.set(Vec::new());
        self.order.try_set(order);
        self.removed.try_set(removed);
        self.progress.try_set(progress);
        self.entries.try_set(Some(entries));
    }

    /// Whether a file is in the load order.
    pub fn is_in_load_order(self, name: &str) -> bool {
        self.order.read().iter().any(|other| other == name)
    }

    /// Adds a file to the end of the load order, or takes it out.
    pub fn toggle(self, name: &str) {
        let is_wanted = !untrack(|| self.is_in_load_order(name));
        let name = name.to_owned();
        self.reorder(move |order| {
            order.retain(|other| *other != name);
            if is_wanted {
                order.push(name.clone());
            }
        });
    }

    /// Swaps a file with its neighbour in the load order.
    pub fn shift(self, name: &str, step: isize) {
        let shown = self.order.get_untracked();
        let position = shown.iter().position(|other| other == name);
        let Some(neighbour) = position.and_then(|position| shown.get(position.checked_add_signed(step)?))
        else {
            return;
        };
        let pair = [name.to_owned(), neighbour.clone()];
        self.reorder(move |order| {
            let index_of = |name: &String| order.iter().position(|other| other == name);
            if let (Some(a), Some(b)) = (index_of(&pair[0]), index_of(&pair[1])) {
                order.swap(a, b);
            }
        });
    }

    /// Changes the load order on the page at once, and then in storage.
    fn reorder(self, change: impl Fn(&mut Vec<String>) + Clone + 'static) {
        self.order.update(&change);
        spawn_local(store::change_load_order(change));
    }

    /// Moves a file to the removed ones.
    pub fn remove(self, name: String) {
        self.has_removed.set(true);
        self.change_file(name, "removed", async |name| {
            store::remove(name).await;
            Ok(())
        });
    }

    /// Brings a removed file back.
    pub fn restore(self, name: String) {
        self.change_file(name, "put back", store::restore);
    }

    /// Deletes a file for good.
    pub fn delete(self, name: String) {
        self.change_file(name, "deleted", store::delete);
    }

    /// Has a file's demos play on the load order from now on.
    pub fn use_order_for_demos(self, name: String) {
        let files = library_files(self.order.read_untracked().iter().map(String::as_str));
        self.change_file(name, "changed", async move |name| {
            store::set_demo_files(name, &files).await;
            Ok(())
        });
    }

    /// Runs a change in the background, and reads the library again. `done` completes the message "cannot be ...".
    fn change_file(
        self,
        name: String,
        done: &'static str,
        work: impl AsyncFnOnce(&str) -> Result<(), StorageError> + 'static,
    ) {
        spawn_local(async move {
            if let Err(cause) = work(&name).await {
                self.imports.errors.set(vec![format!("{name}: cannot be {done}, because {cause}")]);
            }
            self.imports.changes.notify();
        });
    }

    /// The address that plays the load order.
    pub fn link_to_all(self) -> String {
        let files = library_files(self.order.read().iter().map(String::as_str));
        play_link(&Link { files, skill: self.skill.read().parse().ok(), ..Link::default() })
    }

    /// The address that plays a file, or a map or a demo of it.
    pub fn link_to(self, name: &str, target: &PlayTarget) -> String {
        let (files, map) = self.files_for(name, target);
        let demo = if let PlayTarget::Demo(demo) = target { Some(demo.clone()) } else { None };
        play_link(&Link {
            files,
            map: Some(map),
            demo,
            skill: self.skill.read().parse().ok(),
            ..Link::default()
        })
    }

    /// The names of the WADs and patches that a demo plays on, such as `Freedoom, castle.zip`.
    pub fn names_for_demo(self, name: &str, target: &PlayTarget) -> String {
        let files = self.files_for(name, target).0;
        let entries = self.entries.read_untracked();
        let mut has_iwad = !files.iwad.is_empty();
        let mut names = Vec::new();
        for name in files.urls().map(|url| file_reader().name_of(url)) {
            let card = entries.iter().flatten().find(|entry| entry.name == name).map(|entry| &entry.card);
            has_iwad |= card.is_some_and(|card| card.has_iwad);
            if card.is_none_or(|card| card.has_wad_or_patch) {
                names.push(name);
            }
        }
        if !has_iwad {
            names.insert(0, "Freedoom".into());
        }
        names.join(", ")
    }

    /// The files to play, and the map to start on. A demo is played on the files that it was brought for.
    /// A file of the load order is played with the others, less those that would hide what is asked for.
    /// Any other file is played alone, on the load order's IWAD.
    fn files_for(self, name: &str, target: &PlayTarget) -> (FileLinks, String) {
        let entries = self.entries.read_untracked();
        let order = self.order.read();
        let card =
            |name: &str| entries.iter().flatten().find(|entry| entry.name == name).map(|entry| &entry.card);
        let Some(Entry { card: own, demo_files, .. }) =
            entries.iter().flatten().find(|entry| entry.name == name)
        else {
            return Default::default();
        };
        if let (PlayTarget::Demo(_), Some(mut files)) = (target, demo_files.clone()) {
            if !files.urls().any(|url| store::name_in(url) == Some(name)) {
                files.add_wad(store::url_of(name));
            }
            return (files, String::new());
        }
        let position = order.iter().position(|other| other == name);
        let (map, demo) = match target {
            // Alone, a file starts on its first map anyway, and the player can still choose among its WADs.
            PlayTarget::Whole if own.has_iwad || position.is_none() || order.len() == 1 => ("", ""),
            PlayTarget::Whole => (own.maps.first().map_or("", |map| &map.name), ""),
            PlayTarget::Map(map) => (map.as_str(), ""),
            PlayTarget::Demo(demo) => ("", demo.as_str()),
        };
        let is_played_too = |index: usize, other: &Card| {
            let lies_above = own.has_iwad || position.is_some_and(|position| index > position);
            let hides = other.has_map(map) || other.demos.iter().any(|other| other.name == demo);
            if other.has_iwad {
                !own.has_iwad
            } else {
                (position.is_some() || !own.has_wad_or_patch) && !(lies_above && hides)
            }
        };
        let is_kept = |(index, other): &(usize, &String)| {
            *other == name || card(other).is_some_and(|card| is_played_too(*index, card))
        };
        let mut names: Vec<_> =
            order.iter().enumerate().filter(is_kept).map(|(_, name)| name.as_str()).collect();
        if position.is_none() {
            names.push(name);
        }
        (library_files(names), map.into())
    }
}

/// Makes the cards of earlier releases again. Returns whether there were any. One that cannot be made now stays.
async fn renew_cards() -> bool {
    let mut has_renewed = false;
    for name in store::names().await {
        if store::has_old_card(&name).await
            && let Ok(bytes) = store::read(&name).await
            && let Ok(file) = ParsedFile::new(name.clone(), bytes)
            && let Ok(mut card) = make_card(&Rc::new(file)).await
        {
            store::set_new_card(&name, &mut card).await;
            has_renewed = true;
        }
    }
    has_renewed
}
