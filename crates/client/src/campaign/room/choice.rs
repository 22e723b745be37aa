//! The host's choice, in the lobby's terms and in the room's.

use doom_engine::game::{Assets, Setup};
use doom_engine::info::Edition;
use doom_engine::map::{Map, MapName};
use doom_engine::sim::Options;
use doom_peer::{demo_header, setup_of};
use doom_room::{Files, Settings};

use crate::campaign::Campaign;
use crate::room::{Change, Choice};

/// A room's messages are short, so a long list of files is cut.
const MOST_FILE_NAMES: usize = 12;
const MOST_NAME_CHARACTERS: usize = 60;

/// What a room starts with: co-op on the level that is on, or else on the first.
pub fn first_choice(campaign: &Campaign) -> Choice {
    let assets = campaign.wads.assets();
    let game = campaign.game().filter(|_| !campaign.is_on_title());
    let first_map = campaign.wads.first_added_map.or(assets.start_from(assets.first_map()));
    Choice {
        map: game.map(|game| game.map().name).or(first_map).unwrap_or(assets.first_map()),
        skill: game.map(|game| game.world().game.options.skill).unwrap_or_default(),
        mode: None,
        has_monsters: !campaign.start.no_monsters,
        frag_limit: 0,
        minutes: 0,
    }
}

pub fn changed(choice: Choice, change: Change) -> Choice {
    match change {
        Change::Map(map) => Choice { map, ..choice },
        Change::Skill(skill) => Choice { skill, ..choice },
        // A deathmatch is usually played without monsters.
        Change::Mode(mode) if mode.is_some() != choice.mode.is_some() => {
            Choice { mode, has_monsters: mode.is_none(), frag_limit: 0, ..choice }
        }
        Change::Mode(mode) => Choice { mode, ..choice },
        Change::Monsters(has_monsters) => Choice { has_monsters, ..choice },
        Change::FragLimit(frag_limit) => Choice { frag_limit, ..choice },
        Change::Minutes(minutes) => Choice { minutes, ..choice },
        Change::Files => choice,
    }
}

/// The settings for a choice, with the campaign's files and its rules.
pub fn settings_of(choice: Choice, campaign: &Campaign) -> Settings {
    let Choice { map, skill, mode, has_monsters, frag_limit, minutes } = choice;
    let options = Options {
        skill,
        deathmatch: mode,
        no_monsters: !has_monsters,
        is_multiplayer: true,
        ..campaign.wads.assets().options(campaign.start.complevel)
    };
    let wads = &campaign.wads.wad_set;
    let names = wads.names.iter().take(MOST_FILE_NAMES);
    let names = names.map(|name| name.chars().take(MOST_NAME_CHARACTERS).collect()).collect();
    let files = Files { fingerprint: wads.fingerprint.0, names };
    Settings { files, demo_header: demo_header(Setup::alone(map, options)), frag_limit, minutes }
}

pub fn choice_of(settings: &Settings, edition: Edition) -> Option<Choice> {
    let Setup { map, options, .. } = setup_of(settings, edition).ok()?;
    Some(Choice {
        map,
        skill: options.skill,
        mode: options.deathmatch,
        has_monsters: !options.no_monsters,
        frag_limit: settings.frag_limit,
        minutes: settings.minutes,
    })
}

/// The maps on which a match can start, in order.
pub fn maps_of(assets: &Assets) -> Vec<MapName> {
    let episodes = (1..=9).flat_map(|episode| (1..=99).map(move |map| MapName::Episode { episode, map }));
    let names: Vec<MapName> = match assets.edition {
        Edition::Doom2 => (1..=u8::MAX).map(MapName::Numbered).collect(),
        _ => episodes.collect(),
    };
    let archive = &assets.archive;
    names
        .into_iter()
        .filter(|&map| archive.locate(map.into()).is_some() && !Map::is_left_out(archive, map))
        .collect()
}
