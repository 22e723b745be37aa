//! A match as a running game.
//!
//! There are two games. The confirmed one runs only the tics that the room has made final, and is what peers compare.
//! The shown one belongs to the caller. A player's runs ahead on guesses, and a spectator's a little behind or wherever
//! he has rewound it to.

mod clock;
mod confirmed;
mod events;
mod mending;
mod prediction;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use doom_engine::game::{Assets, Commands, Demo, DemoError, Game, SaveHeader, Setup, WadSet};
use doom_engine::map::{MapError, MapName};
use doom_engine::sim::TicCommand;
use doom_room::{Seat, Snapshot, TICS_PER_SECOND};

use self::confirmed::Confirmed;
use self::prediction::Prediction;
pub use self::watch::Watch;
use crate::{MatchRecord, Peer};

/// A shown game that is further behind than this jumps ahead, and does not race to catch up.
const MOST_TICS_BEHIND: u32 = TICS_PER_SECOND;
/// Long work looks at the clock once in so many tics. That many run in any frame, however slow.
const TICS_PER_BATCH: u32 = 16;

/// What a match needs from the device that it runs on.
pub trait Machine {
    /// Whether this frame has time for more work.
    fn has_time(&self) -> bool;

    /// Whether a map's lumps are here. If not, they are to be fetched.
    fn has_map(&self, map: MapName) -> bool;
}

/// Why a match cannot be played, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error("This match needs other files: {}.", .0.join(", "))]
    OtherFiles(Vec<String>),
    #[error(transparent)]
    Settings(#[from] DemoError),
    #[error(transparent)]
    Map(#[from] MapError),
    #[error(
        "Your game differs from the others', even when it is played again from the start. \
         Your files or your version of the game are not the same as theirs."
    )]
    OutOfStep,
}

/// What the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The games differed after so many tics.
    Difference(u32),
    /// They agree again.
    Mended,
}

/// What the caller is to do in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// How many times to ask for [`Play::next_commands`] and give them to the game.
    pub tics: u32,
    /// How far the tic after those has come, from 0 to 1.
    pub fraction: f32,
    /// Whether the game has jumped in time, perhaps to another level.
    pub has_jumped: bool,
}

impl Frame {
    const STILL: Self = Self { tics: 0, fraction: 1.0, has_jumped: false };

    /// The frame that brings a game to a time in tics.
    fn reaching(time: f64, game: &Game) -> Self {
        match (time as u32).checked_sub(position(game)) {
            Some(tics) => Self { tics, fraction: time.fract() as f32, has_jumped: false },
            None => Self::STILL,
        }
    }
}

enum Role {
    Player(Box<Prediction>),
    Spectator(Box<Watch>),
}

/// One match of a [`Peer`], from where he has joined it.
pub struct Play {
    number: u32,
    seat: Option<Seat>,
    setup: Setup,
    confirmed: Confirmed,
    role: Role,
    last_frame: Option<Duration>,
}

impl Play {
    /// Takes up the peer's latest match, and returns it with the game to show. There is nothing yet without a match, or
    /// while a map is on its way.
    pub fn begin(
        peer: &Peer,
        assets: &Arc<Assets>,
        wads: &WadSet,
        machine: &dyn Machine,
    ) -> Result<Option<(Self, Game)>, PlayError> {
        let Some(record) = peer.record() else { return Ok(None) };
        let files = &record.start.settings.files;
        if files.fingerprint != wads.fingerprint.0 {
            return Err(PlayError::OtherFiles(files.names.clone()));
        }
        let seat = peer.seat_in_match();
        let setup = record.setup(assets.edition, seat)?;
        let mut loaded = None;
        if let Some(Snapshot { tics, hash, save }) = &record.snapshot
            && let Ok(header) = SaveHeader::read(save)
        {
            if !machine.has_map(header.map) {
                return Ok(None);
            }
            let is_right = |game: &Game| position(game) == *tics && game.checksum() == *hash;
            loaded = Game::load(save, assets.clone(), wads).ok().filter(is_right);
        }
        let mut game = match loaded {
            Some(game) => game,
            None if machine.has_map(setup.map) => Game::new(assets.clone(), setup)?,
            None => return Ok(None),
        };
        game.set_viewer(setup.viewer);
        let role = match seat {
            Some(seat) => Role::Player(Box::new(Prediction::new(seat, &game))),
            None => Role::Spectator(Box::new(Watch::new(setup))),
        };
        let confirmed = Confirmed::new(game.clone(), setup, wads.clone(), record, seat);
        Ok(Some((Self { number: record.start.number, seat, setup, confirmed, role, last_frame: None }, game)))
    }

