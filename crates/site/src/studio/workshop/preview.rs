//! The game itself, standing still while the level is edited.

use doom_browser::{focus, free_pointer};
use leptos::prelude::*;
use leptos_doom::{Doom, LevelResult, Look};
use wasm_bindgen::JsCast;

use super::editor::{Editor, Feedback};
use super::exports::IWAD;

/// The game that shows and plays the level, with its controls.
#[component]
pub fn Preview() -> impl IntoView {
    let editor = Editor::expect();
    let Editor { is_playing, committed, game, .. } = editor;
    let is_editing = Signal::derive(move || !is_playing.get());
    let is_lit = RwSignal::new(true);
    let viewpoint = Memo::new(move |_| editor.usable_viewpoint());
    let has_finished = StoredValue::new(false);
    let finish = move |LevelResult { time, kills, secrets, .. }| {
        has_finished.set_value(true);
        is_playing.set(false);
        editor.restart_from(None);
        let text = format!(
            "You reached the exit in {} seconds. Kills: {kills}. Secrets: {secrets}.",
            time.as_secs()
        );
        editor.feedback.set(Feedback::Notices(vec![text]));
    };
    let follow_mode = move |is_playing| {
        let has_just_finished = std::mem::take(&mut *has_finished.write_value());
        if is_playing {
            move_focus(".doom");
        } else if has_just_finished {
            // The player is still pressing the game's keys, which would paint on the plan.
            move_focus(".messages");
        } else {
            move_focus(".plan > *");
        }
    };
    Effect::watch(move || is_playing.get(), move |&is_playing, _, _| follow_mode(is_playing), false);

    view! {
        <p class="actions">
            <button type="button" class="primary" aria-keyshortcuts="`" on:click=move |_| editor.switch_mode()>
                {move || if is_playing.get() { "Edit " } else { "Play " }}<kbd aria-hidden="true">"`"</kbd>
            </button>
            <button type="button" hidden=move || viewpoint.read().is_none() on:click=move |_| editor.viewpoint.set(None)>"Back to the start"</button>
            <label><input type="checkbox" bind:checked=is_lit />" Light maps"</label>
        </p>
        <div class="preview" inert=is_editing>
            <Doom
                iwad=IWAD
                grid=Memo::new(move |_| committed.read().to_text())
                x=Signal::derive(move || Some(viewpoint.get()?.place.centre().x))
                y=Signal::derive(move || Some(viewpoint.get()?.place.centre().y))
                angle=Signal::derive(move || Some(viewpoint.get()?.degrees))
                look=Signal::derive(move || if is_lit.get() { Look::Enhanced } else { Look::Classic })
                still=is_editing
                muted=is_editing
                hud=is_playing
                panel=false
                pause_on_blur=is_playing
                handle=game
                on_level_end=finish
            />
        </div>
    }
}

/// Frees the pointer and moves the focus. The focus moves in the next frame, when the game is no longer inert.
fn move_focus(selector: &'static str) {
    free_pointer();
    request_animation_frame(move || {
        if let Ok(Some(target)) = document().query_selector(selector) {
            focus(target.unchecked_ref());
        }
    });
}
