//! The bar with the level's name, and the buttons that open, share and play it.

use doom_grid::MAX_NAME_LENGTH;
use doom_workshop::export::{UNTITLED, title};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html;
use leptos::prelude::*;

use super::dialog::DialogName;
use super::editor::Editor;
use super::icon::Icon;

/// The bar at the top of the workshop.
#[component]
pub fn TopBar() -> impl IntoView {
    let editor = Editor::expect();
    let Editor { is_playing, dialog, committed, .. } = editor;
    let switch_mode = move |event: MouseEvent| match is_playing.get_untracked() {
        // The second click of a double click would switch back.
        _ if event.detail() > 1 => {}
        true => editor.edit(),
        false => editor.play(),
    };
    view! {
        <div class="top-bar">
            <button type="button" class="while-editing" on:click=move |_| dialog.set(Some(DialogName::Levels))>
                {Icon::Levels.view()}"Levels"
            </button>
            <NameField />
            <p class="level-title while-playing">{move || title(&committed.read()).to_owned()}</p>
            <button type="button" class="while-playing" on:click=move |_| editor.restart()>
                {Icon::Turn.view()}"Restart"
            </button>
            <button type="button" class="while-editing" on:click=move |_| dialog.set(Some(DialogName::Share))>
                {Icon::Share.view()}"Share"
            </button>
            <button type="button" class="switch-mode" class:primary=move || !is_playing.get() on:click=switch_mode>
                {move || if is_playing.get() { (Icon::Draw.view(), "Edit") } else { (Icon::Play.view(), "Play") }}
            </button>
        </div>
    }
}

/// The field that names the level as it is typed in.
#[component]
fn NameField() -> impl IntoView {
    let editor = Editor::expect();
    let field = NodeRef::<html::Input>::new();
    Effect::new(move || {
        let name = editor.committed.read().name().to_owned();
        // A name has no space at its end, but the field must keep the one before the next word.
        if let Some(field) = field.get()
            && field.value().trim() != name
        {
            field.set_value(&name);
        }
    });
    let leave_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter"
            && !event.is_composing()
            && let Some(field) = field.get_untracked()
        {
            _ = field.blur();
        }
    };
    view! {
        <input
            node_ref=field
            type="text"
            class="level-name while-editing"
            aria-label="Name of the level"
            placeholder=UNTITLED
            maxlength=MAX_NAME_LENGTH
            autocomplete="off"
            enterkeyhint="done"
            on:input=move |event| editor.change(|session| session.rename(&event_target_value(&event)))
            on:keydown=leave_on_enter
        />
    }
}
