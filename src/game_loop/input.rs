//! What keys, the pointer and fingers do.

use doom_client::controls::{Action, neighbouring_weapon};
use doom_engine::game::Phase;
use doom_scene::View;
use leptos::prelude::*;

use super::Runtime;
use crate::browser::{Input, PointerRole, focus};
use crate::components::overlay::Touch;
use crate::components::theatre::Cue;
use crate::signals::rows::SetIfChanged;

impl Runtime {
    pub(super) fn take_input(&mut self, seconds: f32) {
        for input in self.devices.take_inputs() {
            self.hear(input);
        }
        self.take_gamepad(seconds);
        self.nudge += self.hands.nudge(seconds);
        self.devices.set_pointer_role(self.pointer_role());
    }

    fn pointer_role(&self) -> PointerRole {
        let is_steered = self.own_game().is_some() && !self.signals.menu.is_open();
        let (view, is_inspecting) = (self.director.view(), self.signals.inspection.read_untracked().is_open);
        let (has_map, is_locked) =
            (self.front.automap.is_open, self.signals.is_pointer_locked.get_untracked());
        let (zooms, drags) = (has_map || view != View::First, has_map || view == View::Spectator);
        PointerRole {
            // The automap leaves a locked pointer locked, and a free one free to drag it.
            aims: is_steered && view != View::Spectator && !is_inspecting && (is_locked || !has_map),
            zooms: zooms && !self.signals.menu.is_open(),
            drags,
            turns: is_steered && !drags,
            wheel_presses: is_steered && !zooms && (is_locked || !self.front.is_embedded),
        }
    }

    pub(super) fn has_free_camera(&self) -> bool {
        match self.front.automap.is_open {
            true => !self.front.automap.frame.follows_player,
            false => self.director.view() == View::Spectator,
        }
    }

    pub(super) fn hear(&mut self, input: Input) {
        match input {
            Input::Pressed(key) => {
                let action = self.devices.bindings().action(&key, self.has_free_camera());
                if let Some(action) = action {
                    self.signals.overlay.uses_touch.set_if_changed(false);
                    self.press(key, action);
                }
            }
            Input::Typed(character, key) => {
                if self.signals.menu.is_open() || !self.type_character(character) {
                    self.hear(Input::Pressed(key));
                }
            }
            Input::Released(key) => self.hands.release(&key),
            Input::MouseMoved(pixels) if !self.is_paused() => {
                self.hands.move_mouse(pixels * self.signals.settings.read_untracked().mouse_speed());
            }
            Input::MouseMoved(_) => {}
            Input::Nudged(nudge) => self.nudge += nudge,
            Input::Clicked => {
                let is_between_levels =
                    self.own_game().is_some_and(|game| !matches!(game.phase(), Phase::Level));
                if !std::mem::take(&mut self.is_interrupted) && is_between_levels {
                    self.feel(Touch::Tap(Action::Use));
                }
            }
            Input::Fingered(is_finger) => self.signals.overlay.uses_touch.set_if_changed(is_finger),
            Input::PointerLocked(is_locked) => {
                // It is no interruption when the game itself lets the pointer go, for a free camera or the menu.
                if !is_locked && self.pointer_role().aims {
                    self.hands.release_all();
                    self.is_interrupted = true;
                }
                self.signals.is_pointer_locked.set(is_locked);
            }
            Input::FocusLost => {
                self.hands.release_all();
                self.is_interrupted |= self.host.pause_on_blur.get_untracked();
            }
        }
    }

    pub(super) fn feel(&mut self, touch: Touch) {
        let key = |action: Action| format!("Touch {}", action.name());
        match touch {
            Touch::Press(action) => {
                focus(&self.elements.root);
                self.press(key(action), action);
            }
            Touch::Release(action) => self.hands.release(&key(action)),
            Touch::Tap(action) => {
                [Touch::Press, Touch::Release].into_iter().for_each(|touch| self.feel(touch(action)))
            }
            Touch::Stick(_) if self.signals.menu.is_open() => {}
            Touch::Stick(stick) => {
                focus(&self.elements.root);
                (self.hands.sticks[1], self.is_interrupted) = (stick, false);
            }
        }
    }

    fn press(&mut self, key: String, action: Action) {
        if self.take_shortcut(action) {
            return;
        }
        if action == Action::Pause && self.is_in_theatre() {
            return self.follow_cue(Cue::PlayOrPause);
        }
        self.is_interrupted = action == Action::Pause && !self.is_interrupted;
        match action {
            _ if self.work_automap(action) => {}
            Action::Pause => {}
            Action::NextView => self.set_view(self.director.view().next()),
            Action::FitMap => self.director.fit_map(),
            Action::CentreOnPlayer => self.centre_on_player(),
            Action::NextWeapon | Action::PreviousWeapon => {
                let is_forwards = action == Action::NextWeapon;
                self.hands.weapon = self
                    .own_game()
                    .and_then(|game| neighbouring_weapon(game.player(), game.assets().edition, is_forwards));
            }
            _ => self.hands.press(key, action),
        }
    }
}
