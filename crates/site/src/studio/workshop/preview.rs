//! The game itself, which stands still while the level is edited.

use doom_browser::{focus, free_pointer};
use doom_workshop::Excerpt;
use doom_workshop::export::title;
use glam::Vec2;
use leptos::prelude::*;
use leptos_doom::{AfterExit, Doom, GameState, Look};
use wasm_bindgen::JsCast;

use super::IWAD;
use super::editor::{Editor, Mode};
use super::finish_card::FinishCard;

/// The size of the largest level whose 3D view follows a stroke. A larger one waits for the stroke's end.
const MAX_LIVE_CELLS: usize = 24 * 24;

/// The props that say which game is on.
#[derive(Clone, PartialEq)]
struct Start {
    text: String,
    /// Only a game that is played has one, so each switch of mode starts the level afresh.
    title: Option<String>,
    eye: Option<Vec2>,
    degrees: Option<f32>,
}

/// The game that shows and plays the level.
#[component]
pub fn Preview() -> impl IntoView {
    let editor = Editor::expect();
    let Editor { is_playing, is_lit, game, result, .. } = editor;
    let is_editing = Signal::derive(move || !is_playing.get());
    let start = Memo::new(move |_| start_of(editor));
    // A game that is mounted with no HUD would not show its touch controls until it had been touched.
    let has_hud = Memo::new(move |_| is_playing.get() || game.state().get() == GameState::Loading);
    // A game that has failed has buttons, such as Try again. A crash is the whole page's, which then has its own.
    let has_failed = move || game.state().get() == GameState::Error && !has_crashed();
    let is_inert = move || is_editing.get() && !has_failed() || result.read().is_some();
    Effect::watch(
        move || (is_playing.get(), result.read().is_some()),
        move |&state, before, _| match state {
            _ if before.copied().unwrap_or_default() == state => {}
            (true, false) => move_focus(".doom"),
            // The player is still pressing the game's keys, which would work a button.
            (true, true) => move_focus(".finish-card"),
            (false, _) => move_focus(".plan > *"),
        },
        true,
    );
    view! {
        <div class="preview">
            <div inert=is_inert>
                <Doom
                    iwad=IWAD
                    grid=Signal::derive(move || start.read().text.clone())
                    grid_title=Signal::derive(move || start.read().title.clone())
                    x=Signal::derive(move || Some(start.read().eye?.x))
                    y=Signal::derive(move || Some(start.read().eye?.y))
                    angle=Signal::derive(move || start.read().degrees)
                    look=Signal::derive(move || if is_lit.get() { Look::Enhanced } else { Look::Classic })
                    still=is_editing
                    muted=is_editing
                    hud=has_hud
                    panel=false
                    autosave=false
                    pause_on_blur=is_playing
                    after_exit=AfterExit::Stop
                    handle=game
                    on_level_end=move |ended| result.set(Some(ended))
                />
            </div>
            {move || result.get().map(|result| view! { <FinishCard result /> })}
        </div>
    }
}

fn start_of(editor: Editor) -> Start {
    let level = editor.committed.read();
    let from = match editor.mode.get() {
        Mode::Testing(from) => from,
        Mode::Visiting => None,
        Mode::Editing => {
            let viewpoint = editor.viewpoint.get().unwrap_or_else(|| editor.start.get());
            let is_live = level.cells().len() <= MAX_LIVE_CELLS && !editor.game.is_off_screen().get();
            let shown = if is_live { editor.shown } else { editor.committed };
            let Excerpt { text, eye, degrees } = Excerpt::around(&shown.read(), viewpoint);
            return Start { text, title: None, eye: Some(eye), degrees: Some(degrees) };
        }
    };
    Start {
        text: level.to_text(),
        title: Some(title(&level).into()),
        eye: from.map(|from| from.place.centre()),
        degrees: from.map(|from| from.degrees),
    }
}

fn has_crashed() -> bool {
    matches!(document().query_selector(".doom[data-crashed]"), Ok(Some(_)))
}

/// Frees the pointer and moves the focus. The focus moves in the next frame, when its target is no longer inert.
fn move_focus(selector: &'static str) {
    free_pointer();
    request_animation_frame(move || {
        if let Ok(Some(target)) = document().query_selector(selector) {
            focus(target.unchecked_ref());
        }
    });
}
