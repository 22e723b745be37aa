//! The keys, and the loss of the focus.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, FocusEvent, KeyboardEvent, Node};

use super::{Input, ListenerState, is_within};
use crate::{Listener, window};

/// The selector of the elements that take all typed keys for themselves. The game's own lists, sliders and file
/// inputs take only the keys that work them.
pub const TEXT_FIELDS: &str = ":is(input:not([type=checkbox], [type=button]), textarea, select, [contenteditable])\
                               :not(.doom-ui :is(select, [type=range], [type=file]))";
/// The selector of the elements that Space or Enter works. One that has just given the focus back does not count.
const BUTTONS: &str = ":is(button, summary, input:not([type=range]), select, a):focus";
/// The same for the elements that the [`NAVIGATION_KEYS`] work.
const LISTS_AND_SLIDERS: &str = ":is(select, [type=range]):focus";
/// The keys that move through a list, or else scroll the page.
const NAVIGATION_KEYS: [&str; 8] =
    ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"];

/// Adds the listeners for keys and for the focus.
pub(super) fn listen(state: &Rc<ListenerState>) -> Vec<Listener> {
    vec![
        state.listen(&state.root, "keydown", handle_key_down),
        state.listen(&state.root, "keyup", |state, event: KeyboardEvent| {
            state.push(Input::Released(event.code()));
        }),
        state.listen(&state.root, "focusout", |state, event: FocusEvent| {
            let next = event.related_target().and_then(|target| target.dyn_into::<Node>().ok());
            if !state.root.contains(next.as_ref()) {
                state.push(Input::FocusLost);
            }
        }),
        state.listen(&window(), "blur", |state, _: Event| {
            if state.has_focus() {
                state.push(Input::FocusLost);
            }
        }),
    ]
}

fn handle_key_down(state: &ListenerState, event: KeyboardEvent) {
    let is_for_game = is_for_game(&event, state);
    // With the pointer locked, a page that scrolled would take the game out of sight.
    if state.has_pointer_lock() && (event.key() == " " || NAVIGATION_KEYS.contains(&event.key().as_str())) {
        event.prevent_default();
    }
    if !is_for_game {
        return;
    }
    if state.bindings.borrow().is_bound(&event.code()) {
        event.prevent_default();
    }
    if event.repeat() {
        return;
    }
    match event.key().parse() {
        Ok(character) => state.push(Input::Typed(character, event.code())),
        Err(_) => state.push(Input::Pressed(event.code())),
    }
}

/// Whether a key is the game's. The browser keeps its shortcuts, a focused control keeps the keys that work it, a
/// poster takes none, and Tab moves the focus unless the pointer is locked.
fn is_for_game(event: &KeyboardEvent, state: &ListenerState) -> bool {
    let is_free = |keys: [&str; 2]| !keys.iter().any(|key| state.bindings.borrow().is_bound(key));
    let is_shortcut = event.ctrl_key() && is_free(["ControlLeft", "ControlRight"])
        || event.alt_key() && is_free(["AltLeft", "AltRight"])
        || event.meta_key()
        || event.key() == "Tab" && !state.has_pointer_lock();
    let works_a_control = match event.key().as_str() {
        " " | "Enter" => is_within(event, BUTTONS),
        key => NAVIGATION_KEYS.contains(&key) && is_within(event, LISTS_AND_SLIDERS),
    };
    let is_for_page = is_within(event, TEXT_FIELDS) || is_within(event, ".doom-poster");
    !is_shortcut && !works_a_control && !is_for_page && !event.default_prevented()
}
