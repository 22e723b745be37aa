//! The outcome of the last command, shown beside the finger or the pointer that gave it.

use doom_browser::Listener;
use glam::Vec2;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use super::editor::Editor;
use super::icon::{Icon, IconButton};

#[derive(Clone, PartialEq)]
struct Message {
    text: String,
    is_error: bool,
    /// The point of the window that it is beside. Without one it is at the bottom.
    beside: Option<Vec2>,
}

/// The one message that is shown. A notice goes at the next press, and an error with the next command.
#[derive(Clone, Copy)]
pub struct Messages {
    shown: RwSignal<Option<Message>>,
    /// Where the last press was or ended, unless a key has been pressed since.
    last_press: StoredValue<Option<Vec2>>,
}

impl Messages {
    /// No message, and the listeners that follow the user's presses.
    pub fn new() -> Self {
        let messages = Self { shown: RwSignal::new(None), last_press: StoredValue::new(None) };
        let note_place = move |event: PointerEvent| {
            messages.last_press.set_value(Some(Vec2::new(event.client_x() as f32, event.client_y() as f32)));
        };
        StoredValue::new_local([
            Listener::capturing(&window(), "pointerdown", move |event| {
                messages.clear_notice();
                note_place(event);
            }),
            Listener::capturing(&window(), "pointerup", note_place),
            Listener::capturing(&window(), "keydown", move |_: KeyboardEvent| {
                messages.clear_notice();
                messages.last_press.set_value(None);
            }),
        ]);
        messages
    }

    /// Shows a notice. An empty one shows nothing.
    pub fn notify(self, text: impl Into<String>) {
        self.show(text.into(), false);
    }

    /// Shows an error.
    pub fn fail(self, error: impl ToString) {
        self.show(error.to_string(), true);
    }

    /// Takes the message away.
    pub fn clear(self) {
        self.shown.maybe_update(|shown| shown.take().is_some());
    }

    fn clear_notice(self) {
        self.shown.maybe_update(|shown| shown.take_if(|message| !message.is_error).is_some());
    }

    fn show(self, text: String, is_error: bool) {
        let message = Message { text, is_error, beside: self.last_press.get_value() };
        self.shown.set((!message.text.is_empty()).then_some(message));
    }
}

/// The message. A dialog has one of its own, since it covers the page's.
#[component]
pub fn MessageBox() -> impl IntoView {
    let messages = Editor::expect().messages;
    let message = move |Message { text, is_error, beside }| {
        let window_height =
            window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        let side = beside.map(|at| if f64::from(at.y) < window_height * 0.4 { "below" } else { "above" });
        let style = beside.map(|at| format!("--x: {}px; --y: {}px", at.x, at.y));
        view! {
            <div class="message" role=is_error.then_some("alert") data-side=side style=style>
                <p>{text}</p>
                {is_error.then(|| view! { <IconButton icon=Icon::Close label="Dismiss" on:click=move |_| messages.clear() /> })}
            </div>
        }
    };
    view! { <div class="message-box" aria-live="polite">{move || messages.shown.get().map(message)}</div> }
}
