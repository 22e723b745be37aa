//! A match as the room has told it, and how that is written in the engine's terms.

use std::collections::VecDeque;

use doom_engine::game::{Commands, Demo, DemoError, Setup};
use doom_engine::info::Edition;
use doom_engine::sim::{Buttons, MAX_PLAYERS, PlayerId, TicCommand};
use doom_room::{Command, MatchEnd, MatchStart, MemberId, Seat, Settings, Snapshot, Tic, Verdict};

/// The verdicts that are kept for a game that lags behind.
const KEPT_VERDICTS: usize = 8;

/// All that a room has said about one match.
pub struct MatchRecord {
    pub start: MatchStart,
    pub end: Option<MatchEnd>,
    /// The tics that are final.
    pub(crate) tics: Vec<Commands>,
    pub(crate) verdicts: VecDeque<Verdict>,
    pub(crate) snapshot: Option<Snapshot>,
}

impl MatchRecord {
    pub(crate) fn new(start: MatchStart) -> Self {
        Self { start, end: None, tics: Vec::new(), verdicts: VecDeque::new(), snapshot: None }
    }

    /// How many tics are final.
    pub fn length(&self) -> u32 {
        self.tics.len() as u32
    }

    /// The seat on which somebody has started.
    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        let is_his = |seat: &Seat| matches!(self.start.players[seat.index()], Some((id, _)) if id == member);
        Seat::ALL.into_iter().find(is_his)
    }

    /// How the game starts, seen from a seat or else by the first player.
    pub fn setup(&self, edition: Edition, seat: Option<Seat>) -> Result<Setup, DemoError> {
        let players = self.start.players.each_ref().map(Option::is_some);
        let viewer = seat.map(Seat::index).or(players.iter().position(|&is_present| is_present));
        let viewer = PlayerId::ALL[viewer.unwrap_or(0)];
        Ok(Setup { players, viewer, ..setup_of(&self.start.settings, edition)? })
    }

    /// The demo of all tics so far.
    pub fn demo(&self, edition: Edition, seat: Option<Seat>) -> Result<Demo, DemoError> {
        Ok(Demo { setup: self.setup(edition, seat)?, tics: self.tics.clone(), notices: Vec::new() })
    }

    /// Adds the tics that are new. Returns false if some before them are missing.
    pub(crate) fn add_tics(&mut self, first_tic: u32, tics: &[Tic]) -> bool {
        let Some(known) = self.length().checked_sub(first_tic) else { return false };
        self.tics.extend(tics.iter().skip(known as usize).map(|tic| tic.map(engine_command)));
        true
    }

    pub(crate) fn add_verdict(&mut self, verdict: Verdict) {
        if self.verdicts.len() == KEPT_VERDICTS {
            self.verdicts.pop_front();
        }
        self.verdicts.push_back(verdict);
    }
}

/// A map and its rules, as [`Settings`] hold them.
pub fn demo_header(setup: Setup) -> Vec<u8> {
    let setup = Setup { players: [true; MAX_PLAYERS], ..setup };
    Demo { setup, tics: Vec::new(), notices: Vec::new() }.to_bytes()
}

/// The map and the rules of some settings, with all four players.
pub fn setup_of(settings: &Settings, edition: Edition) -> Result<Setup, DemoError> {
    let mut setup = Demo::parse("The host's choice of game", &settings.demo_header, edition)?.setup;
    setup.options.is_multiplayer = true;
    Ok(Setup { players: [true; MAX_PLAYERS], ..setup })
}

pub(crate) fn engine_command(Command { forward, strafe, turn, buttons }: Command) -> TicCommand {
    TicCommand { forward, strafe, turn: i16::from(turn) << 8, buttons: Buttons(buttons) }
}

/// A command without the low byte of its turn.
pub(crate) fn room_command(TicCommand { forward, strafe, turn, buttons }: TicCommand) -> Command {
    Command { forward, strafe, turn: (turn >> 8) as i8, buttons: buttons.0 }
}
