//! Opening a save or a stored recording. The site and the element download that code after the first picture.

use doom_engine::game::{Demo, Game, KEYFRAME_READER, LoadError};
use doom_engine::sim::Compatibility;
use doom_lazy::lazy;

use super::next_game::refuse;
use super::{Campaign, NextGame, host_commands};
use crate::context::Context;
use crate::loading::{fetch_rules, has_rules};
use crate::platform::{Inbox, Platform, Task};
use crate::saves::{Origin, ReadSave, SaveKind, StoredRecording};
use crate::session::Session;
use crate::{DoomError, Effect};

/// A game as bytes.
pub enum StoredGame {
    Saved(Box<ReadSave>),
    /// A save that the host has given.
    Given(Vec<u8>),
}

/// The functions through which the code that opens a [`StoredGame`] is reached.
pub struct Opener {
    /// Its compatibility level, which may be another than that of the files.
    level_of: fn(&StoredGame) -> Option<Compatibility>,
    pub(super) open: fn(&StoredGame, &mut Campaign, &mut Context),
}

lazy! {
    #[module = extras]
    pub static OPENER: Opener = Opener { level_of, open };
}

/// Waits for the code that reads saves and the keyframes of demos.
pub async fn load_readers() -> Result<(), doom_lazy::LoadError> {
    KEYFRAME_READER.load().await?;
    OPENER.load().await.map(drop)
}

/// Code that a stored game waits for.
#[derive(Clone, Copy, PartialEq)]
enum Code {
    Opener,
    Rules(Compatibility),
}

/// A download of such code.
pub struct CodeDownload {
    code: Code,
    _task: Task,
    failure: Inbox<DoomError>,
}

impl CodeDownload {
    fn start(code: Code, platform: &dyn Platform) -> Self {
        let failure = Inbox::default();
        let report = failure.clone();
        let download = async move {
            let outcome = match code {
                Code::Opener => load_readers().await.map_err(DoomError::of_download),
                Code::Rules(level) => fetch_rules(level).await,
            };
            outcome.unwrap_or_else(|error| report.send(error));
        };
        Self { code, _task: Task::spawn(platform, download), failure }
    }
}

/// Whether the next game has all the code that it needs. If not, that is fetched, and a failure refuses the game.
pub fn has_code(campaign: &mut Campaign, context: &mut Context) -> bool {
    let Some(NextGame::Stored(_, stored)) = &campaign.next else { return true };
    let code = match OPENER.get().map(|opener| (opener.level_of)(stored)) {
        None => Code::Opener,
        Some(Some(level)) if !has_rules(level) => Code::Rules(level),
        Some(_) => return true,
    };
    let running = campaign.code_download.take().filter(|download| download.code == code);
    let download = running.unwrap_or_else(|| CodeDownload::start(code, &*context.platform));
    if let Some(error) = download.failure.take().pop() {
        campaign.next = None;
        refuse(error.to_string(), campaign, context);
    } else {
        campaign.code_download = Some(download);
    }
    false
}

fn level_of(stored: &StoredGame) -> Option<Compatibility> {
    match stored {
        StoredGame::Saved(save) if save.entry.key.kind == SaveKind::Recording => {
            Demo::level_of(&StoredRecording::from_bytes(&save.bytes).ok()?.demo)
        }
        StoredGame::Saved(save) => Game::level_of_save(&save.bytes),
        StoredGame::Given(bytes) => Game::level_of_save(bytes),
    }
}

fn open(stored: &StoredGame, campaign: &mut Campaign, context: &mut Context) {
    match stored {
        StoredGame::Saved(save) => open_save(save, campaign, context),
        StoredGame::Given(bytes) => match session_of_save(bytes, campaign) {
            Ok(session) => {
                campaign.play(session, Origin::Given, context);
                context.effects.push(Effect::Loaded);
            }
            Err(error) => host_commands::refuse_given_save(&error, context),
        },
    }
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
