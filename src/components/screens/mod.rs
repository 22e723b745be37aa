//! What covers the level: progress, errors, and the choice of a WAD.

use doom_content::files::{RivalOption, Rivals};
use leptos::prelude::*;

use crate::api::{DoomError, GameState};
use crate::browser::TOO_OLD;
use crate::signals::{Command, GameSignals};

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Loading {
        what: String,
        /// `None` when it is not known how much there is.
        percent: Option<u8>,
    },
    Error(DoomError),
    /// The browser cannot draw a level.
    TooOld,
    /// The player is asked which of these to play.
    Choose(Rivals),
    /// Nothing covers the level.
    Level,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Loading { what: "Loading".into(), percent: None }
    }
}

/// Stands where a game would, and says why there is none.
#[cfg(feature = "site")]
#[component]
pub fn Refusal(message: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="doom" data-state="error">
            <style inner_html=crate::doom::STYLES />
            <div class="doom-cover doom-own">
                <p role="alert">{message}</p>
                {children.map(|children| children())}
            </div>
        </div>
    }
}

#[component]
pub fn Screens(shows_pause: Signal<bool>) -> impl IntoView {
    let signals = GameSignals::expect();
    let screen = move || match signals.screen.get() {
        Screen::Loading { what, percent } => view! {
            <div class="doom-cover doom-own">
                <label>{what} <progress max="100" value=percent /></label>
            </div>
        }
        .into_any(),
        Screen::Error(error) => view! {
            <div class="doom-cover doom-own">
                <p role="alert">{error.to_string()}</p>
                {error.needs_reload.then(|| button(signals, "Reload".into(), Command::Reload))}
                {button(signals, "Try again".into(), Command::Retry)}
            </div>
        }
        .into_any(),
        Screen::TooOld => {
            view! { <div class="doom-cover doom-own"><p role="alert">{TOO_OLD}</p></div> }.into_any()
        }
        Screen::Choose(rivals) => chooser(signals, rivals),
        Screen::Level => ().into_any(),
    };
    view! {
        {screen}
        <Show when=move || signals.state.get() == GameState::Paused && shows_pause.get() && !signals.menu.is_shown()>
            <div class="doom-paused doom-own" role="status">"Paused"</div>
        </Show>
        <Show when=move || signals.is_waiting_for_network.get()>
            <div class="doom-waiting doom-own" role="status">"Waiting for the network…"</div>
        </Show>
    }
}

fn chooser(signals: GameSignals, Rivals { zip, options }: Rivals) -> AnyView {
    let option = |RivalOption { name, maps }| {
        let maps = match &maps[..] {
            [first, _, _, .., last] => format!("{first} to {last}"),
            few => few.join(", "),
        };
        let path = name.strip_prefix(&zip).unwrap_or(&name).trim_start_matches('/');
        button(signals, format!("{path}: {maps}"), Command::ChooseWad(name))
    };
    let options: Vec<_> = options.into_iter().map(option).collect();
    view! {
        <div class="doom-cover doom-own doom-chooser" role="group" aria-label="Choose a WAD">
            <p>{format!("{zip} holds WADs that take each other's place. Which do you want to play?")}</p>
            {options}
            {button(signals, "All together".into(), Command::ChooseWad(zip))}
        </div>
    }
    .into_any()
}

fn button(signals: GameSignals, text: String, command: Command) -> AnyView {
    view! { <button type="button" on:click=move |_| signals.send(command.clone())>{text}</button> }.into_any()
}
