//! The keyboard focus of a game.

use doom_browser::{Listener, focus};
use doom_client::GameState;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlElement, Node};

use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// Gives the game the focus, or its poster while that stands for it.
pub fn take_focus(root: &HtmlElement, signals: GameSignals) {
    if signals.state.get_untracked() == GameState::Poster
        && let Ok(Some(poster)) = root.query_selector(".doom-poster")
    {
        focus(poster.unchecked_ref());
    } else {
        focus(root);
    }
}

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
