use leptos::prelude::*;

use crate::components::style::Style;
use crate::signals::GameSignals;

/// What lies round the level, for a camera above it. Its sheet is `backdrop.css`.
#[component]
pub fn Backdrop() -> impl IntoView {
    let opacity = GameSignals::expect().backdrop;
    move || {
        let opacity = opacity.get();
        (opacity > 0.0).then(|| view! { <DOOM-BACKDROP style=Style::new().set("opacity", opacity) /> })
    }
}
