//! What a host has asked for, and what it is told.

use std::time::Duration;

use doom_engine::game::{Game, Summary};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::sim::{Event, Item};
use leptos::prelude::*;

use crate::api::{DoomError, LevelResult, Pickup};

#[derive(Clone, Copy)]
pub struct Host {
    pub accept_files: bool,
    pub panel: Signal<bool>,
    pub hud: Signal<bool>,
    pub storage: StoredValue<String>,
    pub autofocus: bool,
    pub pause_on_blur: Signal<bool>,
    pub still: Signal<bool>,
    pub on_level_start: Option<Callback<String>>,
    pub on_level_end: Option<Callback<LevelResult>>,
    pub on_death: Option<Callback<()>>,
    pub on_pickup: Option<Callback<Pickup>>,
    pub on_error: Option<Callback<DoomError>>,
}

impl Host {
    /// Call it after each tic.
    pub(super) fn report(&self, game: &Game) {
        for (index, &event) in game.events().iter().enumerate() {
            match event {
                Event::LevelStart => tell(self.on_level_start, || game.map().name.to_string()),
                Event::LevelEnd => tell(self.on_level_end, || result(game)),
                Event::Death(player) if player == game.viewer() => tell(self.on_death, || ()),
                Event::Pickup(player, item) if player == game.viewer() => {
                    tell(self.on_pickup, || pickup(item, game.events().get(index + 1), game));
                }
                _ => {}
            }
        }
    }

    pub(super) fn report_error(&self, error: DoomError) {
        tell(self.on_error, || error);
    }
}

fn tell<T: 'static>(callback: Option<Callback<T>>, news: impl FnOnce() -> T) {
    if let Some(callback) = callback {
        callback.try_run(news());
    }
}

fn result(game: &Game) -> LevelResult {
    let summary = Summary::of(game.map().name, game.world());
    let (score, totals) = (summary.score(), summary.totals);
    LevelResult {
        map: summary.map.to_string(),
        time: Duration::from_secs(summary.tics.into()) / TICS_PER_SECOND as u32,
        kills: (score.kills, totals.kills).into(),
        items: (score.items, totals.items).into(),
        secrets: (score.secrets, totals.secrets).into(),
    }
}

/// An item's message is the event after it.
fn pickup(item: Item, next: Option<&Event>, game: &Game) -> Pickup {
    let message = match next {
        Some(Event::Message(_, mnemonic)) => game.assets().info.strings.get(mnemonic),
        _ => None,
    };
    Pickup {
        weapon: if let Item::Weapon(weapon) = item { Some(weapon) } else { None },
        key: if let Item::Key(key) = item { Some(key) } else { None },
        message: message.unwrap_or_default().into(),
    }
}
