//! The handle's methods, by the names that the script gives them.

use js_sys::Uint8Array;
use leptos_doom::DoomHandle;
use wasm_bindgen::JsValue;

use crate::props::{float, parse};

/// Calls the method of a `Command` of `script/program.d.ts`.
pub fn call(handle: DoomHandle, name: &str, argument: &JsValue) {
    let action = || parse(argument).expect("the script names an action");
    match name {
        "startMap" => handle.start_map(argument.as_string().unwrap_or_default()),
        "restart" => handle.restart(),
        "takeOver" => handle.take_over(),
        "save" => handle.save(),
        "load" => handle.load(Uint8Array::new(argument).to_vec()),
        "focus" => handle.focus(),
        "lockPointer" => handle.lock_pointer(),
        "press" => handle.press(action()),
        "release" => handle.release(action()),
        "tap" => handle.tap(action()),
        "turn" => handle.turn(float(argument).unwrap_or_default()),
        _ => panic!("the program has no command {name}"),
    }
}

/// Applies a prop that the player can change too. The prop alone would do nothing when it is set to its last value.
pub fn set_again(handle: DoomHandle, name: &str, value: &JsValue) -> Option<()> {
    match name {
        "view" => handle.set_view(parse(value)?),
        "look" => handle.set_look(parse(value)?),
        "camera" => handle.set_camera(parse(value)?),
        "cameraPose" => handle.set_camera_pose(parse(value)?),
        _ => {}
    }
    Some(())
}