    /// Whether this is still the peer's latest match, with the seat that he has in it.
    pub fn is_current(&self, peer: &Peer) -> bool {
        self.record(peer).is_some() && peer.seat_in_match() == self.seat
    }

    /// Runs the final tics, corrects the shown game, and says how it is to go on. It follows [`Peer::poll`].
    pub fn frame(
        &mut self,
        peer: &mut Peer,
        game: &mut Game,
        now: Duration,
        machine: &dyn Machine,
    ) -> Result<Frame, PlayError> {
        let seconds = now.saturating_sub(self.last_frame.replace(now).unwrap_or(now)).as_secs_f64();
        if !self.is_current(peer) {
            return Ok(Frame::STILL);
        }
        match &mut self.role {
            Role::Player(prediction) => {
                prediction.frame(&mut self.confirmed, peer, game, now, seconds, machine)
            }
            Role::Spectator(watch) => watch.frame(&mut self.confirmed, peer, game, seconds, machine),
        }
    }

    /// The commands for the shown game's next tic, which the caller must then run. There are none if it has to wait.
    ///
    /// `input` gives the player's own command. It is called only if that can still reach the room in time.
    pub fn next_commands(
        &mut self,
        peer: &mut Peer,
        game: &mut Game,
        input: &mut dyn FnMut(&Game) -> TicCommand,
    ) -> Option<Commands> {
        let record = self.record(peer)?;
        match &mut self.role {
            Role::Player(prediction) => prediction.next_commands(peer, game, input),
            Role::Spectator(_) => record.tics.get(position(game) as usize).copied(),
        }
    }

    /// The peer's seat, unless he watches.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// A spectator's controls.
    pub fn watch(&mut self) -> Option<&mut Watch> {
        if let Role::Spectator(watch) = &mut self.role { Some(watch) } else { None }
    }

    /// The part of the player's turning that is too fine for a command so far, in 65536ths of a circle.
    pub fn unspent_turn(&self) -> i16 {
        if let Role::Player(prediction) = &self.role { prediction.unspent_turn } else { 0 }
    }

    /// The game after the final tics that have been run. Scores are read from this one, since they are certain.
    pub fn confirmed(&self) -> &Game {
        &self.confirmed.game
    }

    /// Lets a test damage the game.
    #[doc(hidden)]
    pub fn confirmed_mut(&mut self) -> &mut Game {
        &mut self.confirmed.game
    }

    /// Whether the confirmed game is more than a second behind the room.
    pub fn is_catching_up(&self, peer: &Peer) -> bool {
        let last = self.record(peer).map_or(0, |record| self.confirmed.last_tic(record));
        last > position(self.confirmed()) + MOST_TICS_BEHIND
    }

    /// Whether the confirmed game has run every tic that there is for it.
    pub fn is_up_to_date(&self, peer: &Peer) -> bool {
        self.record(peer).is_none_or(|record| position(self.confirmed()) >= self.confirmed.last_tic(record))
    }

    /// Whether the games have differed, and are not yet known to agree again.
    pub fn is_in_dispute(&self) -> bool {
        self.confirmed.is_in_dispute()
    }

    /// What has happened since the last call.
    pub fn take_news(&mut self) -> Vec<News> {
        self.confirmed.take_news()
    }

    /// The demo of the match so far. It ends at the frag that has decided the match.
    pub fn demo(&self, peer: &Peer) -> Option<Demo> {
        let record = self.record(peer)?;
        let tics = record.tics.get(..self.confirmed.last_tic(record) as usize)?.to_vec();
        Some(Demo { setup: self.setup, tics, notices: Vec::new() })
    }

    fn record<'a>(&self, peer: &'a Peer) -> Option<&'a MatchRecord> {
        peer.record().filter(|record| record.start.number == self.number)
    }
}

/// How many tics a game has run.
fn position(game: &Game) -> u32 {
    game.world().game.tic
}

/// Whether a game that runs many tics in one go may run another. `done` is how many it has run.
fn may_tick(game: &Game, done: u32, machine: &dyn Machine) -> bool {
    let has_time = done == 0 || !done.is_multiple_of(TICS_PER_BATCH) || machine.has_time();
    has_time && game.pending_map().is_none_or(|map| machine.has_map(map))
}
