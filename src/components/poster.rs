use doom_client::{Command, GameState};
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use crate::signals::GameSignals;

/// The button that stands for a game until it is pressed. Its sheet is `poster.css`.
#[component]
pub fn Poster(image: MaybeProp<String>, label: MaybeProp<String>) -> AnyView {
    let signals = GameSignals::expect();
    let is_shown = Memo::new(move |_| signals.state.get() == GameState::Poster);
    // Not every browser says in a click which kind of pointer has made it.
    let is_mouse = StoredValue::new(false);
    let note_pointer = move |event: PointerEvent| is_mouse.set_value(event.pointer_type() == "mouse");
    let start = move |event: MouseEvent| {
        let is_by_key = event.detail() == 0;
        signals.send(Command::LeavePoster);
        signals.send(if is_mouse.get_value() && !is_by_key { Command::LockPointer } else { Command::Resume });
    };
    let button = move || {
        view! {
            <button type="button" class="doom-poster" on:pointerdown=note_pointer on:click=start>
                {move || image.get().map(|url| view! { <img src=url alt="" /> })}
                <span class="doom-ui">{move || label.get().unwrap_or_else(|| "Play".into())}</span>
            </button>
        }
    };
    (move || is_shown.get().then(button)).into_any()
}
