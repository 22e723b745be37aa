//! What the level holds, what is wrong with it, and how the last command went.

use doom_grid::{Tile, Totals};
use leptos::prelude::*;

use super::editor::{Editor, News};
use super::levels::Levels;
use crate::studio::dropped::{MisplacedSaves, MisplacedSavesAlert};

#[component]
pub fn Report(saves: MisplacedSaves) -> impl IntoView {
    let Editor { survey, settled, news, .. } = Editor::expect();
    let total = move |name: &'static str, of: fn(&Totals) -> u32| {
        view! { <div><dt>{name}</dt><dd>{move || of(&survey.read().totals)}</dd></div> }
    };
    let warnings = move || {
        let grid = settled.read();
        let start = (!grid.has(Tile::START))
            .then(|| format!("There is no start (P), so it is at {}.", grid.start().0));
        let texts: Vec<_> =
            start.into_iter().chain(survey.read().warnings.iter().map(ToString::to_string)).collect();
        texts.into_iter().map(|text| view! { <li>{text}</li> }).collect_view()
    };
    let news = move || {
        let (role, texts) = match news.get() {
            News::Remarks(texts) => ("status", texts),
            News::Refusal(text) => ("alert", vec![text]),
        };
        texts.into_iter().map(|text| view! { <p role=role>{text}</p> }).collect_view()
    };
    let levels = Levels::expect();
    view! {
        <div class="news" tabindex="-1">
            <Show when=move || levels.has_unstored()>
                <p role="alert">
                    "This browser has no room to store a level, or allows no storage. Before you leave, download the "
                    "text of each that is listed as “not stored”, or delete and erase others."
                </p>
            </Show>
            <MisplacedSavesAlert saves />
            {news}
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
