//! The library as signals, and the links that play its files.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::intake::Intake;
use crate::app::link::play_link;
use crate::browser::{Task, library};
use crate::files::{Card, LoadOrder};

pub struct Entry {
    pub name: String,
    pub card: Card,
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
            skill: RwSignal::default(),
            intake,
        };
        Effect::new(move |_: Option<Task>| {
            intake.changes.track();
            Task::spawn(shelf.read())
        });
        shelf
    }

    async fn read(self) {
        let mut entries = Vec::new();
        for name in library::names().await {
            let stand_in = |problem| Card { is_layer: true, notices: vec![problem], ..Card::default() };
            entries.push(Entry { card: library::card(&name).await.unwrap_or_else(stand_in), name });
        }
        self.order.try_set(library::load_order().await.0);
        self.entries.try_set(Some(entries));
    }

    pub fn is_loaded(self, name: &str) -> bool {
        self.order.read().iter().any(|other| other == name)
    }

    pub fn toggle(self, name: &str) {
        self.reorder(name, &|order, place| match place {
            Some(place) => _ = order.remove(place),
            None => order.push(name.into()),
        });
    }

    pub fn shift(self, name: &str, step: isize) {
        self.reorder(name, &|order, place| {
            if let Some(place) = place {
                let other = place.saturating_add_signed(step).min(order.len() - 1);
                order.swap(place, other);
            }
        });
    }

    /// `change` gets the order, and the file's place in it.
    fn reorder(self, name: &str, change: &dyn Fn(&mut Vec<String>, Option<usize>)) {
        let mut order = self.order.get_untracked();
        let place = order.iter().position(|other| other == name);
        change(&mut order, place);
        self.order.set(order.clone());
        spawn_local(async { library::set_load_order(&LoadOrder(order)).await });
    }

    pub fn remove(self, name: String) {
        spawn_local(async move {
            if let Err(cause) = library::remove(&name).await {
                self.intake.complaints.set(vec![format!("{name}: cannot be removed, because {cause}")]);
            }
            self.intake.changes.notify();
        });
    }

    pub fn link_to_all(self) -> String {
        let wads: Vec<String> = self.order.read().iter().map(|name| library::url_of(name)).collect();
        play_link(&wads, &[("skill", &self.skill.read())])
    }

    /// A file of the load order is played with the others, less those that would hide what is asked for.
    /// So is a demo. Any other file is played alone, on the load order's IWAD.
    pub fn link_to(self, name: &str, goal: &Goal) -> String {
        let (entries, order) = (self.entries.read_untracked(), self.order.read());
        let card =
            |name: &str| entries.iter().flatten().find(|entry| entry.name == name).map(|entry| &entry.card);
        let Some(own) = card(name) else { return String::new() };
        let place = order.iter().position(|other| other == name);
        let (map, demo) = match goal {
            Goal::Whole => (own.maps.first().filter(|_| !own.has_iwad).map_or("", |map| &map.name), ""),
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
        let wads: Vec<String> = kept.chain(place.is_none().then_some(name)).map(library::url_of).collect();
        play_link(&wads, &[("map", map), ("demo", demo), ("skill", &self.skill.read())])
    }
}
