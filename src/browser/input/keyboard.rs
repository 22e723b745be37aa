use std::rc::Rc;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, FocusEvent, KeyboardEvent, Node};

use super::{Inbox, Input, is_within};
use crate::browser::Listener;

const TEXT_FIELDS: &str = "input:not([type=checkbox], [type=button]), textarea, select, [contenteditable]";
const BUTTONS: &str = "button, summary, input, a";

pub(super) fn listen(inbox: &Rc<Inbox>) -> Vec<Listener> {
    let [down, up, out, away] = std::array::from_fn(|_| inbox.clone());
    vec![
        Listener::new(&inbox.root, "keydown", move |event: KeyboardEvent| {
            if is_for_game(&event) && down.bindings.borrow().is_bound(&event.code()) {
                event.prevent_default();
                if !event.repeat() {
                    down.push(Input::Pressed(event.code()));
                }
            }
        }),
        Listener::new(&inbox.root, "keyup", move |event: KeyboardEvent| {
            up.push(Input::Released(event.code()))
        }),
        Listener::new(&inbox.root, "focusout", move |event: FocusEvent| {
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

/// The browser keeps its shortcuts, and a focused control the keys that work it.
fn is_for_game(event: &KeyboardEvent) -> bool {
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    let works_a_button = matches!(event.key().as_str(), " " | "Enter") && is_within(event, BUTTONS);
    !is_shortcut && !works_a_button && !is_within(event, TEXT_FIELDS)
}
