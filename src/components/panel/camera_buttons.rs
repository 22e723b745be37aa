//! The buttons for a camera outside the player. In first person there are none.

use doom_client::Command;
use doom_scene::{CameraMode, View};
use leptos::prelude::*;

use crate::components::icon;
use crate::components::icon_button::{IconButton, sends, zooms};
use crate::signals::GameSignals;

/// Each mode with its text, and its longer name.
const MODES: [(CameraMode, &str, &str); CameraMode::ALL.len()] = [
    (CameraMode::Overhead, "Overhead", "Overhead camera"),
    (CameraMode::Chase, "Chase", "Chase camera"),
    (CameraMode::Map, "Map", "Map camera"),
    (CameraMode::Track, "Track", "Track the action"),
    (CameraMode::Orbit, "Orbit", "Orbit slowly"),
    (CameraMode::Fly, "Fly", "Fly freely"),
];

/// The choice among the present view's cameras.
#[component]
pub fn CameraModes() -> AnyView {
    let signals = GameSignals::expect();
    let button = move |(mode, text, label): (CameraMode, &'static str, &'static str)| {
        let choose = move || {
            signals.send(Command::SetCameraMode(mode));
            signals.send(Command::Resume);
        };
        let is_pressed = move || signals.camera_mode.get() == Some(mode);
        view! { <IconButton text label is_pressed on_press=choose /> }
    };
    let modes = move || {
        let view = signals.view.get();
        let buttons: Vec<_> =
            MODES.into_iter().filter(|(mode, ..)| mode.view() == view).map(button).collect();
        (!buttons.is_empty())
            .then(|| view! { <div class="doom-segments doom-camera-modes" role="group" aria-label="Camera">{buttons}</div> })
    };
    modes.into_any()
}

/// The buttons that move the camera, and the switch for the landmarks.
#[component]
pub fn CameraButtons() -> AnyView {
    let signals = GameSignals::expect();
    let landmarks = signals.shows_landmarks;
    let zoom_buttons = move || {
        view! {
            <IconButton icon=icon::MINUS text="Zoom out" on_press=zooms(-1.0) />
            <IconButton icon=icon::PLUS text="Zoom in" on_press=zooms(1.0) />
        }
    };
    let spectator_buttons = move || {
        view! {
            <IconButton icon=icon::FIT text="Fit map" on_press=sends(Command::FitMap) />
            <IconButton icon=icon::CROSSHAIR text="Centre" label="Centre on player" on_press=sends(Command::CentreOnPlayer) />
        }
    };
    let landmarks_button = move || {
        let toggle = move || landmarks.update(|is_on| *is_on = !*is_on);
        view! { <IconButton icon=icon::PIN text="Landmarks" is_pressed=landmarks on_press=toggle /> }
    };
    let is_outside = move || signals.view.get() != View::First;
    view! {
        {move || is_outside().then(zoom_buttons)}
        {move || (signals.view.get() == View::Spectator).then(spectator_buttons)}
        {move || is_outside().then(landmarks_button)}
    }
    .into_any()
}
