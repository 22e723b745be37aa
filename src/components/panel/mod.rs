//! The panel over the game: views, looks, the camera, a link, and the inspector.

mod copy_link;
mod inspector;
mod pointed_surface;

use doom_client::Command;
use doom_scene::{CameraInput, Look, View};
use leptos::prelude::*;

use self::copy_link::CopyLink;
use self::inspector::Inspector;
use crate::components::command_button::CommandButton;
use crate::components::demo_bar::RecordButton;
use crate::components::menu::MenuButton;
use crate::signals::GameSignals;

/// The zoom of one press of a button.
const ZOOM_STEP: f32 = 0.4;

/// The panel, which shows while the pointer is free. Its sheet is `panel.css`.
#[component]
pub fn Panel(link_page: MaybeProp<String>, accept_files: bool) -> impl IntoView {
    let signals = GameSignals::expect();
    view! {
        <div class="doom-panel doom-ui" role="group" aria-label="Game panel" hidden=signals.is_pointer_locked>
            <div class="doom-row" role="group" aria-label="View">
                <ViewButton view=View::First text="First person" />
                <ViewButton view=View::Follow text="Follow" />
                <ViewButton view=View::Spectator text="Spectator" />
            </div>
            <div class="doom-row" role="group" aria-label="Look">
                <LookButton look=Look::Classic text="Classic" />
                <LookButton look=Look::Enhanced text="Enhanced" />
            </div>
            <Show when=move || signals.view.get() != View::First>
                <CameraButtons />
            </Show>
            <div class="doom-row">
                <button
                    type="button"
                    aria-expanded=move || signals.inspection.read().is_open.to_string()
                    on:click=move |_| signals.inspection.update(|inspection| inspection.is_open ^= true)
                >
                    "Inspector"
                </button>
                <MenuButton />
                <CopyLink page=link_page />
                <RecordButton />
                {accept_files.then(|| view! { <FilePicker /> })}
            </div>
            <Show when=move || signals.inspection.read().is_open>
                <Inspector />
            </Show>
        </div>
    }
}

#[component]
fn ViewButton(view: View, text: &'static str) -> impl IntoView {
    let signals = GameSignals::expect();
    let is_pressed = move || (signals.view.get() == view).to_string();
    let choose = move |_| {
        signals.send(Command::SetView(view));
        signals.send(Command::Resume);
    };
    view! { <button type="button" aria-pressed=is_pressed on:click=choose>{text}</button> }
}

#[component]
fn LookButton(look: Look, text: &'static str) -> impl IntoView {
    let signals = GameSignals::expect();
    let is_pressed = move || (signals.look.get() == look).to_string();
    let choose = move |_| {
        signals.look.set(look);
        signals.send(Command::Resume);
    };
    view! { <button type="button" aria-pressed=is_pressed on:click=choose>{text}</button> }
}

/// The buttons that move a camera outside the player.
#[component]
fn CameraButtons() -> impl IntoView {
    let signals = GameSignals::expect();
    let zoom = |zoom| Command::MoveCamera(CameraInput { zoom, ..CameraInput::default() });
    view! {
        <div class="doom-row" role="group" aria-label="Camera">
            <Show when=move || signals.view.get() == View::Spectator>
                <CommandButton text="Fit map" command=Command::FitMap />
                <CommandButton text="Centre" label="Centre on player" command=Command::CentreOnPlayer />
            </Show>
            <CommandButton text="−" label="Zoom out" command=zoom(-ZOOM_STEP) />
            <CommandButton text="+" label="Zoom in" command=zoom(ZOOM_STEP) />
        </div>
    }
}

/// The button that opens the player's own files. The game loop listens to the input by its attribute.
#[component]
fn FilePicker() -> impl IntoView {
    view! { <label class="doom-picker">"Open files"<input type="file" multiple data-game-files /></label> }
}
