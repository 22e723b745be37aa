//! The example of a model that is built from components.

use leptos::prelude::*;

use super::tower::Tower;
use crate::studio::source_code::SourceCode;

/// A tower whose height follows a slider, beside its source.
#[component]
pub fn Primitives() -> impl IntoView {
    let height = RwSignal::new(64.0);
    let resize = move |event| height.set(event_target_value(&event).parse().unwrap_or(64.0));
    view! {
        <section class="model" aria-label="Components">
            <div class="card model-stage">
                <header><h2>"Or build one in Leptos"</h2></header>
                <Tower height />
                <label class="note">"Height"<input type="range" min="16" max="112" value="64" on:input=resize /></label>
            </div>
            <SourceCode name="tower.rs" text=include_str!("tower.rs") is_open=true />
        </section>
    }
}
