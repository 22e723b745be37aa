//! Between matches: the host's choice, whether it can be played here, and its map behind the lobby.

use std::sync::{Arc, Weak};

use doom_engine::game::{Assets, Commands, Game};
use doom_engine::map::MapName;
use doom_peer::{Peer, PlayError, setup_of};
use doom_room::{SEATS, Settings, ToRoom};

use super::choice::{changed, choice_of, first_choice, maps_of, settings_of};
use super::{Shown, Visit};
use crate::campaign::{Campaign, Mode};
use crate::context::Context;
use crate::loading::LoadedWads;
use crate::room::{Change, Choice};

/// What is known about the next match.
#[derive(Default)]
pub struct Lobby {
    pub maps: Arc<[MapName]>,
    assets: Weak<Assets>,
    fingerprint: u64,
    /// What the host has sent last. His next change builds on it, though the room may not have answered yet.
    sent: Option<Choice>,
    /// Whether the ready mark has been taken back since these WADs were loaded.
    has_withdrawn: bool,
    /// Settings on whose map no match can start, and why.
    failure: Option<(Settings, String)>,
}

impl Lobby {
    /// Notes which WADs are loaded. Returns whether they are others than before.
    pub fn use_wads(&mut self, wads: &LoadedWads) -> bool {
        let assets = Arc::downgrade(wads.assets());
        if self.assets.ptr_eq(&assets) {
            return false;
        }
        let maps = maps_of(wads.assets()).into();
        *self = Self { maps, assets, fingerprint: wads.wad_set.fingerprint.0, ..Self::default() };
        true
    }

    pub fn has_files(&self, settings: &Settings) -> bool {
        settings.files.fingerprint == self.fingerprint
    }

    /// Why no match can start with these settings, if the files are not the reason.
    pub fn problem(&self, settings: &Settings) -> Option<&String> {
        self.failure.as_ref().filter(|(failed, _)| failed == settings).map(|(_, problem)| problem)
    }

    pub fn can_play(&self, peer: &Peer) -> bool {
        peer.roster().settings.as_ref().is_some_and(|it| self.has_files(it) && self.problem(it).is_none())
    }

    /// The next match, if this game has its files.
    pub fn choice(&self, peer: &Peer, campaign: &Campaign) -> Option<Choice> {
        let settings = peer.roster().settings.as_ref().filter(|settings| self.has_files(settings))?;
        self.sent.or_else(|| choice_of(settings, campaign.wads.assets().edition))
    }

    /// Gives a new room its first settings, and takes back a ready mark that is no longer true.
    pub fn open_with_present_game(&mut self, peer: &mut Peer, campaign: &Campaign) {
        let (is_host, is_ready) =
            peer.own_player().map_or((false, false), |(_, it)| (it.is_host, it.is_ready));
        if !is_host || peer.status() != doom_peer::Status::Connected {
            self.sent = None;
        } else if peer.roster().settings.is_none() && self.sent.is_none() {
            self.send(first_choice(campaign), peer, campaign);
        }
        let has_other_files =
            peer.roster().settings.as_ref().is_some_and(|settings| !self.has_files(settings));
        if is_ready && has_other_files && !std::mem::replace(&mut self.has_withdrawn, true) {
            peer.send(&ToRoom::Ready(false));
        }
    }

    pub fn change(&mut self, change: Change, peer: &mut Peer, campaign: &Campaign) {
        let choice = self.choice(peer, campaign).unwrap_or_else(|| first_choice(campaign));
        self.send(changed(choice, change), peer, campaign);
    }

    fn send(&mut self, choice: Choice, peer: &mut Peer, campaign: &Campaign) {
        peer.send(&ToRoom::Configure(settings_of(choice, campaign)));
        self.sent = Some(choice);
    }
}

impl Visit {
    /// Shows the next match's map, so that its images are made before it starts. The last picture of a match stays
    /// until the host chooses something else.
    pub(super) fn show_preview(&mut self, campaign: &mut Campaign, context: &mut Context) {
        let Some(settings) = self.peer.roster().settings.as_ref().filter(|_| self.is_connected()) else {
            return;
        };
        let stays = match (&self.shown, self.peer.record()) {
            (Some(Shown::Preview(shown)), _) => shown.demo_header == settings.demo_header,
            (Some(Shown::Match), Some(record)) => record.start.settings.demo_header == settings.demo_header,
            _ => false,
        };
        if !self.lobby.has_files(settings) {
            // A game of his own would go on unseen behind the lobby.
            if matches!(campaign.mode, Mode::Playing(_)) {
                campaign.end_game(context);
            }
            return;
        }
        // The result of a match is known only once all of it has been run.
        let is_unfinished = self.play.as_ref().is_some_and(|play| !play.is_up_to_date(&self.peer));
        if stays || is_unfinished || self.peer.is_in_match() || self.lobby.problem(settings).is_some() {
            return;
        }
        let settings = settings.clone();
        match first_tic(&settings, &campaign.wads) {
            Ok(Some(game)) => self.show(game, Shown::Preview(settings), campaign, context),
            Ok(None) => {}
            Err(error) => self.lobby.failure = Some((settings, error.to_string())),
        }
    }

    fn is_connected(&self) -> bool {
        self.peer.status() == doom_peer::Status::Connected
    }
}

/// A game with these settings after its first tic, once its map is here. It has two players, as every match has.
fn first_tic(settings: &Settings, wads: &LoadedWads) -> Result<Option<Game>, PlayError> {
    let mut setup = setup_of(settings, wads.assets().edition)?;
    if !wads.has_map(setup.map) {
        return Ok(None);
    }
    setup.players = [true, true, false, false];
    let mut game = Game::new(wads.assets().clone(), setup)?;
    let map = game.map();
    // Other engines would refuse the match's demo.
    if setup.options.deathmatch.is_some()
        && map.things.iter().filter(|it| it.is_deathmatch_start()).count() < SEATS
    {
        return Err(map.unusable("has fewer than the four starts that a deathmatch needs").into());
    }
    game.tick(&Commands::default())?;
    Ok(Some(game))
}
