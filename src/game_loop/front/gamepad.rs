//! A gamepad, in the game and in the menus.

use doom_client::controls::Stick;
use doom_scene::CameraInput;
use leptos::prelude::*;

use crate::browser::{Input, Pad};
use crate::components::menu::Step;
use crate::game_loop::Runtime;
use crate::signals::rows::SetIfChanged;

/// In the standard mapping.
const ACCEPT: u32 = 0;
const BACK: u32 = 1;
const DIRECTIONS: [(u32, Step); 4] = [(12, Step::Up), (13, Step::Down), (14, Step::Left), (15, Step::Right)];
const SECONDS_BEFORE_REPEAT: f32 = 0.45;
const SECONDS_BETWEEN_REPEATS: f32 = 0.12;
const PAN_PIXELS_PER_SECOND: f32 = 700.0;

#[derive(Default)]
pub struct PadMemory {
    buttons: u32,
    direction: Option<Step>,
    seconds_to_repeat: f32,
}

impl PadMemory {
    /// A direction that is held repeats, as a key does.
    fn step(&mut self, pad: Pad, seconds: f32) -> Option<Step> {
        let Stick(push) = pad.left;
        let tilts = [push.y, -push.y, -push.x, push.x];
        let mut held = DIRECTIONS
            .into_iter()
            .zip(tilts)
            .filter(|&((button, _), tilt)| pad.buttons >> button & 1 == 1 || tilt > 0.6);
        let direction = held.next().map(|((_, step), _)| step);
        let is_new = std::mem::replace(&mut self.direction, direction) != direction;
        self.seconds_to_repeat -= seconds;
        if !is_new && self.seconds_to_repeat > 0.0 {
            return None;
        }
        self.seconds_to_repeat = if is_new { SECONDS_BEFORE_REPEAT } else { SECONDS_BETWEEN_REPEATS };
        direction
    }
}

impl Runtime {
    /// Like the keyboard, it is heard only by the game that has the focus.
    pub(in crate::game_loop) fn take_gamepad(&mut self, seconds: f32) {
        let (signals, menu) = (self.signals, self.signals.menu);
        let pad = if self.devices.has_focus() { Pad::read() } else { Pad::default() };
        let changed = std::mem::replace(&mut self.front.pad.buttons, pad.buttons) ^ pad.buttons;
        let step = self.front.pad.step(pad, seconds);
        if let Some(step) = step.filter(|_| menu.is_open() && menu.rebinding.get_untracked().is_none()) {
            signals.steer_menu(step);
        }
        for button in (0..u32::BITS).filter(|button| changed >> button & 1 == 1) {
            let key = format!("Pad{button}");
            if pad.buttons >> button & 1 == 0 {
                self.hear(Input::Released(key));
                continue;
            }
            self.front.sounds.speaker.wake();
            signals.overlay.uses_touch.set_if_changed(false);
            match button {
                _ if menu.rebinding.get_untracked().is_some() => signals.finish_rebinding(&key),
                ACCEPT if menu.is_open() => signals.steer_menu(Step::Accept),
                BACK if menu.is_open() => signals.steer_menu(Step::Back),
                _ => self.hear(Input::Pressed(key)),
            }
        }
        self.hands.sticks[0] = pad.left;
        self.is_interrupted &= pad.left == Stick::default();
        if self.has_free_camera() {
            self.nudge +=
                CameraInput { pan: pad.right.0 * PAN_PIXELS_PER_SECOND * seconds, ..CameraInput::default() };
        } else if !self.is_paused() {
            self.hands.turn_by_stick(pad.right, seconds);
        }
    }
}
