//! The frame of the workshop's dialogs.

use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;

use super::editor::Editor;
use super::icon::{Icon, IconButton};
use super::messages::MessageBox;

/// Which dialog is open.
#[derive(Clone, Copy, PartialEq)]
pub enum DialogName {
    Levels,
    Share,
}

/// A modal dialog, which is open while the editor names it. Its content is made only then.
#[component]
pub fn Dialog(name: DialogName, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let Editor { dialog: open, messages, .. } = Editor::expect();
    let element = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| open.get() == Some(name));
    Effect::new(move || match element.get() {
        Some(element) if is_open.get() => {
            messages.clear();
            _ = element.show_modal();
        }
        Some(element) => element.close(),
        None => {}
    });
    let close = move || {
        if is_open.get_untracked() {
            messages.clear();
            open.set(None);
        }
    };
    // Its content fills it, so a press on the element itself is on the backdrop.
    let was_backdrop_pressed = StoredValue::new(false);
    let is_on_backdrop = |event: &MouseEvent| event.target() == event.current_target();
    let close_from_backdrop = move |event: MouseEvent| {
        if was_backdrop_pressed.get_value() && is_on_backdrop(&event) {
            close();
        }
    };
    view! {
        <dialog
            node_ref=element
            aria-label=title
            on:close=move |_| close()
            on:pointerdown=move |event| was_backdrop_pressed.set_value(is_on_backdrop(&event))
            on:click=close_from_backdrop
        >
            <div class="dialog-bar">
                <h2>{title}</h2>
                <IconButton icon=Icon::Close label="Close" on:click=move |_| close() />
            </div>
            <Show when=move || is_open.get()>
                <div class="dialog-content">{children()}</div>
                <MessageBox />
            </Show>
        </dialog>
    }
}
