//! The settings in `localStorage`, which every tab shares.

use leptos::prelude::*;
use web_sys::StorageEvent;

use crate::browser::{Listener, recall, remember};
use crate::controls::Settings;
use crate::ui::display::{Command, Display};
use crate::ui::rows::SetIfChanged;
use crate::ui::runtime::Runtime;

pub struct StoredSettings {
    key: String,
    /// The settings as this game last knew them to be stored.
    known: Settings,
    _other_tabs: Listener,
}

impl StoredSettings {
    pub fn new(storage: &str, display: Display) -> Self {
        let key = format!("{storage}/settings");
        let known = Settings::parse(&recall(&key).unwrap_or_default());
        display.settings.set(known.clone());
        let watched = Some(key.clone());
        let follow = move |event: StorageEvent| {
            if event.key() == watched {
                display.send(Command::SyncSettings);
            }
        };
        Self { key, known, _other_tabs: Listener::new(&window(), "storage", follow) }
    }
}

impl Runtime {
    /// Stores what the player has changed here, and takes over what was changed elsewhere.
    pub(in crate::ui::runtime) fn sync_settings(&mut self) {
        let (StoredSettings { key, known, .. }, display) = (&mut self.front.settings, self.display);
        let (own, stored) = (display.settings.get_untracked(), recall(key).unwrap_or_default());
        let merged = own.merge_into(&stored, known);
        if own == *known || remember(key, &merged) {
            *known = Settings::parse(&merged);
        } else {
            *known = Settings::parse(&stored);
            display
                .notify(["The browser cannot store the settings, so they last only for this visit.".into()]);
        }
        display.settings.set_if_changed(Settings::parse(&merged));
        self.apply_settings();
    }

    pub(in crate::ui::runtime) fn apply_settings(&mut self) {
        self.devices.set_bindings(self.display.settings.read_untracked().bindings.clone());
        self.elements.fit_lens(self.display);
    }
}
