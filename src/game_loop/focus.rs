//! Whether the focus is within a game.

use doom_browser::Listener;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlElement, Node};

use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// Keeps the signal `has_focus` true to the page.
pub fn listen_for_focus(root: &HtmlElement, signals: GameSignals) -> [Listener; 2] {
    let game = root.clone();
    let leave = move |event: FocusEvent| {
        let next = event.related_target().and_then(|target| target.dyn_into::<Node>().ok());
        signals.has_focus.set_if_changed(game.contains(next.as_ref()));
    };
    [
        Listener::new(root, "focusin", move |_: FocusEvent| signals.has_focus.set_if_changed(true)),
        Listener::new(root, "focusout", leave),
    ]
}
