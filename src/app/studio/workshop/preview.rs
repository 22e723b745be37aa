//! The game itself, standing still while the level is edited.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::editor::{Editor, News};
use super::exports::IWAD;
use crate::browser::focus;
use crate::{Doom, LevelResult, Look};

#[component]
pub fn Preview() -> impl IntoView {
    let editor = Editor::expect();
    let Editor { is_playing, settled, game, .. } = editor;
    let (is_editing, is_lit) = (Signal::derive(move || !is_playing.get()), RwSignal::new(true));
    let eye = Memo::new(move |_| editor.free_eye());
    let finish = move |LevelResult { time, kills, secrets, .. }| {
        is_playing.set(false);
        editor.restart_from(None);
        let text = format!(
            "You reached the exit in {} seconds. Kills: {kills}. Secrets: {secrets}.",
            time.as_secs()
        );
        editor.news.set(News::Remarks(vec![text]));
    };
    Effect::watch(move || is_playing.get(), move |&is_playing, _, _| hand_over_keys(is_playing), false);

    view! {
        <p class="actions">
            <button type="button" class="primary" aria-keyshortcuts="`" on:click=move |_| editor.switch_mode()>
                {move || if is_playing.get() { "Edit " } else { "Play " }}<kbd aria-hidden="true">"`"</kbd>
            </button>
            <button type="button" hidden=move || eye.read().is_none() on:click=move |_| editor.eye.set(None)>"Back to the start"</button>
            <label><input type="checkbox" bind:checked=is_lit />" Light maps"</label>
        </p>
        <div class="preview" inert=is_editing>
            <Doom
                iwad=IWAD
                grid=Memo::new(move |_| settled.read().to_text())
                x=Signal::derive(move || Some(eye.get()?.place.centre().x))
                y=Signal::derive(move || Some(eye.get()?.place.centre().y))
                angle=Signal::derive(move || Some(eye.get()?.degrees))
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

/// In the next frame, when the game is no longer inert.
fn hand_over_keys(is_playing: bool) {
    document().exit_pointer_lock();
    request_animation_frame(move || {
        let target = document().query_selector(if is_playing { ".doom" } else { ".plan > *" });
        target.ok().flatten().iter().for_each(|target| focus(target.unchecked_ref()));
    });
}
