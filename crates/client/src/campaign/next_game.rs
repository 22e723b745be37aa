//! Going on to another game with the same WADs: a new one, a cheat's map, or a save.

use doom_engine::game::{Demo, Game, Setup};
use doom_engine::map::MapName;
use doom_engine::sim::Options;

use super::Campaign;
use crate::context::Context;
use crate::menu::SaveLists;
use crate::saves::{Origin, ReadSave, SaveKind, StorageEvent, StoredRecording};
use crate::session::Session;
use crate::{DoomError, Effect};

/// A game that begins once the lumps of its map are here.
pub enum NextGame {
    New(MapName, Options),
    /// The present game, taken to another map by a cheat.
    Warp(MapName),
    Saved(MapName, Box<ReadSave>),
}

impl NextGame {
    fn map(&self) -> MapName {
        let (Self::New(map, _) | Self::Warp(map) | Self::Saved(map, _)) = self;
        *map
    }
}

/// Starts the campaign's next game, if there is one and its map has arrived.
pub fn start_when_ready(campaign: &mut Campaign, context: &mut Context) -> Result<(), DoomError> {
    let Some(next) = campaign.next.take_if(|next| campaign.wads.has_map(next.map())) else { return Ok(()) };
    let game = match (next, campaign.game()) {
        (NextGame::New(map, options), _) => {
            Game::new(campaign.wads.assets().clone(), Setup::alone(map, options))
        }
        (NextGame::Warp(map), Some(old)) => old.warped_to(map),
        (NextGame::Warp(_), None) => return Ok(()),
        (NextGame::Saved(_, save), _) => {
            open_save(&save, campaign, context);
            return Ok(());
        }
    };
    campaign.play(Session::of_game(game.map_err(DoomError::new)?), Origin::New, context);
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
            StorageEvent::Saved(message) => context.show_message(message),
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
        _ => session_of_save(save, campaign),
    };
    match session {
        Ok(session) => campaign.play(session, Origin::Loaded(key), context),
        Err(cause) => return refuse(cause, campaign, context),
    }
    if let (Some(recording), Some(game)) = (&save.recording, campaign.own_game()) {
        context.autosaves.resume_recording(key, recording, game);
    }
}

fn session_of_save(save: &ReadSave, campaign: &Campaign) -> Result<Session, String> {
    let wads = &campaign.wads;
    let mut game = Game::load(&save.bytes, wads.assets().clone(), &wads.wad_set)
        .map_err(|error| save.refusal(&error))?;
    // A level that stays keeps its images, so that a quick load is seen at once.
    if let Some(old) = campaign.game() {
        game.share_map(old);
    }
    Ok(Session::of_game(game))
}

fn session_of_recording(save: &ReadSave, campaign: &Campaign) -> Result<Session, String> {
    let assets = campaign.wads.assets();
    let bytes = StoredRecording::from_bytes(&save.bytes).map(|recording| recording.demo).unwrap_or_default();
    let demo = Demo::parse(save.entry.name(), &bytes, assets.edition).map_err(|error| error.to_string())?;
    Session::of_demo(assets.clone(), demo).map_err(|error| error.to_string())
}
