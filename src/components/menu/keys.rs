//! The menu hears its keys at once, not in the next frame, so that none of a quick series is lost.

use doom_browser::{Listener, TEXT_FIELDS, free_pointer, is_within};
use doom_client::GameState;
use doom_client::menu::{MenuCommand, MenuStep, Page};
use leptos::prelude::*;
use web_sys::{HtmlElement, KeyboardEvent};

use super::actions::{choose, finish_rebinding, open_page};
use super::focus::{steer_menu, tab_in_menu};
use crate::signals::GameSignals;

/// It must be made before the game's own listener, which leaves alone the keys that this one has used.
pub fn listen_for_keys(root: &HtmlElement, signals: GameSignals, is_embedded: bool) -> Listener {
    Listener::new(root, "keydown", move |event: KeyboardEvent| {
        let is_used = if signals.menu.rebinding.get_untracked().is_some() {
            if !event.repeat() {
                finish_rebinding(signals, &event.code());
            }
            true
        } else if event.ctrl_key() || event.alt_key() || event.meta_key() || event.is_composing() {
            false
        } else if signals.menu.is_open() {
            steer(signals, &event, is_embedded)
        } else {
            open(signals, &event)
        };
        if is_used {
            event.prevent_default();
        }
    })
}

fn open(signals: GameSignals, event: &KeyboardEvent) -> bool {
    let is_on_title = signals.state.get_untracked() == GameState::Title;
    match event.key().as_str() {
        _ if event.repeat() || is_within(event, TEXT_FIELDS) => return false,
        "Escape"
            if signals.is_pointer_locked.get_untracked() || document().pointer_lock_element().is_some() =>
        {
            free_pointer();
        }
        "Escape" => open_page(signals, Page::Main),
        "Enter" | " " if is_on_title && !is_within(event, "button, a, input") => {
            open_page(signals, Page::Main)
        }
        _ => return false,
    }
    true
}

fn steer(signals: GameSignals, event: &KeyboardEvent, is_embedded: bool) -> bool {
    let is_typing = is_within(event, "[type=text]");
    let step = match event.key().as_str() {
        "Escape" | "Enter" if event.repeat() => return true,
        "Escape" if is_embedded && matches!(signals.menu.trail.read_untracked()[..], [(Page::Main, _)]) => {
            choose(signals, MenuCommand::Leave);
            return true;
        }
        "Escape" => MenuStep::Back,
        "Tab" => {
            tab_in_menu(signals.menu, event.shift_key());
            return true;
        }
        _ if is_within(event, "doom-insert") => return false,
        "Enter" | " " if is_within(event, ".doom-ui :focus") => return false,
        "ArrowUp" => MenuStep::Up,
        "ArrowDown" => MenuStep::Down,
        "Enter" => MenuStep::Accept,
        _ if is_typing => return false,
        "ArrowLeft" => MenuStep::Left,
        "ArrowRight" => MenuStep::Right,
        "Backspace" => MenuStep::Back,
        // These would scroll the page behind the menu.
        " " => return !is_within(event, "input, button"),
        "Home" | "End" | "PageUp" | "PageDown" => return !is_within(event, "input"),
        _ => return false,
    };
    steer_menu(signals, step);
    true
}
