//! The actions that a host sends through its handle.

use crate::controls::Action;
use crate::input::InputHandler;

/// Input from the host, which needs no focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HostInput {
    Press(Action),
    Release(Action),
    /// A turn to the left, in degrees.
    Turn(f32),
}

/// What the host has sent since the last frame, and what it holds.
#[derive(Default)]
pub struct HostControls {
    pub queue: Vec<HostInput>,
    held: Vec<Action>,
}

impl HostControls {
    /// Carries out what was sent. This comes after the devices' events, since a press on one of the host's buttons takes
    /// the focus from the game, which then lets go of everything.
    pub fn handle(&mut self, handler: &mut InputHandler) {
        let key = |action: Action| format!("Host {}", action.name());
        for &action in &self.held {
            if !handler.context.input.is_held(action) {
                handler.context.input.press(key(action), action);
            }
        }
        for input in self.queue.drain(..) {
            match input {
                HostInput::Press(action) if self.held.contains(&action) => {}
                HostInput::Press(action) => {
                    self.held.push(action);
                    handler.press(key(action), action);
                }
                HostInput::Release(action) => {
                    self.held.retain(|&other| other != action);
                    handler.context.input.release(&key(action));
                }
                HostInput::Turn(degrees) if handler.is_paused() || !degrees.is_finite() => {}
                HostInput::Turn(degrees) => handler.context.input.turn(degrees % 360.0),
            }
        }
    }
}
