//! The library as signals, and the links that play its files.

use std::rc::Rc;

use doom_client::Link;
use doom_client::loading::ParsedFile;
use doom_client::platform::{StorageError, Task};
use doom_client::saves::FileLinks;
use doom_content::files::Card;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::files::file_reader;
use crate::intake::{Intake, make_card};
use crate::library::store as library;
use crate::link::{library_files, play_link};

pub struct Entry {
    pub name: String,
    pub card: Card,
    /// The files that its demos were brought for.
    pub demo_files: Option<FileLinks>,
}

/// What of a file is to be played.
#[derive(Clone)]
pub enum Goal {
    Whole,
    Map(String),
    Demo(String),
}

#[derive(Clone, Copy)]
pub struct Shelf {
    /// `None` until they have been read.
    pub entries: RwSignal<Option<Vec<Entry>>>,
    pub order: RwSignal<Vec<String>>,
    /// The names of the files that can be put back.
    pub removed: RwSignal<Vec<String>>,
    /// Whether a file has been removed since the page was opened.
    pub has_removed: RwSignal<bool>,
    /// As a link gives it. Empty for the usual one.
    pub skill: RwSignal<String>,
    intake: Intake,
}

impl Shelf {
    /// Reads the library, now and whenever files are added or removed.
    pub fn open(intake: Intake) -> Self {
        let shelf = Self {
            entries: RwSignal::default(),
            order: RwSignal::default(),
            removed: RwSignal::default(),
            has_removed: RwSignal::default(),
            skill: RwSignal::default(),
            intake,
        };
        Effect::new(move |_: Option<Task>| {
            intake.changes.track();
            doom_browser::spawn(async move {
                shelf.read().await;
                if renew_cards().await {
                    shelf.read().await;
                }
            })
        });
        shelf
    }

    async fn read(self) {
        let mut entries = Vec::new();
        for name in library::names().await {
            let stand_in = |problem| Card { is_layer: true, notices: vec![problem], ..Card::default() };
            let card = library::card(&name).await.unwrap_or_else(stand_in);
            let demo_files = if card.demos.is_empty() { None } else { library::demo_files(&name).await };
            entries.push(Entry { name, card, demo_files });
        }
        self.order.try_set(library::load_order().await.0);
        self.removed.try_set(library::removed_names().await);
        self.entries.try_set(Some(entries));
    }

    pub fn is_loaded(self, name: &str) -> bool {
        self.order.read().iter().any(|other| other == name)
    }

    pub fn toggle(self, name: &str) {
        let (name, is_wanted) = (name.to_owned(), !untrack(|| self.is_loaded(name)));
        self.reorder(move |order| {
            order.retain(|other| *other != name);
            order.extend(is_wanted.then(|| name.clone()));
        });
    }

    /// Swaps a file with its neighbour in the load order.
    pub fn shift(self, name: &str, step: isize) {
        let shown = self.order.get_untracked();
        let place = shown.iter().position(|other| other == name);
        let Some(neighbour) = place.and_then(|place| shown.get(place.checked_add_signed(step)?)) else {
            return;
        };
        let pair = [name.to_owned(), neighbour.clone()];
        self.reorder(move |order| {
            if let [Some(a), Some(b)] =
                pair.each_ref().map(|name| order.iter().position(|other| other == name))
            {
                order.swap(a, b);
            }
        });
    }

    fn reorder(self, change: impl Fn(&mut Vec<String>) + Clone + 'static) {
        self.order.update(&change);
        spawn_local(library::change_load_order(change));
    }

    pub fn remove(self, name: String) {
        self.has_removed.set(true);
        self.change_file(name, "removed", async |name| {
            library::remove(name).await;
            Ok(())
        });
    }

    pub fn put_back(self, name: String) {
        self.change_file(name, "put back", library::put_back);
    }

    pub fn delete(self, name: String) {
        self.change_file(name, "deleted", library::delete);
    }

    /// Has a file's demos play on the load order from now on.
    pub fn use_order_for_demos(self, name: String) {
        let files = library_files(self.order.read_untracked().iter().map(String::as_str));
        self.change_file(name, "changed", async move |name| {
            library::set_demo_files(name, &files).await;
            Ok(())
        });
    }

