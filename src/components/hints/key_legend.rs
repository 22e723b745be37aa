use doom_client::controls::{LegendEntry, legend};
use leptos::prelude::*;

use crate::signals::GameSignals;

/// The few keys that matter, as the player has bound them. Its sheet is `key-legend.css`.
#[component]
pub fn KeyLegend() -> AnyView {
    let signals = GameSignals::expect();
    let entry = |LegendEntry { keys, meaning }| {
        let keys: Vec<_> = keys.into_iter().map(|key| view! { <kbd>{key}</kbd> }).collect();
        view! { <span>{keys}{meaning}</span> }
    };
    let entries = move || {
        let mut entries = legend(&signals.settings.read().bindings);
        let escape = |meaning| LegendEntry { keys: vec!["Esc".into()], meaning };
        // A narrow panel has room for only the first few, and the way out must be among them.
        if signals.is_pointer_locked.get() {
            entries.insert(0, escape("frees the mouse"));
        } else {
            entries.push(escape("menu"));
        }
        entries.into_iter().map(entry).collect::<Vec<_>>()
    };
    view! { <div class="doom-key-legend">{entries}</div> }.into_any()
}
