//! The gamepads. They send no events, so they are asked in every frame.

use doom_client::controls::Stick;
use doom_client::input::Pad;
use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use crate::window;

/// The state of all gamepads with the standard mapping, merged into one. One that is unplugged is at rest.
pub fn read() -> Pad {
    let mut all = Pad::default();
    for pad in window().navigator().get_gamepads().into_iter().flatten().filter(|pad| pad.is_object()) {
        let pad: Gamepad = pad.unchecked_into();
        if pad.mapping() != GamepadMappingType::Standard {
            continue;
        }
        for (button, bit) in pad.buttons().iter().zip(0..u32::BITS) {
            all.buttons |= u32::from(button.unchecked_ref::<GamepadButton>().pressed()) << bit;
        }
        let axes = pad.axes();
        let axis = |index| axes.get(index).as_f64().unwrap_or(0.0) as f32;
        all.left.0 += Stick::new(Vec2::new(axis(0), -axis(1))).0;
        all.right.0 += Stick::new(Vec2::new(axis(2), -axis(3))).0;
    }
    all
}
