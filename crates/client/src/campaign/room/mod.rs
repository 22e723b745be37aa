//! Being in a room: its lobby and its matches take the place of the campaign's own games.

mod choice;
mod lobby;
mod playing;
mod view;

use std::sync::Arc;
use std::time::Duration;

use doom_engine::game::{Commands, Game, LevelMark};
use doom_peer::{Peer, Play, Status};
use doom_room::{Settings, ToRoom};

use self::lobby::Lobby;
use self::view::ViewWriter;
use super::{Campaign, Mode};
use crate::Effect;
use crate::context::Context;
use crate::controls::InputState;
use crate::pause::PauseReason;
use crate::platform::Switch;
use crate::playback::PlaybackStatus;
use crate::room::RoomCommand;
use crate::session::{CommandSource, Session};

/// What a session has of its room. The rest is behind [`RoomDriver`].
#[derive(Default)]
pub struct RoomSource {
    /// How many tics are to run in this frame.
    pub due: usize,
    /// Where a spectator stands, and where the match's levels begin.
    pub watching: Option<(PlaybackStatus, Vec<LevelMark>)>,
}

/// A room, as the rest of the client calls it. Only [`Visit`] implements it: the trait keeps that code out of a program
/// which has no use for it.
pub trait RoomDriver {
    /// Takes in what the room has said, and readies the campaign for its frame.
    fn frame(&mut self, campaign: Option<&mut Campaign>, now_ms: f64, context: &mut Context);

    /// The commands of the session's next tic, unless it has to wait.
    fn next_commands(&mut self, game: &mut Game, input: &mut InputState) -> Option<Commands>;

    fn handle_command(
        &mut self,
        command: RoomCommand,
        campaign: Option<&mut Campaign>,
        context: &mut Context,
    );

    /// Whether the room is still what is on. After that, other games may start.
    fn is_open(&self) -> bool;
}

/// Passes a command to the game's room, if it is in one.
pub fn handle_room_command(command: RoomCommand, campaign: Option<&mut Campaign>, context: &mut Context) {
    if let Some(mut room) = context.room.take() {
        room.handle_command(command, campaign, context);
        context.room = Some(room);
    }
}

/// Whether a room keeps another game from starting, in which case the player is told.
pub fn refuses_other_game(campaign: &Campaign, context: &mut Context) -> bool {
    let refuses = campaign.is_in_room() && context.room.as_ref().is_some_and(|room| room.is_open());
    if refuses {
        context.notices.refuse("Leave the room first, to play another game.");
    }
    refuses
}

/// What the campaign's session shows of the room.
#[derive(PartialEq)]
enum Shown {
    /// The map of the next match, standing still.
    Preview(Settings),
    Match,
}

/// One stay in a room.
pub struct Visit {
    peer: Peer,
    lobby: Lobby,
    play: Option<Play>,
    /// The number of the match that cannot be played with the present files, and why.
    failure: Option<(u32, String)>,
    shown: Option<Shown>,
    view: ViewWriter,
    last_frame: Option<Duration>,
}

impl Visit {
    pub fn new(peer: Peer) -> Self {
        Self {
            peer,
            lobby: Lobby::default(),
            play: None,
            failure: None,
            shown: None,
            view: ViewWriter::default(),
            last_frame: None,
        }
    }

    /// Forgets all that has come of other WADs, or of a session that something else has replaced.
    fn follow_campaign(&mut self, campaign: &Campaign) {
        let has_other_wads = self.lobby.use_wads(&campaign.wads);
        if has_other_wads || (self.shown.is_some() && !campaign.is_in_room()) {
            self.play = None;
            self.failure = None;
            self.shown = None;
        }
    }

    /// Puts one of the room's games in the place of what is on.
    fn show(&mut self, mut game: Game, shown: Shown, campaign: &mut Campaign, context: &mut Context) {
        context.autosaves.end_game(campaign.own_game());
        context.bookmark.set(None);
        context.close_menu();
        campaign.next = None;
        if let Some(old) = campaign.game() {
            game.share_map(old);
        }
        let session = Session { source: CommandSource::Room(Box::default()), ..Session::of_game(game) };
        campaign.show(&session, Switch::Start, context);
        campaign.transition.cut(context);
        campaign.mode = Mode::Finished(session);
        self.shown = Some(shown);
    }
}

impl RoomDriver for Visit {
    fn frame(&mut self, mut campaign: Option<&mut Campaign>, now_ms: f64, context: &mut Context) {
        let now = Duration::from_micros((now_ms * 1000.0) as u64);
        let frame_time = now.saturating_sub(self.last_frame.replace(now).unwrap_or(now));
        self.peer.poll(now);
        for refusal in self.peer.take_refusals() {
            context.notices.refuse(refusal);
        }
        if let Some(campaign) = campaign.as_deref_mut() {
            self.follow_campaign(campaign);
            self.lobby.open_with_present_game(&mut self.peer, campaign);
            self.run_match(campaign, now, frame_time, context);
            self.show_preview(campaign, context);
            // The others play on, so a pause would only take the player's eyes off the game.
            context.pause[PauseReason::Player] &= !campaign.is_in_room();
        }
        if let Some(view) = self.changed_view(campaign.as_deref(), now) {
            context.effects.push(Effect::SetRoom(Some(Arc::new(view))));
        }
    }

    fn next_commands(&mut self, game: &mut Game, input: &mut InputState) -> Option<Commands> {
        let play = self.play.as_mut()?;
        let before = play.unspent_turn();
        let commands = play.next_commands(&mut self.peer, game, &mut |game| input.command_in(game));
        input.unspent_turns = [before, play.unspent_turn()];
        commands
    }

    fn handle_command(
        &mut self,
        command: RoomCommand,
        campaign: Option<&mut Campaign>,
        context: &mut Context,
    ) {
        self.view.hurry();
        match (command, campaign) {
            (RoomCommand::Rename(name), _) => self.peer.send(&ToRoom::Rename(name)),
            (RoomCommand::Sit(seat), _) => self.peer.send(&ToRoom::Sit(seat)),
            (RoomCommand::Chat(text), _) => self.peer.send(&ToRoom::Chat(text)),
            (RoomCommand::End, _) => self.peer.send(&ToRoom::End),
            (RoomCommand::Leave, _) => self.peer.leave(),
            (_, None) => {}
            (RoomCommand::SetReady(is_ready), _) => {
                self.peer.send(&ToRoom::Ready(is_ready && self.lobby.can_play(&self.peer)));
            }
            (RoomCommand::Start, _) if self.lobby.can_play(&self.peer) => self.peer.send(&ToRoom::Start),
            (RoomCommand::Start, _) => {
                context.notices.refuse("The match cannot start with these files and this map.")
            }
            (RoomCommand::Choose(change), Some(campaign)) => {
                self.lobby.change(change, &mut self.peer, campaign)
            }
            (RoomCommand::DownloadDemo, Some(campaign)) => self.download_demo(campaign, context),
            (RoomCommand::Playback(command), Some(campaign)) => self.steer(command, campaign, context),
        }
    }

    fn is_open(&self) -> bool {
        !matches!(self.peer.status(), Status::Closed(_))
    }
}
