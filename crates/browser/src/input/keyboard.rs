use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, FocusEvent, KeyboardEvent, Node};

use super::{Input, Shared, is_within};
use crate::{Listener, document, window};

pub const TEXT_FIELDS: &str =
    "input:not([type=checkbox], [type=button]), textarea, select, [contenteditable]";
const BUTTONS: &str = "button, summary, input, a";

pub(super) fn listen(shared: &Rc<Shared>) -> Vec<Listener> {
    let [down, up, out, away] = std::array::from_fn(|_| shared.clone());
    vec![
        Listener::new(&shared.root, "keydown", move |event: KeyboardEvent| {
            if !is_for_game(&event, &down) {
                return;
            }
            if down.bindings.borrow().is_bound(&event.code()) {
                event.prevent_default();
            }
            match event.key().parse() {
                _ if event.repeat() => {}
                Ok(character) => down.push(Input::Typed(character, event.code())),
                Err(_) => down.push(Input::Pressed(event.code())),
            }
        }),
        Listener::new(&shared.root, "keyup", move |event: KeyboardEvent| {
            up.push(Input::Released(event.code()))
        }),
        Listener::new(&shared.root, "focusout", move |event: FocusEvent| {
            let next = event.related_target().and_then(|target| target.dyn_into::<Node>().ok());
            if !out.root.contains(next.as_ref()) {
                out.push(Input::FocusLost);
            }
        }),
        Listener::new(&window(), "blur", move |_: Event| {
            if away.root.contains(document().active_element().as_deref()) {
                away.push(Input::FocusLost);
            }
        }),
    ]
}

/// The browser keeps its shortcuts, a focused control the keys that work it, and a free pointer Tab.
fn is_for_game(event: &KeyboardEvent, shared: &Shared) -> bool {
    let is_free = |keys: [&str; 2]| !keys.iter().any(|key| shared.bindings.borrow().is_bound(key));
    let is_shortcut = event.ctrl_key() && is_free(["ControlLeft", "ControlRight"])
        || event.alt_key() && is_free(["AltLeft", "AltRight"])
        || event.meta_key()
        || event.key() == "Tab" && !shared.has_lock();
    let works_a_button = matches!(event.key().as_str(), " " | "Enter") && is_within(event, BUTTONS);
    !is_shortcut && !works_a_button && !is_within(event, TEXT_FIELDS) && !event.default_prevented()
}
