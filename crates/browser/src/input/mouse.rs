//! The mouse's buttons, wheel and movement, and the pointer lock.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

use super::{Input, ListenerState, focus, is_for_host, is_within};
use crate::{Listener, document, ignore_refusal};

/// The least time between two steps of the wheel, since a touchpad sends a stream of small ones.
const MIN_WHEEL_INTERVAL_MS: f64 = 80.0;

/// Adds the listeners for the mouse. A click on `picture` takes the focus, and locks the pointer.
pub(super) fn listen(state: &Rc<ListenerState>, picture: &HtmlElement) -> Vec<Listener> {
    let had_lock = Cell::new(false);
    let last_wheel_time = Cell::new(f64::MIN);
    let button = |event: &MouseEvent| format!("Mouse{}", event.button());
    vec![
        state.listen(picture, "pointerdown", move |state, event: PointerEvent| {
            if is_for_host(&event) {
                return;
            }
            focus(&state.root);
            state.push(Input::Clicked);
            if state.pointer_role.get().aims && event.pointer_type() == "mouse" && event.button() == 0 {
                lock_pointer(&state.root);
            }
        }),
        state.listen(&state.root, "mousedown", move |state, event: MouseEvent| {
            if state.has_pointer_lock() {
                state.push(Input::Pressed(button(&event)));
            }
        }),
        state.listen(&state.root, "mouseup", move |state, event: MouseEvent| {
            state.push(Input::Released(button(&event)))
        }),
        state.listen(&state.root, "mousemove", move |state, event: MouseEvent| {
            if state.has_pointer_lock() {
                state.push(Input::MouseMoved(event.movement_x() as f32));
                state.push(Input::MouseMovedDown(event.movement_y() as f32));
            }
        }),
        state.listen(&state.root, "pointerdown", move |state, event: PointerEvent| {
            state.push(Input::UsesTouch(event.pointer_type() != "mouse"));
        }),
        state.listen(&state.root, "wheel", move |state, event: WheelEvent| {
            let key = if event.delta_y() < 0.0 { "WheelUp" } else { "WheelDown" };
            let is_for_game = !event.ctrl_key() && !is_within(&event, ".doom-ui, doom-insert");
            if state.pointer_role.get().wheel_presses && is_for_game && event.delta_y() != 0.0 {
                event.prevent_default();
                if event.time_stamp() - last_wheel_time.get() > MIN_WHEEL_INTERVAL_MS {
                    last_wheel_time.set(event.time_stamp());
                    state.push(Input::Pressed(key.into()));
                    state.push(Input::Released(key.into()));
                }
            }
        }),
        state.listen(&document(), "pointerlockchange", move |state, _: Event| {
            let has_pointer_lock = state.has_pointer_lock();
            if had_lock.replace(has_pointer_lock) != has_pointer_lock {
                state.push(Input::PointerLocked(has_pointer_lock));
            }
        }),
    ]
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Element)]
    type Lockable;

    /// The binding in web-sys discards the promise, whose refusal the console would then report.
    #[wasm_bindgen(method, catch, js_name = requestPointerLock)]
    fn lock(this: &Lockable) -> Result<JsValue, JsValue>;
}

/// Asks for the pointer lock. Browsers refuse for a moment after Escape; the next click tries again. Some have no
/// lock at all.
pub(super) fn lock_pointer(element: &Element) {
    ignore_refusal(element.unchecked_ref::<Lockable>().lock());
}
