//! The settings in `localStorage`, which every tab shares.

use doom_client::controls::Settings;
use leptos::prelude::*;
use web_sys::StorageEvent;

use crate::browser::{Listener, recall, remember};
use crate::game_loop::Runtime;
use crate::signals::rows::SetIfChanged;
use crate::signals::{Command, GameSignals};

pub struct StoredSettings {
    key: String,
    /// The settings as this game last knew them to be stored.
    known: Settings,
    _other_tabs: Listener,
}

impl StoredSettings {
    pub fn new(storage: &str, signals: GameSignals) -> Self {
        let key = format!("{storage}/settings");
        let known = Settings::parse(&recall(&key).unwrap_or_default());
        signals.settings.set(known.clone());
        let watched = Some(key.clone());
        let follow = move |event: StorageEvent| {
            if event.key() == watched {
                signals.send(Command::SyncSettings);
            }
        };
        Self { key, known, _other_tabs: Listener::new(&window(), "storage", follow) }
    }
}

impl Runtime {
    /// Stores what the player has changed here, and takes over what was changed elsewhere.
    pub(in crate::game_loop) fn sync_settings(&mut self) {
        let (StoredSettings { key, known, .. }, signals) = (&mut self.front.settings, self.signals);
        let (own, stored) = (signals.settings.get_untracked(), recall(key).unwrap_or_default());
        let merged = own.merge_into(&stored, known);
        if own == *known || remember(key, &merged) {
            *known = Settings::parse(&merged);
        } else {
            *known = Settings::parse(&stored);
            signals
                .notify(["The browser cannot store the settings, so they last only for this visit.".into()]);
        }
        signals.settings.set_if_changed(Settings::parse(&merged));
        self.apply_settings();
    }

    pub(in crate::game_loop) fn apply_settings(&mut self) {
        self.devices.set_bindings(self.signals.settings.read_untracked().bindings.clone());
        self.elements.fit_lens(self.signals);
    }
}
