use doom_client::Command;
use doom_scene::CameraInput;
use leptos::prelude::*;

use super::icon::Icon;
use crate::signals::GameSignals;

/// The zoom of one press of a button.
const ZOOM_STEP: f32 = 0.4;

/// A button of the panel or of a bar. Its sheet is `icon-button.css`, and a bar's own sheet may hide its text.
#[component]
pub fn IconButton(
    #[prop(optional, into)] icon: Option<Signal<Icon>>,
    #[prop(into)] text: Signal<&'static str>,
    /// The name for a tooltip and a screen reader, where the text says too little.
    #[prop(optional)]
    label: Option<&'static str>,
    #[prop(default = "")] class: &'static str,
    #[prop(optional, into)] is_pressed: Option<Signal<bool>>,
    #[prop(optional, into)] is_expanded: Option<Signal<bool>>,
    #[prop(optional, into)] is_disabled: Option<Signal<bool>>,
    #[prop(into)] on_press: Callback<()>,
) -> AnyView {
    let name = move || label.unwrap_or_else(|| text.get());
    let state = |state: Option<Signal<bool>>| move || state.map(|state| state.get().to_string());
    view! {
        <button
            type="button"
            class=format!("doom-button {class}")
            title=name
            aria-label=name
            aria-pressed=state(is_pressed)
            aria-expanded=state(is_expanded)
            disabled=move || is_disabled.is_some_and(|is_disabled| is_disabled.get())
            on:click=move |_| on_press.run(())
        >
            {icon.map(|icon| view! { <IconImage icon /> })}
            <span>{move || text.get()}</span>
        </button>
    }
    .into_any()
}

/// An icon in the colour of the text around it.
#[component]
pub fn IconImage(#[prop(into)] icon: Signal<Icon>) -> AnyView {
    view! {
        <svg class="doom-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || icon.get().0 />
        </svg>
    }
    .into_any()
}

/// A callback that sends a command to the game loop.
pub fn sends(command: Command) -> Callback<()> {
    let signals = GameSignals::expect();
    Callback::new(move |()| signals.send(command.clone()))
}

/// A callback that zooms the automap or the camera in by so many steps.
pub fn zooms(steps: f32) -> Callback<()> {
    sends(Command::MoveCamera(CameraInput { zoom: steps * ZOOM_STEP, ..CameraInput::default() }))
}