    fn change_file(
        self,
        name: String,
        done: &'static str,
        work: impl AsyncFnOnce(&str) -> Result<(), StorageError> + 'static,
    ) {
        spawn_local(async move {
            if let Err(cause) = work(&name).await {
                self.intake.complaints.set(vec![format!("{name}: cannot be {done}, because {cause}")]);
            }
            self.intake.changes.notify();
        });
    }

    pub fn link_to_all(self) -> String {
        let files = library_files(self.order.read().iter().map(String::as_str));
        play_link(&Link { files, skill: self.skill.read().parse().ok(), ..Link::default() })
    }

    pub fn link_to(self, name: &str, goal: &Goal) -> String {
        let (files, map) = self.files_for(name, goal);
        let demo = if let Goal::Demo(demo) = goal { Some(demo.clone()) } else { None };
        play_link(&Link {
            files,
            map: Some(map),
            demo,
            skill: self.skill.read().parse().ok(),
            ..Link::default()
        })
    }

    /// Such as `Freedoom, castle.zip`: the WADs and patches that a demo plays on.
    pub fn names_for_demo(self, name: &str, goal: &Goal) -> String {
        let (files, entries) = (self.files_for(name, goal).0, self.entries.read_untracked());
        let mut has_iwad = !files.iwad.is_empty();
        let mut names = Vec::new();
        for name in files.urls().map(|url| file_reader().name_of(url)) {
            let card = entries.iter().flatten().find(|entry| entry.name == name).map(|entry| &entry.card);
            has_iwad |= card.is_some_and(|card| card.has_iwad);
            if card.is_none_or(|card| card.is_layer) {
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
    fn files_for(self, name: &str, goal: &Goal) -> (FileLinks, String) {
        let (entries, order) = (self.entries.read_untracked(), self.order.read());
        let card =
            |name: &str| entries.iter().flatten().find(|entry| entry.name == name).map(|entry| &entry.card);
        let Some(Entry { card: own, demo_files, .. }) =
            entries.iter().flatten().find(|entry| entry.name == name)
        else {
            return Default::default();
        };
        if let (Goal::Demo(_), Some(mut files)) = (goal, demo_files.clone()) {
            if !files.urls().any(|url| library::name_in(url) == Some(name)) {
                files.add_wad(library::url_of(name));
            }
            return (files, String::new());
        }
        let place = order.iter().position(|other| other == name);
        let (map, demo) = match goal {
            // Alone, a file starts on its first map anyway, and the player can still choose among its WADs.
            Goal::Whole if own.has_iwad || place.is_none() || order.len() == 1 => ("", ""),
            Goal::Whole => (own.maps.first().map_or("", |map| &map.name), ""),
            Goal::Map(map) => (map.as_str(), ""),
            Goal::Demo(demo) => ("", demo.as_str()),
        };
        let goes_along = |index: usize, other: &Card| {
            let lies_above = own.has_iwad || place.is_some_and(|place| index > place);
            let hides = other.has_map(map) || other.demos.iter().any(|other| other.name == demo);
            match other.has_iwad {
                true => !own.has_iwad,
                false => (place.is_some() || !own.is_layer) && !(lies_above && hides),
            }
        };
        let is_kept = |(index, other): &(usize, &String)| {
            *other == name || card(other).is_some_and(|card| goes_along(*index, card))
        };
        let kept = order.iter().enumerate().filter(is_kept).map(|(_, name)| name.as_str());
        (library_files(kept.chain(place.is_none().then_some(name))), map.into())
    }
}

/// Makes the cards of earlier releases again. Returns whether there were any. One that cannot be made now stays.
async fn renew_cards() -> bool {
    let mut has_renewed = false;
    for name in library::names().await {
        if library::has_old_card(&name).await
            && let Ok(bytes) = library::read(&name).await
            && let Ok(file) = ParsedFile::new(name.clone(), bytes)
            && let Ok(mut card) = make_card(&Rc::new(file)).await
        {
            library::describe_anew(&name, &mut card).await;
            has_renewed = true;
        }
    }
    has_renewed
}
