//! Keeps the second half of a double click from the page that the first half has opened.

use std::cell::Cell;
use std::rc::Rc;

use doom_browser::{Listener, is_within};
use leptos::prelude::*;
use web_sys::{HtmlElement, MouseEvent};

use crate::signals::menu::Menu;

/// The class of a control that takes something away. Safari counts no taps, so on these any press that closely
/// follows another is taken for a double one.
pub const FINAL: &str = "doom-final";
const DOUBLE_CLICK_MS: f64 = 500.0;
const DOUBLE_CLICK_PIXELS: i32 = 20;

/// The last press of a pointer.
#[derive(Clone, Copy, Default)]
struct Press {
    time_ms: f64,
    place: (i32, i32),
    /// What the menu showed.
    page: Shown,
    /// Whether the menu showed something else at the press before.
    is_on_new_page: bool,
    is_ignored: bool,
}

/// How deep the menu is, and whether it waits for a key.
type Shown = (usize, bool);

pub fn guard_double_clicks(root: &HtmlElement, menu: Menu) -> Vec<Listener> {
    let last = Rc::new(Cell::new(Press::default()));
    let pressed = last.clone();
    let note = move |event: MouseEvent| {
        let (before, place) = (pressed.get(), (event.client_x(), event.client_y()));
        let page = (menu.trail.read_untracked().len(), menu.rebinding.get_untracked().is_some());
        let distance = (place.0 - before.place.0).abs().max((place.1 - before.place.1).abs());
        let is_close =
            event.time_stamp() - before.time_ms < DOUBLE_CLICK_MS && distance < DOUBLE_CLICK_PIXELS;
        // A third click is no more meant than the second.
        let is_on_new_page = page != before.page || before.is_ignored;
        let is_ignored = is_close && is_on_new_page && is_within(&event, &format!(".{FINAL}"));
        pressed.set(Press { time_ms: event.time_stamp(), place, page, is_on_new_page, is_ignored });
    };
    let filter = |kind| {
        let last = last.clone();
        Listener::capturing(root, kind, move |event: MouseEvent| {
            let mut press = last.get();
            press.is_ignored |= event.detail() > 1 && press.is_on_new_page;
            last.set(press);
            // A click that a key made has no count.
            let is_of_pointer = kind != "click" || event.detail() > 0;
            if press.is_ignored && is_of_pointer && is_within(&event, ".doom-menu") {
                event.prevent_default();
                event.stop_propagation();
            }
        })
    };
    vec![
        Listener::capturing(root, "pointerdown", note),
        filter("mousedown"),
        filter("pointerup"),
        filter("click"),
    ]
}
