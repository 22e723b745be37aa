//! What the panel and the host ask of the game loop.

use leptos::prelude::*;

use super::{Files, Order, Runtime};
use crate::browser::{focus, prefers_reduced_motion};
use crate::scene::View;
use crate::ui::api::{GameState, Start};
use crate::ui::display::Command;
use crate::ui::rows::SetIfChanged;

impl Runtime {
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Start { iwad, pwads, start } => {
                self.load(Some(Order { files: Files::at_urls(iwad, pwads), start }))
            }
            Command::StartMap(map) => self.load(self.order.clone().map(|Order { files, start }| {
                let Start { grid, skill, no_monsters, .. } = start;
                Order { files, start: Start { grid, map: Some(map), skill, no_monsters, ..Start::default() } }
            })),
            Command::Retry => match &self.running {
                Some(running) => {
                    running.painter.stock.downloads.forget_failure();
                    focus(&self.elements.root);
                }
                None => self.load(self.order.clone()),
            },
            Command::Hold(is_held) => self.is_held = is_held,
            Command::Mute(is_muted) => self.display.is_muted.set(is_muted),
            Command::SetView(view) => self.set_view(view),
            Command::Resume => {
                self.display.menu.close();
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
        self.display.view.set_if_changed(view);
    }

    pub(super) fn centre_on_player(&mut self) {
        let player = self.display.player.get_untracked();
        self.director.centre_on([player.x, player.y, player.z].into());
    }

    pub(super) fn load(&mut self, order: Option<Order>) {
        let Some(order) = order else { return };
        self.is_interrupted = false;
        if self.redraw_grid(&order) {
            return self.order = Some(order);
        }
        self.running = None;
        self.front.clear(self.display);
        self.display.clear_level();
        self.display.state.set(GameState::Loading);
        self.loader.start(order.clone(), self.display.screen);
        self.order = Some(order);
    }
}
