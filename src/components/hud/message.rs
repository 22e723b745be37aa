use leptos::prelude::*;

use crate::signals::GameSignals;

/// The text at the top of the picture, such as the name of a pickup. Its sheet is `message.css`.
#[component]
pub fn Message() -> AnyView {
    let GameSignals { message, graphics, .. } = GameSignals::expect();
    let words = move || Some(graphics.get()?.words(message.read().as_ref()?));
    view! { <div class="doom-message" role="status">{words}</div> }.into_any()
}
