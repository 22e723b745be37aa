//! Code that a page shows.

use leptos::prelude::*;

/// A text under its name, which opens and closes it. Its sheet is `source-code.css`.
#[component]
pub fn SourceCode(name: &'static str, #[prop(into)] text: String, is_open: bool) -> AnyView {
    view! {
        <details class="card source-code" open=is_open>
            <summary>{name}</summary>
            <pre tabindex="0"><code>{text}</code></pre>
        </details>
    }
    .into_any()
}
