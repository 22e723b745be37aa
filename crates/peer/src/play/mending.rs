//! What a peer does when the games differ.
//!
//! The commands are the truth, and no peer's game is. So everybody plays them again, unseen and while the match goes on:
//! first from the latest game that was agreed on, and if that does not help, from the start.

use doom_engine::game::{Commands, Game, Setup};
use doom_room::TICS_PER_SECOND;

use super::{Machine, News, PlayError, may_tick, position};

/// After a replay, the hashes of so many tics may still be from before it, here or at another peer.
const SETTLING_TICS: u32 = 3 * TICS_PER_SECOND;
/// How long a peer who has replayed everything waits for the others to come round.
const LAST_WAIT_TICS: u32 = 60 * TICS_PER_SECOND;

/// A difference that is not settled.
struct Dispute {
    has_replayed_all: bool,
    /// The position from which another difference shows that the last replay has not helped.
    settled_at: u32,
}

enum Replay {
    /// It starts from the beginning, once the first map is here.
    Due,
    Running(Box<Game>),
}

/// The means to mend a game, and how far that has come.
pub struct Mending {
    pub news: Vec<News>,
    setup: Setup,
    /// The latest game on which two players or more agreed, and nobody differed.
    agreed: Option<Game>,
    dispute: Option<Dispute>,
    replay: Option<Replay>,
}

impl Mending {
    pub fn new(setup: Setup) -> Self {
        Self { news: Vec::new(), setup, agreed: None, dispute: None, replay: None }
    }

    pub fn is_in_dispute(&self) -> bool {
        self.dispute.is_some()
    }

    /// Notes that so many players had this game, and none another.
    pub fn agree(&mut self, game: Game, players: u8) {
        if players > 1 {
            self.agreed = Some(game);
        }
        if self.replay.is_none() && self.dispute.take().is_some() {
            self.news.push(News::Mended);
        }
    }

    /// Notes that the games differed after so many tics. It fails if this one is outvoted and nothing has helped.
    pub fn differ(&mut self, tics: u32, is_outvoted: bool) -> Result<(), PlayError> {
        match &mut self.dispute {
            None => {
                self.news.push(News::Difference(tics));
                self.dispute = Some(Dispute { has_replayed_all: self.agreed.is_none(), settled_at: tics });
                self.replay =
                    Some(self.agreed.clone().map_or(Replay::Due, |game| Replay::Running(game.into())));
            }
            Some(dispute) if self.replay.is_some() || tics < dispute.settled_at => {}
            Some(dispute) if !dispute.has_replayed_all => {
                dispute.has_replayed_all = true;
                self.replay = Some(Replay::Due);
            }
            Some(dispute) if is_outvoted && tics > dispute.settled_at + LAST_WAIT_TICS => {
                return Err(PlayError::OutOfStep);
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Plays some more of the replay, if there is one, and returns it once it has come as far as `confirmed`.
    pub fn replay(
        &mut self,
        confirmed: &Game,
        tics: &[Commands],
        is_over: &dyn Fn(&Game) -> bool,
        machine: &dyn Machine,
    ) -> Result<Option<Game>, PlayError> {
        let mut game = match self.replay.take() {
            Some(Replay::Running(game)) => *game,
            Some(Replay::Due) if machine.has_map(self.setup.map) => {
                Game::new(confirmed.assets().clone(), self.setup)?
            }
            waiting => {
                self.replay = waiting;
                return Ok(None);
            }
        };
        let mut done = 0;
        while position(&game) < position(confirmed) && !is_over(&game) {
            if !may_tick(&game, done, machine) {
                self.replay = Some(Replay::Running(game.into()));
                return Ok(None);
            }
            let Some(commands) = tics.get(position(&game) as usize) else { break };
            game.tick(commands)?;
            done += 1;
        }
        if let Some(dispute) = &mut self.dispute {
            dispute.settled_at = tics.len() as u32 + SETTLING_TICS;
        }
        Ok(Some(game))
    }
}
