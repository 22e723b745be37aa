//! A gamepad, in the game and in the menu.

use doom_scene::CameraInput;

use super::{Input, InputHandler};
use crate::Effect;
use crate::controls::Stick;
use crate::menu::{MenuState, MenuStep};
use crate::pause::PauseReason;

/// Buttons of the standard mapping.
const ACCEPT: u32 = 0;
const BACK: u32 = 1;
const UP: u32 = 12;
const DOWN: u32 = 13;
const LEFT: u32 = 14;
const RIGHT: u32 = 15;

/// A stick that is pushed further than this moves the menu's cursor.
const MENU_TILT: f32 = 0.6;
const SECONDS_BEFORE_REPEAT: f32 = 0.45;
const SECONDS_BETWEEN_REPEATS: f32 = 0.12;
const PAN_PIXELS_PER_SECOND: f32 = 700.0;

/// The state of all gamepads, as one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// A bit for each button that is down.
    pub buttons: u32,
    pub left: Stick,
    pub right: Stick,
}

impl Pad {
    fn is_down(self, button: u32) -> bool {
        self.buttons >> button & 1 == 1
    }

    /// The direction that is held, with the buttons or the left stick.
    fn direction(self) -> Option<MenuStep> {
        let Stick(push) = self.left;
        let directions = [
            (MenuStep::Up, UP, push.y),
            (MenuStep::Down, DOWN, -push.y),
            (MenuStep::Left, LEFT, -push.x),
            (MenuStep::Right, RIGHT, push.x),
        ];
        let held = directions.into_iter().find(|&(_, button, tilt)| self.is_down(button) || tilt > MENU_TILT);
        held.map(|(step, ..)| step)
    }
}

/// Turns a gamepad's state in each frame into events.
#[derive(Default)]
pub struct GamepadHandler {
    last: Pad,
    seconds_to_repeat: f32,
}

impl GamepadHandler {
    /// Acts on what has changed since the last frame, and on the sticks.
    pub fn handle(&mut self, pad: Pad, seconds: f32, handler: &mut InputHandler) {
        if let Some(step) = self.repeated_direction(pad, seconds)
            && handler.context.page.menu == MenuState::Open
        {
            handler.context.effects.push(Effect::SteerMenu(step));
        }
        for button in 0..u32::BITS {
            match (self.last.is_down(button), pad.is_down(button)) {
                (false, true) => press(button, handler),
                (true, false) => handler.handle_input(Input::Released(key_of(button))),
                _ => {}
            }
        }
        self.last = pad;

        handler.context.input.pad_stick = pad.left;
        if pad.left != Stick::default() {
            handler.context.pause[PauseReason::Player] = false;
        }
        if handler.has_free_camera() {
            let push = pad.right.0 * PAN_PIXELS_PER_SECOND * seconds;
            handler.context.camera_input += CameraInput { push, ..CameraInput::default() };
        } else if !handler.is_paused() {
            handler.context.input.turn_by_stick(pad.right, seconds);
        }
    }

    /// The direction that counts in this frame. One that is held repeats, as a key does.
    fn repeated_direction(&mut self, pad: Pad, seconds: f32) -> Option<MenuStep> {
        let is_new = pad.direction() != self.last.direction();
        self.seconds_to_repeat -= seconds;
        if !is_new && self.seconds_to_repeat > 0.0 {
            return None;
        }
        self.seconds_to_repeat = if is_new { SECONDS_BEFORE_REPEAT } else { SECONDS_BETWEEN_REPEATS };
        pad.direction()
    }
}

fn key_of(button: u32) -> String {
    format!("Pad{button}")
}

fn press(button: u32, handler: &mut InputHandler) {
    let context = &mut *handler.context;
    context.sounds.speaker.wake();
    context.uses_touch = false;
    match (context.page.menu, button) {
        (MenuState::Rebinding, _) => context.effects.push(Effect::Rebind(key_of(button))),
        (MenuState::Open, ACCEPT) => context.effects.push(Effect::SteerMenu(MenuStep::Accept)),
        (MenuState::Open, BACK) => context.effects.push(Effect::SteerMenu(MenuStep::Back)),
        _ => handler.handle_input(Input::Pressed(key_of(button))),
    }
}
