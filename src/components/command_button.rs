use doom_client::Command;
use leptos::prelude::*;

use crate::signals::GameSignals;

/// A button that sends a command to the game loop. `label` names one whose text says too little.
#[component]
pub fn CommandButton(
    #[prop(into)] text: String,
    #[prop(optional)] label: Option<&'static str>,
    command: Command,
) -> AnyView {
    let signals = GameSignals::expect();
    let send = move |_| signals.send(command.clone());
    view! { <button type="button" aria-label=label on:click=send>{text}</button> }.into_any()
}
