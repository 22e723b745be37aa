//! What the panel and the host ask of the game loop.

use doom_scene::View;
use leptos::prelude::*;

use super::{Files, Order, Runtime};
use crate::api::{GameState, Start};
use crate::browser::{focus, prefers_reduced_motion};
use crate::signals::Command;
use crate::signals::rows::SetIfChanged;

impl Runtime {
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Start { iwad, pwads, start } => {
                let files = Files { choices: self.bookmark.choices(), ..Files::at_urls(iwad, pwads) };
                self.load(Some(Order { files, start }));
            }
            Command::StartMap(map) => self.load(self.order.clone().map(|Order { files, start }| {
                let Start { grid, skill, no_monsters, .. } = start;
                Order { files, start: Start { grid, map: Some(map), skill, no_monsters, ..Start::default() } }
            })),
            Command::Retry => {
                focus(&self.elements.root);
                match &self.running {
                    Some(running) => running.painter.stock.downloads.forget_failure(),
                    None => self.load_again(),
                }
            }
            Command::Reload if self.bookmark.is_whole_page() => _ = window().location().reload(),
            Command::Reload => {
                focus(&self.elements.root);
                self.loader.forget_files();
                self.load_again();
            }
            Command::ChooseWad(name) => {
                if self.loader.choose(name.clone()) {
                    _ = self.bookmark.note_choice(&name);
                    focus(&self.elements.root);
                }
            }
            Command::SyncSettings => self.sync_settings(),
            Command::Hold(is_held) => self.is_held = is_held,
            Command::Mute(is_muted) => self.signals.is_muted.set(is_muted),
            Command::SetView(view) => self.set_view(view),
            Command::Resume => {
                self.signals.menu.close();
                self.is_interrupted = false;
                focus(&self.elements.root);
            }
            Command::Nudge(nudge) => self.nudge += nudge,
            Command::FitMap => self.director.fit_map(),
            Command::CentreOnPlayer => self.centre_on_player(),
            Command::Choose(choice) => self.follow_choice(choice),
            Command::Touch(touch) => self.feel(touch),
            Command::Cue(cue) => self.follow_cue(cue),
        }
    }

    pub(super) fn set_view(&mut self, view: View) {
        self.director.reduces_motion = prefers_reduced_motion();
        self.director.set_view(view);
        self.signals.view.set_if_changed(view);
    }

    pub(super) fn centre_on_player(&mut self) {
        let player = self.signals.player.get_untracked();
        self.director.centre_on([player.x, player.y, player.z].into());
    }

    /// Starts another game.
    pub(super) fn load(&mut self, order: Option<Order>) {
        let Some(order) = order else { return };
        self.leave_game();
        self.bookmark.release();
        self.is_interrupted = false;
        let is_redrawn = self.redraw_grid(&order);
        self.order = Some(order);
        if !is_redrawn {
            self.load_again();
        }
    }

    /// Loads what was last asked for, and takes up the bookmarked game if there is one.
    fn load_again(&mut self) {
        let Some(order) = self.order.clone() else { return };
        self.leave_game();
        self.is_interrupted = false;
        self.running = None;
        self.front.clear(self.signals);
        self.signals.clear_level();
        self.signals.state.set(GameState::Loading);
        self.loader.start(order, self.signals.screen);
    }
}
