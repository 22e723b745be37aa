use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

use super::{Input, Shared, focus, is_for_host};
use crate::{Listener, document, ignore_refusal};

/// A touchpad sends a stream of small steps.
const WHEEL_REST_MS: f64 = 80.0;

pub(super) fn listen(shared: &Rc<Shared>, picture: &HtmlElement) -> Vec<Listener> {
    let [click, down, up, moved, lock, wheel, finger] = std::array::from_fn(|_| shared.clone());
    let had_lock = Cell::new(false);
    let wheel_time = Cell::new(f64::MIN);
    let button = |event: &MouseEvent| format!("Mouse{}", event.button());
    vec![
        Listener::new(picture, "pointerdown", move |event: PointerEvent| {
            if is_for_host(&event) {
                return;
            }
            focus(&click.root);
            click.push(Input::Clicked);
            if click.pointer_role.get().aims && event.pointer_type() == "mouse" && event.button() == 0 {
                lock_pointer(&click.root);
            }
        }),
        Listener::new(&shared.root, "mousedown", move |event: MouseEvent| {
            if down.has_lock() {
                down.push(Input::Pressed(button(&event)));
            }
        }),
        Listener::new(&shared.root, "mouseup", move |event: MouseEvent| {
            up.push(Input::Released(button(&event)))
        }),
        Listener::new(&shared.root, "mousemove", move |event: MouseEvent| {
            if moved.has_lock() {
                moved.push(Input::MouseMoved(event.movement_x() as f32));
            }
        }),
        Listener::new(&shared.root, "pointerdown", move |event: PointerEvent| {
            finger.push(Input::UsesTouch(event.pointer_type() != "mouse"));
        }),
        Listener::new(&shared.root, "wheel", move |event: WheelEvent| {
            let key = if event.delta_y() < 0.0 { "WheelUp" } else { "WheelDown" };
            let is_for_game = !event.ctrl_key() && !super::is_within(&event, ".doom-own, doom-insert");
            if wheel.pointer_role.get().wheel_presses && is_for_game && event.delta_y() != 0.0 {
                event.prevent_default();
                if event.time_stamp() - wheel_time.get() > WHEEL_REST_MS {
                    wheel_time.set(event.time_stamp());
                    wheel.push(Input::Pressed(key.into()));
                    wheel.push(Input::Released(key.into()));
                }
            }
        }),
        Listener::new(&document(), "pointerlockchange", move |_: Event| {
            let has_lock = lock.has_lock();
            if had_lock.replace(has_lock) != has_lock {
                lock.push(Input::PointerLocked(has_lock));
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

/// Browsers refuse for a moment after Escape; the next click tries again. Some have no lock at all.
fn lock_pointer(element: &Element) {
    ignore_refusal(element.unchecked_ref::<Lockable>().lock());
}
