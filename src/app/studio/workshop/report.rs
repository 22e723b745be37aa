//! What the level holds, what is wrong with it, and how the last command went.

use leptos::prelude::*;

use super::editor::{Editor, News};
use crate::grid::{Tile, Totals};

#[component]
pub fn Report() -> impl IntoView {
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
    view! {
        <div class="news">{news}</div>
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
