//! Going on to another game with the same WADs: a new one, the same again, a cheat's map, or a save.

use doom_engine::game::Setup;
use doom_engine::map::MapName;
use doom_engine::sim::Options;

use super::room::refuses_other_game;
use super::stored_game::{self, OPENER, StoredGame};
use super::{Campaign, host_commands};
use crate::context::Context;
use crate::menu::SaveLists;
use crate::saves::{Origin, StorageEvent};
use crate::session::Session;
use crate::{DoomError, Effect, Start};

/// A game that begins once the lumps of its map are here.
pub enum NextGame {
    New(MapName, Options),
    /// The present game, taken to another map by a cheat.
    Warp(MapName),
    /// The host's game again, on this map and with this skill.
    Restart(MapName, Option<u8>),
    Stored(MapName, StoredGame),
}

impl NextGame {
    fn map(&self) -> MapName {
        let (Self::New(map, _) | Self::Warp(map) | Self::Restart(map, _) | Self::Stored(map, _)) = self;
        *map
    }
}

/// Starts the campaign's next game, if there is one and its map has arrived.
pub fn start_when_ready(campaign: &mut Campaign, context: &mut Context) -> Result<(), DoomError> {
    host_commands::queue_given_save(campaign, context);
    if campaign.next.is_some() && refuses_other_game(campaign, context) {
        campaign.next = None;
    }
    if !stored_game::has_code(campaign, context) {
        return Ok(());
    }
    let Some(next) = campaign.next.take_if(|next| campaign.wads.has_map(next.map())) else { return Ok(()) };
    let assets = campaign.wads.assets().clone();
    match next {
        NextGame::New(map, options) => {
            let session = Session::of_setup(assets, Setup::alone(map, options), campaign.start.record);
            campaign.play(session.map_err(DoomError::new)?, Origin::New, context);
        }
        NextGame::Warp(map) => {
            let Some(old) = campaign.game() else { return Ok(()) };
            campaign.play(
                Session::of_game(old.warped_to(map).map_err(DoomError::new)?),
                Origin::New,
                context,
            );
        }
        NextGame::Restart(map, skill) => {
            let start = Start { map: Some(map.to_string()), skill, ..campaign.start.clone() };
            let mut session = Session::of_start(assets, &start)?;
            if let Some(old) = campaign.game() {
                session.game.share_map(old);
            }
            campaign.play(session, Origin::New, context);
            context.effects.push(Effect::Restarted);
        }
        NextGame::Stored(_, stored) => {
            if let Some(opener) = OPENER.get() {
                (opener.open)(&stored, campaign, context);
            }
        }
    }
    Ok(())
}

/// Acts on what has come of the campaign's requests to the storage.
pub fn receive_storage_events(campaign: &mut Campaign, context: &mut Context) {
    for event in campaign.saves.take_events() {
        match event {
            StorageEvent::Listed(saves) => {
                let lists = SaveLists::new(saves, campaign.wads.wad_set.fingerprint, context.autosaves.key());
                context.effects.push(Effect::SetSaves(lists));
            }
            StorageEvent::Scores(scores) => context.effects.push(Effect::SetScores(scores)),
            // The open menu lists it.
            StorageEvent::Imported(_) if context.is_menu_open() => {}
            StorageEvent::Imported(file) => context.notices.remark(format!("{file} is now under Load game.")),
            StorageEvent::Saved(message, bytes) => {
                context.show_message(message);
                context.effects.push(Effect::Saved(bytes));
            }
            StorageEvent::Remark(text) => context.notices.remark(text),
            StorageEvent::Read(save) => match &save.entry.header {
                Ok(header) => campaign.next = Some(NextGame::Stored(header.map, StoredGame::Saved(save))),
                Err(error) => refuse(save.refusal(error), campaign, context),
            },
            StorageEvent::Refused(cause) => refuse(cause, campaign, context),
            StorageEvent::NothingToLoad => campaign.stop_resuming(context),
        }
    }
}

pub(super) fn refuse(cause: String, campaign: &mut Campaign, context: &mut Context) {
    context.notices.refuse(cause);
    campaign.stop_resuming(context);
}
