//! What covers the level: progress, errors, and the choice of a WAD.

mod wad_chooser;

use doom_browser::TOO_OLD;
use doom_client::{Command, DoomError, Screen};
use leptos::prelude::*;

pub use self::wad_chooser::WadChooser;
use crate::components::command_button::CommandButton;
use crate::components::extras::{Extra, Extras};
use crate::components::when::When;
use crate::signals::GameSignals;

/// The screen that covers the level, and the sign for a slow network. Its sheet is `screens.css`.
#[component]
pub fn Screens() -> impl IntoView {
    let signals = GameSignals::expect();
    let screen = move || match signals.screen.get() {
        Screen::Loading { what, percent } => view! { <LoadingScreen what percent /> }.into_any(),
        Screen::Error(error) => view! { <ErrorScreen error /> }.into_any(),
        Screen::TooOld => view! { <TooOldScreen /> }.into_any(),
        Screen::Choose(wad_choice) => {
            let chooser = move |extras: &Extras| (extras.wad_chooser)(wad_choice.clone());
            view! { <Extra when=true view=chooser /> }.into_any()
        }
        Screen::Level => ().into_any(),
    };
    view! {
        {screen}
        <When is_true=move || signals.is_waiting_for_network.get() || signals.extras.are_late.get()>
            <div class="doom-waiting doom-ui" role="status">"Waiting for the network…"</div>
        </When>
    }
}

#[component]
fn LoadingScreen(what: String, percent: Option<u8>) -> impl IntoView {
    view! {
        <div class="doom-cover doom-ui">
            <label>{what} <progress max="100" value=percent /></label>
        </div>
    }
}

#[component]
fn ErrorScreen(error: DoomError) -> impl IntoView {
    view! {
        <div class="doom-cover doom-ui">
            <p role="alert">{error.to_string()}</p>
            {error.needs_reload().then(|| view! { <CommandButton text="Reload" command=Command::Reload /> })}
            <CommandButton text="Try again" command=Command::Retry />
        </div>
    }
}

#[component]
fn TooOldScreen() -> impl IntoView {
    view! { <div class="doom-cover doom-ui"><p role="alert">{TOO_OLD}</p></div> }
}
