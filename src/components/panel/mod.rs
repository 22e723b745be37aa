//! The panel over the game: views, looks, the camera, a link, and the inspector.

mod inspector;
mod link;
mod pointing;

use doom_scene::{CameraInput, Look, View};
use leptos::prelude::*;

use self::inspector::Inspector;
use self::link::CopyLink;
use crate::components::menu::MenuButton;
use crate::components::theatre::RecordButton;
use crate::signals::{Command, GameSignals};

/// One press of a zoom button.
const ZOOM_STEP: f32 = 0.4;

#[component]
pub fn Panel(link_page: MaybeProp<String>, accept_files: bool) -> impl IntoView {
    let signals = GameSignals::expect();
    let view_button = move |(view, name): (View, &'static str)| {
        let choose = move |_| {
            [Command::SetView(view), Command::Resume].into_iter().for_each(|command| signals.send(command))
        };
        view! {
            <button type="button" aria-pressed=move || (signals.view.get() == view).to_string() on:click=choose>
                {name}
            </button>
        }
    };
    let button = move |text: &'static str, label: Option<&'static str>, command: Command| {
        view! { <button type="button" aria-label=label on:click=move |_| signals.send(command.clone())>{text}</button> }
    };
    let zoom = |zoom| Command::Nudge(CameraInput { zoom, ..CameraInput::default() });
    let views: Vec<_> =
        View::ALL.into_iter().zip(["First person", "Follow", "Spectator"]).map(view_button).collect();
    let look_button = move |(look, name): (Look, &'static str)| {
        let choose = move |_| {
            signals.look.set(look);
            signals.send(Command::Resume);
        };
        view! {
            <button type="button" aria-pressed=move || (signals.look.get() == look).to_string() on:click=choose>
                {name}
            </button>
        }
    };
    let looks = [(Look::Classic, "Classic"), (Look::Enhanced, "Enhanced")]
        .map(look_button)
        .into_iter()
        .collect_view();
    view! {
        <div class="doom-panel doom-own" role="group" aria-label="Game panel" hidden=signals.is_pointer_locked>
            <div class="doom-row" role="group" aria-label="View">{views}</div>
            <div class="doom-row" role="group" aria-label="Look">{looks}</div>
            <Show when=move || signals.view.get() != View::First>
                <div class="doom-row" role="group" aria-label="Camera">
                    <Show when=move || signals.view.get() == View::Spectator>
                        {button("Fit map", None, Command::FitMap)}
                        {button("Centre", Some("Centre on player"), Command::CentreOnPlayer)}
                    </Show>
                    {button("−", Some("Zoom out"), zoom(-ZOOM_STEP))}
                    {button("+", Some("Zoom in"), zoom(ZOOM_STEP))}
                </div>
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
                {accept_files.then(|| view! { <label class="doom-picker">"Open files"<input type="file" multiple data-game-files /></label> })}
            </div>
            <Show when=move || signals.inspection.read().is_open>
                <Inspector />
            </Show>
        </div>
    }
}
