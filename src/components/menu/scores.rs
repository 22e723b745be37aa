use doom_client::playback::clock;
use doom_engine::game::Best;
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::map::MapName;
use doom_engine::sim::Skill;
use leptos::prelude::*;

use super::parts::{Dialog, Text};
use crate::signals::GameSignals;

const HEADINGS: [&str; 6] = ["Map", "Skill", "Time", "Kills", "Items", "Secret"];

/// The table of the player's records.
#[component]
pub fn ScoresPage() -> AnyView {
    let scores = GameSignals::expect().menu.scores;
    let table = move || {
        let rows: Vec<_> = scores
            .read()
            .iter()
            .map(|(map, skill, best)| view! { <Row cells=cells(map, skill, best) /> })
            .collect();
        if rows.is_empty() {
            return view! { <Text text="Finish a level without cheats to set a record." /> }.into_any();
        }
        view! {
            <div role="table" aria-label="Records">
                <Row cells=HEADINGS.map(String::from) is_heading=true />
                {rows}
            </div>
        }
        .into_any()
    };
    view! { <Dialog layout="small" title="High scores">{table}</Dialog> }.into_any()
}

/// A row of the table. A record takes the focus, so that keys and gamepads can scroll to it.
#[component]
fn Row(cells: [String; 6], #[prop(optional)] is_heading: bool) -> AnyView {
    let role = if is_heading { "columnheader" } else { "cell" };
    let cells = cells.into_iter().map(|text| view! { <div role=role><Text text /></div> }).collect_view();
    view! { <div class="doom-menu-line" role="row" tabindex=(!is_heading).then_some(0)>{cells}</div> }
        .into_any()
}

fn cells(map: MapName, skill: Skill, Best { tics, score, totals }: Best) -> [String; 6] {
    [
        map.to_string(),
        skill.number().to_string(),
        clock(tics as usize / TICS_PER_SECOND as usize),
        format!("{}/{}", score.kills, totals.kills),
        format!("{}/{}", score.items, totals.items),
        format!("{}/{}", score.secrets, totals.secrets),
    ]
}
