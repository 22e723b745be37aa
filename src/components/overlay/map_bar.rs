use doom_client::Command;
use doom_client::controls::Action;
use doom_client::input::Touch;
use leptos::prelude::*;

use crate::components::icon;
use crate::components::icon_button::{IconButton, sends, zooms};
use crate::signals::GameSignals;

/// The open automap's title, and its buttons for a mouse or a finger. Its sheet is `map-bar.css`.
#[component]
pub fn MapBar() -> impl IntoView {
    let signals = GameSignals::expect();
    let overlay = signals.overlay;
    let tap = |action| sends(Command::Touch(Touch::Tap(action)));
    let is_tracking = move || overlay.map_frame.read().follows_player;
    let title = move || Some(signals.graphics.get()?.words(&overlay.level_title.read()));
    view! {
        <div class="doom-map-bar">
            {title}
            <div class="doom-toolbar doom-ui" role="group" aria-label="Map buttons" hidden=signals.is_pointer_locked>
                <IconButton icon=icon::CROSSHAIR text="Track" label="Track the player" is_pressed=is_tracking on_press=tap(Action::CentreOnPlayer) />
                <IconButton icon=icon::MINUS text="Out" label="Zoom the map out" on_press=zooms(-1.0) />
                <IconButton icon=icon::PLUS text="In" label="Zoom the map in" on_press=zooms(1.0) />
                <IconButton icon=icon::FIT text="All" label="All of the map" on_press=tap(Action::FitMap) />
                <IconButton icon=icon::GRID text="Grid" on_press=tap(Action::MapGrid) />
                <IconButton icon=icon::PIN text="Mark" label="Mark this spot" on_press=tap(Action::AddMark) />
                <IconButton icon=icon::BIN text="Clear" label="Clear the marks" on_press=tap(Action::ClearMarks) />
            </div>
        </div>
    }
}
