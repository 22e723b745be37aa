use leptos::prelude::*;

use super::Graphics;
use crate::signals::GameSignals;

/// The line of text at the top of the picture, such as the name of a pickup. Its sheet is `message.css`.
#[component]
pub fn Message(graphics: Graphics) -> impl IntoView {
    let message = GameSignals::expect().message;
    view! {
        <div class="doom-message" role="status">
            <span class="doom-visually-hidden">{message}</span>
            {move || message.read().as_ref().map(|text| graphics.text(text, 0, 0).0)}
        </div>
    }
}
