//! What keys and the pointer do.

use leptos::prelude::*;

use super::Runtime;
use crate::browser::{Input, PointerRole};
use crate::controls::Action;
use crate::scene::View;
use crate::ui::theatre::Cue;

impl Runtime {
    pub(super) fn take_input(&mut self, seconds: f32) {
        for input in self.devices.take_inputs() {
            self.hear(input);
        }
        self.nudge += self.hands.nudge(seconds);
        self.devices.set_pointer_role(self.pointer_role());
    }

    fn pointer_role(&self) -> PointerRole {
        let is_steered = self.running.as_ref().is_some_and(|running| !running.session.is_demo());
        let (view, is_inspecting) = (self.director.view(), self.display.inspection.read_untracked().is_open);
        PointerRole {
            aims: is_steered && view != View::Spectator && !is_inspecting,
            zooms: view != View::First,
            drags: view == View::Spectator,
        }
    }

    fn hear(&mut self, input: Input) {
        match input {
            Input::Pressed(key) => {
                let action = self.devices.bindings().action(&key, self.director.view() == View::Spectator);
                action.into_iter().for_each(|action| self.press(key.clone(), action));
            }
            Input::Released(key) => self.hands.release(&key),
            Input::MouseMoved(pixels) if !self.is_paused() => self.hands.move_mouse(pixels),
            Input::MouseMoved(_) => {}
            Input::Nudged(nudge) => self.nudge += nudge,
            Input::Clicked => self.is_interrupted = false,
            Input::PointerLocked(is_locked) => {
                self.display.is_pointer_locked.set(is_locked);
                // It is no interruption when the game itself lets the pointer go, for a free camera.
                if !is_locked && self.pointer_role().aims {
                    self.hands.release_all();
                    self.is_interrupted = true;
                }
            }
            Input::FocusLost => {
                self.hands.release_all();
                self.is_interrupted |= self.host.pause_on_blur.get_untracked();
            }
        }
    }

    fn press(&mut self, key: String, action: Action) {
        if action == Action::Pause && self.is_in_theatre() {
            return self.follow_cue(Cue::PlayOrPause);
        }
        self.is_interrupted = action == Action::Pause && !self.is_interrupted;
        match action {
            Action::Pause => {}
            Action::NextView => self.set_view(self.director.view().next()),
            Action::FitMap => self.director.fit_map(),
            Action::CentreOnPlayer => self.centre_on_player(),
            _ => self.hands.press(key, action),
        }
    }
}
