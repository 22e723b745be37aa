//! A button that asks before it acts.

use leptos::prelude::*;
use web_sys::MouseEvent;

/// A button for what cannot be undone. It asks first, and puts No where it was, so that a second click or a
/// second Enter changes nothing.
#[component]
pub fn ConfirmedButton(
    /// The button's text, such as "Delete".
    text: &'static str,
    /// What it acts on, for the question and for screen readers.
    subject: String,
    on_confirm: Callback<()>,
) -> AnyView {
    let is_asking = RwSignal::new(false);
    let label = format!("{text} {subject}");
    let question = format!("{label}? It cannot be undone.");
    let confirm = move |event: MouseEvent| {
        // The page may have scrolled between the two clicks of a double one.
        if event.detail() <= 1 {
            is_asking.set(false);
            on_confirm.run(());
        }
    };
    view! {
        <button
            type="button"
            aria-label=move || if is_asking.get() { "No".into() } else { label.clone() }
            on:click=move |_| is_asking.update(|is_asking| *is_asking = !*is_asking)
        >
            {move || if is_asking.get() { "No" } else { text }}
        </button>
        <span class="confirm" hidden=move || !is_asking.get()>
            <span role="alert">{move || is_asking.get().then(|| question.clone())}</span>
            <button type="button" class="primary" on:click=confirm>"Yes"</button>
        </span>
    }
    .into_any()
}
