//! What covers the level: progress, errors, and the screens between levels.

use leptos::prelude::*;

use super::api::{DoomError, GameState};
use super::display::{Command, Display};
use crate::game::{Count, Game, Intermission, IntermissionStage, Phase};

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Loading {
        what: String,
        /// `None` when it is not known how much there is.
        percent: Option<u8>,
    },
    Error(DoomError),
    /// A heading, and lines below it.
    Text(String, Vec<String>),
    /// Nothing covers the level.
    Level,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Loading { what: "Loading".into(), percent: None }
    }
}

impl Screen {
    pub fn of(game: &Game) -> Self {
        match game.phase() {
            Phase::Level => Self::Level,
            Phase::Intermission(intermission) if intermission.stage != IntermissionStage::Tally => {
                Self::Text(format!("Entering {}", intermission.leg.to), Vec::new())
            }
            Phase::Intermission(Intermission { tally, .. }) => {
                let rows = [
                    (Count::Kills, "Kills", "%"),
                    (Count::Items, "Items", "%"),
                    (Count::Secrets, "Secrets", "%"),
                    (Count::Time, "Time", " s"),
                ];
                let lines = rows.into_iter().filter_map(|(count, name, unit)| {
                    Some(format!("{name} {}{unit}", tally.figures(count)?.first()?))
                });
                Self::Text(format!("{} finished", tally.summary.map), lines.collect())
            }
            Phase::Finale(finale) => {
                Self::Text(String::new(), vec![finale.typed(&game.assets().info).into()])
            }
        }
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
pub fn Screens() -> impl IntoView {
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
        Screen::Text(heading, lines) => view! {
            <div class="doom-cover doom-own doom-text-screen">
                <p><strong>{heading}</strong></p>
                {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            </div>
        }
        .into_any(),
        Screen::Level => ().into_any(),
    };
    view! {
        {screen}
        <Show when=move || display.state.get() == GameState::Paused>
            <div class="doom-paused doom-own" role="status">"Paused"</div>
        </Show>
    }
}
