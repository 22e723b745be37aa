//! Going on to another game with the same WADs: a new one, the same again, a cheat's map, or a save.

use doom_engine::game::{Demo, Game, LoadError, Setup};
use doom_engine::map::MapName;
use doom_engine::sim::{Compatibility, Options};

use super::room::refuses_other_game;
use super::{Campaign, host_commands};
use crate::context::Context;
use crate::loading::{RulesDownload, has_rules};
use crate::menu::SaveLists;
use crate::saves::{Origin, ReadSave, SaveKind, StorageEvent, StoredRecording};
use crate::session::Session;
use crate::{DoomError, Effect, Start};

/// A game that begins once the lumps of its map are here.
pub enum NextGame {
    New(MapName, Options),
    /// The present game, taken to another map by a cheat.
    Warp(MapName),
    /// The host's game again, on this map and with this skill.
    Restart(MapName, Option<u8>),
    Saved(MapName, Box<ReadSave>),
    /// A save that the host has given.
    Given(MapName, Vec<u8>),
}

impl NextGame {
    fn map(&self) -> MapName {
        let (Self::New(map, _)
        | Self::Warp(map)
        | Self::Restart(map, _)
        | Self::Saved(map, _)
        | Self::Given(map, _)) = self;
        *map
    }

    /// The level of a stored game, which may be another than that of the files.
    fn stored_level(&self) -> Option<Compatibility> {
        match self {
            Self::Saved(_, save) if save.entry.key.kind == SaveKind::Recording => {
                Demo::level_of(&StoredRecording::from_bytes(&save.bytes).ok()?.demo)
            }
            Self::Saved(_, save) => Game::level_of_save(&save.bytes),
            Self::Given(_, bytes) => Game::level_of_save(bytes),
            _ => None,
        }
    }
}

/// Whether the next game has the code of its level. If not, that is fetched, and a failure refuses the game.
fn has_next_rules(campaign: &mut Campaign, context: &mut Context) -> bool {
    let Some(level) =
        campaign.next.as_ref().and_then(NextGame::stored_level).filter(|&level| !has_rules(level))
    else {
        return true;
    };
    let download =
        campaign.rules_download.get_or_insert_with(|| RulesDownload::start(level, &*context.platform));
    if let Some(error) = download.take_failure() {
        campaign.rules_download = None;
        campaign.next = None;
        refuse(error.to_string(), campaign, context);
    }
    false
}

/// Starts the campaign's next game, if there is one and its map has arrived.
pub fn start_when_ready(campaign: &mut Campaign, context: &mut Context) -> Result<(), DoomError> {
    host_commands::queue_given_save(campaign, context);
    if campaign.next.is_some() && refuses_other_game(campaign, context) {
        campaign.next = None;
    }
    if !has_next_rules(campaign, context) {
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
        NextGame::Saved(_, save) => open_save(&save, campaign, context),
        NextGame::Given(_, bytes) => match session_of_save(&bytes, campaign) {
            Ok(session) => {
                campaign.play(session, Origin::Given, context);
                context.effects.push(Effect::Loaded);
            }
            Err(error) => host_commands::refuse_given_save(&error, context),
        },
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
                Ok(header) => campaign.next = Some(NextGame::Saved(header.map, save)),
                Err(error) => refuse(save.refusal(error), campaign, context),
            },
            StorageEvent::Refused(cause) => refuse(cause, campaign, context),
            StorageEvent::NothingToLoad => campaign.stop_resuming(context),
        }
    }
}

fn refuse(cause: String, campaign: &mut Campaign, context: &mut Context) {
    context.notices.refuse(cause);
    campaign.stop_resuming(context);
}

fn open_save(save: &ReadSave, campaign: &mut Campaign, context: &mut Context) {
    let key = &save.entry.key;
    let session = match key.kind {
        SaveKind::Recording => session_of_recording(save, campaign),
        _ => session_of_save(&save.bytes, campaign).map_err(|error| save.refusal(&error)),
    };
    match session {
        Ok(session) => campaign.play(session, Origin::Loaded(key), context),
        Err(cause) => return refuse(cause, campaign, context),
    }
    if key.kind != SaveKind::Recording {
        context.effects.push(Effect::Loaded);
    }
    if let (Some(recording), Some(game)) = (&save.recording, campaign.own_game()) {
        context.autosaves.resume_recording(key, recording, game);
    }
}

fn session_of_save(bytes: &[u8], campaign: &Campaign) -> Result<Session, LoadError> {
    let wads = &campaign.wads;
    let mut game = Game::load(bytes, wads.assets().clone(), &wads.wad_set)?;
    // A level that stays keeps its images, so that a quick load is seen at once.
    if let Some(old) = campaign.game() {
        game.share_map(old);
    }
    Ok(Session { used_save: true, ..Session::of_game(game) })
}

fn session_of_recording(save: &ReadSave, campaign: &Campaign) -> Result<Session, String> {
    let assets = campaign.wads.assets();
    let bytes = StoredRecording::from_bytes(&save.bytes).map(|recording| recording.demo).unwrap_or_default();
    let demo = Demo::parse(save.entry.name(), &bytes, assets.edition).map_err(|error| error.to_string())?;
    Session::of_demo(assets.clone(), demo).map_err(|error| error.to_string())
}
