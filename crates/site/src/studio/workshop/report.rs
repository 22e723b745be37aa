//! What the level holds, what is wrong with it, and how the last command went.

use doom_grid::{Tile, Totals};
use leptos::prelude::*;

use super::editor::{Editor, Feedback};
use super::levels::Levels;
use crate::studio::dropped::{MisplacedSaves, MisplacedSavesAlert};

/// The messages, the level's totals and its warnings.
#[component]
pub fn Report(saves: MisplacedSaves) -> impl IntoView {
    let Editor { analysis, committed, feedback, .. } = Editor::expect();
    let total = move |name: &'static str, of: fn(&Totals) -> u32| {
        view! { <div><dt>{name}</dt><dd>{move || of(&analysis.read().totals)}</dd></div> }
    };
    let warnings = move || {
        let grid = committed.read();
        let mut texts = Vec::new();
        if !grid.has(Tile::START) {
            texts.push(format!("There is no start (P), so it is at {}.", grid.start().0));
        }
        texts.extend(analysis.read().warnings.iter().map(ToString::to_string));
        texts.into_iter().map(|text| view! { <li>{text}</li> }).collect_view()
    };
    let feedback = move || {
        let (role, texts) = match feedback.get() {
            Feedback::Notices(texts) => ("status", texts),
            Feedback::Error(text) => ("alert", vec![text]),
        };
        texts.into_iter().map(|text| view! { <p role=role>{text}</p> }).collect_view()
    };
    let levels = Levels::expect();
    view! {
        <div class="messages" tabindex="-1">
            <Show when=move || levels.has_unstored()>
                <p role="alert">
                    "This browser has no room to store a level, or allows no storage. Before you leave, download the "
                    "text of each that is listed as “not stored”, or delete and erase others."
                </p>
            </Show>
            <MisplacedSavesAlert saves />
            {feedback}
        </div>
        <dl class="totals">
            {total("Monsters", |totals| totals.monsters)}
            {total("Health", |totals| totals.health)}
            {total("Armour", |totals| totals.armour)}
            {total("Ammo", Totals::ammo)}
            {total("Secrets", |totals| totals.secrets)}
        </dl>
        <ul class="warnings" aria-label="Warnings" aria-live="polite">{warnings}</ul>
    }
}
