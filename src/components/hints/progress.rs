use doom_browser::{Listener, is_within};
use doom_client::GameState;
use doom_scene::View;
use enum_map::EnumMap;
use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::{Hint, camera_hint};
use crate::components::root_listeners::listen_to_root;
use crate::signals::GameSignals;

/// What the player has shown that he knows, since the game was mounted.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    has_clicked: RwSignal<bool>,
    /// The hints that he has followed, or has had time to read.
    read: RwSignal<EnumMap<Hint, bool>>,
}

impl Progress {
    /// Starts to watch the game that `element` is in.
    pub fn watch(element: NodeRef<html::Div>) -> Self {
        let signals = GameSignals::expect();
        let progress = Self::default();
        let is_in_level = move || {
            matches!(signals.state.get_untracked(), GameState::Playing | GameState::Paused)
                && !signals.menu.is_open()
        };
        let note_key = move |event: KeyboardEvent| {
            let is_bound = signals.settings.read_untracked().bindings.is_bound(&event.code());
            if is_bound && event.key() != "Tab" && is_in_level() {
                progress.note_read(Hint::Keys);
            }
        };
        let note_pointer = move |event: Event| {
            if !is_in_level() || !is_within(&event, ".doom-picture, .doom-touch") {
                return;
            }
            progress.has_clicked.set(true);
            if signals.view.get_untracked() == View::Spectator && is_within(&event, ".doom-picture") {
                progress.note_read(untrack(|| camera_hint(signals)));
            }
        };
        listen_to_root(element, move |root| {
            // The menu's last key has closed it by the time that the event comes up again.
            vec![
                Listener::capturing(root, "keydown", note_key),
                Listener::new(root, "pointerdown", note_pointer),
            ]
        });
        progress.watch_for_steps(signals);
        progress
    }

    pub fn has_clicked(self) -> bool {
        self.has_clicked.get()
    }

    pub(super) fn has_read(self, hint: Hint) -> bool {
        self.read.read()[hint]
    }

    pub(super) fn note_read(self, hint: Hint) {
        self.read.maybe_update(|read| !std::mem::replace(&mut read[hint], true));
    }

    /// A player who walks knows his controls, whichever device they are on.
    fn watch_for_steps(self, signals: GameSignals) {
        Effect::new(move |before: Option<Option<[f32; 2]>>| {
            let is_playing = signals.state.get() == GameState::Playing && signals.playback.read().is_none();
            if !is_playing || self.has_read(Hint::Keys) {
                return None;
            }
            let player = signals.player.get();
            let place = [player.x, player.y];
            if before.flatten().is_some_and(|before| before != place) {
                self.note_read(Hint::Keys);
            }
            Some(place)
        });
    }
}
