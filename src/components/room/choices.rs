//! The host's choice of the next match. The others see it, and cannot change it.

use doom_client::room::{Change, Choice, RoomCommand};
use doom_engine::sim::{Deathmatch, Skill};
use leptos::ev::Event;
use leptos::prelude::*;

use super::stay::RoomContext;

const MODES: [(&str, Option<Deathmatch>); 3] = [
    ("Co-op", None),
    ("Deathmatch", Some(Deathmatch::WeaponsStay)),
    ("Altdeath", Some(Deathmatch::ItemsReturn)),
];
const SKILLS: [(&str, Skill); 5] = [
    ("1: very easy", Skill::Gentle),
    ("2: easy", Skill::Easy),
    ("3: medium", Skill::Medium),
    ("4: hard", Skill::Hard),
    ("5: nightmare", Skill::Nightmare),
];
const FRAG_LIMITS: [u16; 8] = [0, 1, 5, 10, 20, 30, 50, 100];
const MINUTES: [u16; 8] = [0, 1, 3, 5, 10, 20, 30, 60];

/// The entries of a list, each with the change that it stands for.
type Entries = Vec<(String, Change)>;

/// A list for each part of the choice.
#[component]
pub fn Choices() -> AnyView {
    let room = RoomContext::expect();
    let maps = room.part(|view| view.maps.clone());
    let is_host = room.part(|view| view.own_player().is_some_and(|player| player.is_host));
    let is_co_op = room.part(|view| view.choice.is_none_or(|choice| choice.mode.is_none()));
    let limits = |limits: [u16; 8], unit: &str, change: fn(u16) -> Change| {
        let text = |limit| if limit == 0 { "None".into() } else { format!("{limit}{unit}") };
        limits.map(|limit| (text(limit), change(limit))).to_vec()
    };
    let modes = MODES.map(|(text, mode)| (text.to_owned(), Change::Mode(mode))).to_vec();
    let skills = SKILLS.map(|(text, skill)| (text.to_owned(), Change::Skill(skill))).to_vec();
    let monsters =
        vec![("Yes".to_owned(), Change::Monsters(true)), ("No".to_owned(), Change::Monsters(false))];
    let maps =
        Signal::derive(move || maps.read().iter().map(|&map| (map.to_string(), Change::Map(map))).collect());
    view! {
        <fieldset class="doom-choices" aria-label="The match" disabled=move || !is_host.get()>
            <List label="Mode" entries=modes chosen=|choice| Change::Mode(choice.mode) />
            <List label="Map" entries=maps chosen=|choice| Change::Map(choice.map) />
            <List label="Skill" entries=skills chosen=|choice| Change::Skill(choice.skill) />
            <List label="Monsters" entries=monsters chosen=|choice| Change::Monsters(choice.has_monsters) />
            <List label="Time limit" entries=limits(MINUTES, " min", Change::Minutes) chosen=|choice| Change::Minutes(choice.minutes) />
            <List
                label="Frag limit"
                entries=limits(FRAG_LIMITS, "", Change::FragLimit)
                chosen=|choice| Change::FragLimit(choice.frag_limit)
                is_disabled=is_co_op
            />
        </fieldset>
    }
    .into_any()
}

#[component]
fn List(
    label: &'static str,
    #[prop(into)] entries: Signal<Entries>,
    chosen: fn(Choice) -> Change,
    #[prop(optional, into)] is_disabled: Signal<bool>,
) -> AnyView {
    let room = RoomContext::expect();
    let choice = room.part(|view| view.choice);
    let options = move || {
        let chosen = choice.get().map(chosen);
        let option = |(text, change): (String, Change)| view! { <option prop:selected=Some(change) == chosen>{text}</option> };
        entries.get().into_iter().map(option).collect_view()
    };
    let choose = move |event: Event| {
        let value = event_target_value(&event);
        if let Some((_, change)) = entries.read_untracked().iter().find(|(text, _)| *text == value) {
            room.send(RoomCommand::Choose(*change));
        }
    };
    view! { <label>{label}<select aria-label=label disabled=is_disabled on:change=choose>{options}</select></label> }.into_any()
}
