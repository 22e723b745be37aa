//! The panel over the game: views, looks, the camera, a link, and the inspector.

mod inspector;
mod link;
mod pointing;

use leptos::prelude::*;

use self::inspector::Inspector;
use self::link::CopyLink;
use super::display::{Command, Display};
use super::menu::MenuButton;
use super::theatre::RecordButton;
use crate::scene::{Look, Nudge, View};

/// One press of a zoom button.
const ZOOM_STEP: f32 = 0.4;

#[component]
pub fn Panel(link_page: MaybeProp<String>, accept_files: bool) -> impl IntoView {
    let display = Display::expect();
    let view_button = move |(view, name): (View, &'static str)| {
        let choose = move |_| {
            [Command::SetView(view), Command::Resume].into_iter().for_each(|command| display.send(command))
        };
        view! {
            <button type="button" aria-pressed=move || (display.view.get() == view).to_string() on:click=choose>
                {name}
            </button>
        }
    };
    let button = move |text: &'static str, label: Option<&'static str>, command: Command| {
        view! { <button type="button" aria-label=label on:click=move |_| display.send(command.clone())>{text}</button> }
    };
    let zoom = |zoom| Command::Nudge(Nudge { zoom, ..Nudge::default() });
    let views: Vec<_> =
        View::ALL.into_iter().zip(["First person", "Follow", "Spectator"]).map(view_button).collect();
    let look_button = move |(look, name): (Look, &'static str)| {
        let choose = move |_| {
            display.look.set(look);
            display.send(Command::Resume);
        };
        view! {
            <button type="button" aria-pressed=move || (display.look.get() == look).to_string() on:click=choose>
                {name}
            </button>
        }
    };
    let looks = [(Look::Classic, "Classic"), (Look::Enhanced, "Enhanced")]
        .map(look_button)
        .into_iter()
        .collect_view();
    view! {
        <div class="doom-panel doom-own" role="group" aria-label="Game panel" hidden=display.is_pointer_locked>
            <div class="doom-row" role="group" aria-label="View">{views}</div>
            <div class="doom-row" role="group" aria-label="Look">{looks}</div>
            <Show when=move || display.view.get() != View::First>
                <div class="doom-row" role="group" aria-label="Camera">
                    <Show when=move || display.view.get() == View::Spectator>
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
                    aria-expanded=move || display.inspection.read().is_open.to_string()
                    on:click=move |_| display.inspection.update(|inspection| inspection.is_open ^= true)
                >
                    "Inspector"
                </button>
                <MenuButton />
                <CopyLink page=link_page />
                <RecordButton />
                {accept_files.then(|| view! { <label class="doom-picker">"Open files"<input type="file" multiple data-game-files /></label> })}
            </div>
            <Show when=move || display.inspection.read().is_open>
                <Inspector />
            </Show>
        </div>
    }
}
