//! The saves and scores that a card shows.

use doom_browser::map_and_date;
use doom_client::playback::clock;
use doom_client::saves::{FileLinks, SaveEntry, SaveKind, files_key, save_to_continue, scores_key};
use doom_engine::game::{Best, Fingerprint, Scores};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::map::MapName;
use doom_engine::sim::Skill;
use leptos::prelude::*;

use crate::files::{file_reader, save_store};
use crate::link::save_link;

/// How many saves a card lists. The page of saves has them all.
const MAX_SAVES_LISTED: usize = 3;

/// The saves and scores of every set of files.
#[derive(Default)]
pub struct AllProgress {
    /// Newest first.
    saves: Vec<SaveEntry>,
    /// The names of each set's files, with its scores.
    scores: Vec<(Vec<String>, Scores)>,
}

/// The saves and scores of the games that one file was a part of.
#[derive(Clone, Default)]
pub struct Progress {
    /// Newest first.
    saves: Vec<SaveEntry>,
    scores: Scores,
}

impl AllProgress {
    /// Reads them all. Where storage is denied there are none.
    pub async fn read() -> Self {
        let store = save_store();
        let mut saves = store.all().await.unwrap_or_default();
        saves.retain(|save| save.header.is_ok() && save.key.kind != SaveKind::Recording);
        // A key without its fingerprint.
        let prefix = scores_key(Fingerprint(0)).trim_end_matches('0').to_owned();
        let mut scores = Vec::new();
        for (key, bytes) in store.database.entries(&prefix).await.unwrap_or_default() {
            if let Ok(files) = u64::from_str_radix(&key[prefix.len()..], 16)
                && let Ok(records) = Scores::from_bytes(&bytes)
            {
                scores.push((names_of(Fingerprint(files), &saves).await, records));
            }
        }
        Self { saves, scores }
    }

    /// That of the games with a file of the library.
    pub fn with_file(&self, name: &str) -> Progress {
        self.of_sets(|names| names.iter().any(|other| other.split('/').next() == Some(name)))
    }

    /// That of the games with an IWAD and nothing else.
    pub fn of_iwad_alone(&self, iwad: &str) -> Progress {
        self.of_sets(|names| names == [iwad])
    }

    fn of_sets(&self, is_wanted: impl Fn(&[String]) -> bool) -> Progress {
        let mut progress = Progress { saves: self.saves.clone(), ..Progress::default() };
        progress.saves.retain(|save| save.header.as_ref().is_ok_and(|header| is_wanted(&header.wads.names)));
        for (_, scores) in self.scores.iter().filter(|(names, _)| is_wanted(names)) {
            progress.scores.merge(scores);
        }
        progress
    }
}

/// The names of a set's files, as a save has them, or else as the set's last link had them.
async fn names_of(files: Fingerprint, saves: &[SaveEntry]) -> Vec<String> {
    if let Some(SaveEntry { header: Ok(header), .. }) = saves.iter().find(|save| save.key.files == files) {
        return header.wads.names.clone();
    }
    let bytes = save_store().database.get(&files_key(files)).await.ok().flatten().unwrap_or_default();
    FileLinks::from_bytes(&bytes).unwrap_or_default().urls().map(|url| file_reader().name_of(url)).collect()
}

impl Progress {
    /// The link that goes on with the game, if it has a save.
    pub fn continue_view(&self) -> Option<AnyView> {
        let link = save_link(&save_to_continue(&self.saves)?.key);
        Some(view! { <a class="button primary" href=link>"Continue"</a> }.into_any())
    }

    /// The class of the card's Play, which comes second to Continue.
    pub fn play_class(&self) -> &'static str {
        if self.saves.is_empty() { "button primary" } else { "button" }
    }

    /// The newest saves and the scores. `name` is the card's.
    pub fn view(&self, name: &str) -> AnyView {
        let saves = (!self.saves.is_empty()).then(|| saves_view(&self.saves));
        let rows: Vec<_> = self.scores.iter().map(|(map, skill, best)| score_row(map, skill, best)).collect();
        let scores = (!rows.is_empty()).then(|| scores_view(name, rows));
        view! { <div class="progress">{saves}{scores}</div> }.into_any()
    }
}

fn saves_view(saves: &[SaveEntry]) -> AnyView {
    let row = |save: &SaveEntry| {
        let name = save.name();
        view! {
            <li class="actions">
                <span class="subject">{name.to_owned()}<small>{map_and_date(save)}</small></span>
                <a class="button" aria-label=format!("Load {name}") href=save_link(&save.key)>"Load"</a>
            </li>
        }
    };
    let rows: Vec<_> = saves.iter().take(MAX_SAVES_LISTED).map(row).collect();
    let others = (saves.len() > rows.len())
        .then(|| view! { <a href="saves/">{format!("All {} saves", saves.len())}</a> });
    view! { <div><p class="eyebrow">"Saves"</p><ul>{rows}</ul>{others}</div> }.into_any()
}

fn scores_view(name: &str, rows: Vec<AnyView>) -> AnyView {
    let headings = ["Map", "Skill", "Time", "Kills", "Items", "Secret"]
        .map(|text| view! { <th scope="col">{text}</th> });
    view! {
        <div role="group" aria-label=format!("Scores of {name}") tabindex="0">
            <table>
                <caption class="eyebrow">"Scores"</caption>
                <thead><tr>{headings}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn score_row(map: MapName, skill: Skill, Best { tics, score, totals }: Best) -> AnyView {
    let cells = [
        skill.number().to_string(),
        clock(tics as usize / TICS_PER_SECOND as usize),
        format!("{}/{}", score.kills, totals.kills),
        format!("{}/{}", score.items, totals.items),
        format!("{}/{}", score.secrets, totals.secrets),
    ];
    view! { <tr><th scope="row">{map.to_string()}</th>{cells.map(|text| view! { <td>{text}</td> })}</tr> }
        .into_any()
}
