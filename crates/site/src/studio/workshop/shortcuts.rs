//! The keys that work anywhere on the page.

use doom_browser::is_within;
use doom_grid::GridPosition;
use doom_workshop::{Area, Session};
use leptos::ev::{self, Event, KeyboardEvent};
use leptos::prelude::*;

use super::editor::Editor;

/// The selector of the elements that keep all keys and the clipboard to themselves.
const OWN_KEYS: &str = "input:not([type=radio], [type=checkbox]), .workshop > dialog";

/// Listens for the switch of mode, Undo, Redo and Select all.
pub fn listen(editor: Editor) {
    window_event_listener(ev::keydown, move |event| handle_key(editor, &event));
}

/// Whether a key or a command of the clipboard is meant for the level's cells.
pub fn is_for_plan(editor: Editor, event: &Event) -> bool {
    !editor.is_playing.get_untracked()
        && editor.dialog.read_untracked().is_none()
        && !is_within(event, OWN_KEYS)
}

fn handle_key(editor: Editor, event: &KeyboardEvent) {
    let is_switch = event.code() == "Backquote" && !event.repeat() && !event.shift_key();
    let is_command = (event.ctrl_key() || event.meta_key()) && is_for_plan(editor, event);
    match event.key().to_lowercase().as_str() {
        _ if is_switch && is_for_plan(editor, event) => editor.play_from_viewpoint(),
        _ if is_switch && editor.is_playing.get_untracked() && !is_within(event, OWN_KEYS) => editor.edit(),
        "z" if is_command && event.shift_key() => editor.change(Session::redo),
        "z" if is_command => editor.change(Session::undo),
        "y" if is_command => editor.change(Session::redo),
        "a" if is_command => {
            editor.change(|session| session.select(Some(Area::of(session.grid(), GridPosition::default()))));
        }
        _ => return,
    }
    event.prevent_default();
}
