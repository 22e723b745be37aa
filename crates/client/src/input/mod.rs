//! What keys, the pointer, fingers and gamepads send, and what each does.

mod gamepad;
mod handler;
mod pointer;

use doom_scene::CameraInput;

pub(crate) use self::gamepad::GamepadHandler;
pub use self::gamepad::Pad;
pub(crate) use self::handler::InputHandler;
pub use self::pointer::PointerRole;
use crate::controls::{Action, Stick};

/// An event of the keyboard or the pointer.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key by its position, such as `KeyW`, or a mouse button, such as `Mouse0`, has gone down.
    Pressed(String),
    /// Such a key has come up.
    Released(String),
    /// A character was typed, with the key that made it.
    Typed(char, String),
    /// The locked pointer, or a finger, moved this many pixels to the right.
    MouseMoved(f32),
    /// The locked pointer moved this many pixels down.
    MouseMovedDown(f32),
    /// A drag, pinch or turn of the wheel, for a camera outside the player.
    CameraMoved(CameraInput),
    /// The picture was clicked or touched.
    Clicked,
    /// The pointer that was last used is a finger, or is not.
    UsesTouch(bool),
    PointerLocked(bool),
    FocusLost,
}

/// An event of the controls on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Press(Action),
    Release(Action),
    /// A press and its release.
    Tap(Action),
    Stick(Stick),
}
