//! What covers the level: progress and errors.

use leptos::prelude::*;

use super::api::{DoomError, GameState};
use super::display::{Command, Display};

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Loading {
        what: String,
        /// `None` when it is not known how much there is.
        percent: Option<u8>,
    },
    Error(DoomError),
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
pub fn Refusal(message: String) -> impl IntoView {
    view! {
        <div class="doom" data-state="error">
            <style inner_html=super::doom::STYLES />
            <div class="doom-cover doom-own">
                <p role="alert">{message}</p>
            </div>
        </div>
    }
}

#[component]
pub fn Screens(shows_pause: Signal<bool>) -> impl IntoView {
    let display = Display::expect();
    let screen = move || match display.screen.get() {
        Screen::Loading { what, percent } => view! {
            <div class="doom-cover doom-own">
                <label>{what} <progress max="100" value=percent /></label>
            </div>
        }
        .into_any(),
        Screen::Error(error) => view! {
            <div class="doom-cover doom-own">
                <p role="alert">{error.to_string()}</p>
                <button type="button" on:click=move |_| display.send(Command::Retry)>"Try again"</button>
            </div>
        }
        .into_any(),
        Screen::Level => ().into_any(),
    };
    view! {
        {screen}
        <Show when=move || display.state.get() == GameState::Paused && shows_pause.get() && !display.menu.is_shown()>
            <div class="doom-paused doom-own" role="status">"Paused"</div>
        </Show>
    }
}
