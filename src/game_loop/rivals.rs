//! Choosing among the WADs of a zip that cannot be played together.

use std::cell::RefCell;

use doom_content::files::{FileSet, Rivals};
use doom_engine::map::MapName;
use futures::channel::oneshot;
use leptos::prelude::*;

use crate::components::screens::Screen;

/// Puts the question to the player, while the files wait.
#[derive(Default)]
pub struct Chooser {
    answer: RefCell<Option<oneshot::Sender<String>>>,
}

impl Chooser {
    /// Returns whether there was a question.
    pub fn answer(&self, name: String) -> bool {
        self.answer.take().is_some_and(|answer| answer.send(name).is_ok())
    }

    async fn ask(&self, rivals: &Rivals, screen: RwSignal<Screen>) -> Option<String> {
        let (sender, receiver) = oneshot::channel();
        self.answer.replace(Some(sender));
        screen.set(Screen::Choose(rivals.clone()));
        let answer = receiver.await.ok();
        screen.set(Screen::default());
        answer
    }
}

/// Who to ask, and where the question shows.
pub type Asking<'a> = Option<(&'a Chooser, RwSignal<Screen>)>;

/// Leaves one WAD of each group of rivals: the one in `chosen`, the only one with `map`, or the player's choice.
/// With nobody to ask, it is the first. Returns the choices.
pub async fn settle_rivals(
    set: &mut FileSet,
    chosen: &[String],
    map: Option<MapName>,
    asking: Asking<'_>,
) -> Vec<String> {
    let mut choices = Vec::new();
    for rivals in set.rivals() {
        let mut names = rivals.options.iter().map(|option| &option.name).chain([&rivals.zip]);
        let mut choice =
            names.find(|name| chosen.contains(name)).cloned().or_else(|| only_with(&rivals, map?));
        if let (None, Some((chooser, screen))) = (&choice, asking) {
            choice = chooser.ask(&rivals, screen).await;
        }
        let choice = choice.unwrap_or_else(|| rivals.options[0].name.clone());
        set.choose(&choice);
        choices.push(choice);
    }
    choices
}

fn only_with(rivals: &Rivals, map: MapName) -> Option<String> {
    let mut having = rivals.options.iter().filter(|option| option.maps.contains(&map.to_string()));
    match (having.next(), having.next()) {
        (Some(only), None) => Some(only.name.clone()),
        _ => None,
    }
}
