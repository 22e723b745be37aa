//! Gives the keyboard back to the game after a click on one of the controls around it.
//!
//! A clicked button would keep the focus, and Space would press it again. A control that is reached with Tab does
//! keep it.

use doom_browser::{Listener, focus, is_within};
use leptos::prelude::*;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use crate::signals::menu::Menu;

/// The control that has the focus, unless it is a field whose text is there to be copied or typed.
const FOCUSED_CONTROL: &str = ".doom-ui :focus:not([readonly], [type=text])";

/// Adds the listeners to a game's root element.
pub fn return_focus_after_clicks(root: &HtmlElement, menu: Menu) -> Vec<Listener> {
    let was_clicked = StoredValue::new(false);
    let game = root.clone();
    let return_focus = move || {
        if !was_clicked.get_value() || !matches!(game.query_selector(FOCUSED_CONTROL), Ok(Some(_))) {
            return;
        }
        if menu.is_open() {
            menu.park_focus();
        } else {
            focus(&game);
        }
    };
    let after_change = return_focus.clone();
    let after_click = return_focus.clone();
    vec![
        Listener::capturing(root, "pointerdown", move |_: Event| was_clicked.set_value(true)),
        Listener::new(root, "click", move |event: Event| {
            // A list closes when it loses the focus.
            if !is_within(&event, "select") {
                after_click();
            }
        }),
        Listener::new(root, "change", move |_: Event| after_change()),
        // No event tells of a list that was opened and left as it was.
        Listener::capturing(root, "keydown", move |event: KeyboardEvent| {
            if event.key() != "Tab" {
                return_focus();
            }
            was_clicked.set_value(false);
        }),
    ]
}
