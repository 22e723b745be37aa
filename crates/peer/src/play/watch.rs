//! A spectator's game, which follows the match or goes back in it.

use doom_engine::game::{Commands, Demo, DemoPlayer, Game, LevelMark, Setup};
use doom_room::TICS_PER_SECOND;

use super::confirmed::Confirmed;
use super::{Frame, MOST_TICS_BEHIND, Machine, PlayError, TICS_PER_BATCH, position};
use crate::Peer;

/// How many tics a live picture keeps in hand, so that jitter does not stop it.
const BUFFER_TICS: f64 = 4.0;
/// How much faster it runs for each tic more than that, and the limits of its speed.
const SPEED_PER_TIC: f64 = 0.02;
const SLOWEST: f64 = 0.9;
const FASTEST: f64 = 1.5;

/// The match from its start, indexed in the background, with a game of its own to seek in.
struct History {
    player: DemoPlayer,
    game: Game,
}

/// Where a spectator is in a match, and how he moves through it. Positions are in tics.
pub struct Watch {
    pub is_paused: bool,
    /// The speed while he is not live.
    pub speed: f32,
    is_live: bool,
    time: f64,
    /// The position to go to, as soon as the match is indexed so far.
    target: Option<u32>,
    setup: Setup,
    history: Option<History>,
}

impl Watch {
    pub(super) fn new(setup: Setup) -> Self {
        Self { is_paused: false, speed: 1.0, is_live: true, time: 0.0, target: None, setup, history: None }
    }

    /// Whether he sees the match as it happens.
    pub fn is_live(&self) -> bool {
        self.is_live
    }

    /// Asks for a position. One at the end of the match, or beyond it, is live again.
    pub fn seek(&mut self, position: u32) {
        self.target = Some(position);
    }

    /// The position that has been asked for and not reached.
    pub fn target(&self) -> Option<u32> {
        self.target
    }

    /// The furthest position that can be gone back to so far.
    pub fn indexed(&self) -> u32 {
        self.history.as_ref().map_or(0, |history| history.player.indexed() as u32)
    }

    /// The starts of levels, as far as the match is indexed.
    pub fn marks(&self) -> &[LevelMark] {
        self.history.as_ref().map_or(&[], |history| history.player.marks())
    }

    pub(super) fn frame(
        &mut self,
        confirmed: &mut Confirmed,
        peer: &mut Peer,
        game: &mut Game,
        seconds: f64,
        machine: &dyn Machine,
    ) -> Result<Frame, PlayError> {
        let was_mended = confirmed.advance(peer, u32::MAX, machine, &mut |_| {})?;
        let Some(record) = peer.record() else { return Ok(Frame::STILL) };
        let newest = position(&confirmed.game);
        let has_caught_up = newest >= confirmed.last_tic(record);
        if has_caught_up && let Some(tics) = record.tics.get(..newest as usize) {
            self.index(game, tics, machine)?;
        }

        self.is_live &= !self.is_paused;
        let is_at_end =
            |target: &mut u32| *target >= newest || (newest - *target < TICS_PER_SECOND && !self.is_paused);
        let is_left_behind = has_caught_up && newest > position(game) + 2 * MOST_TICS_BEHIND;
        if self.target.take_if(is_at_end).is_some() || (self.is_live && (was_mended || is_left_behind)) {
            game.take_state_of(&confirmed.game);
            self.is_live = !self.is_paused;
            return Ok(self.jumped(game));
        }
        if let Some(History { player, game: earlier }) = &mut self.history
            && let Some(target) = self.target.take_if(|target| *target as usize <= player.indexed())
        {
            // The picture is not right before the first tic.
            player.seek(earlier, target.max(1) as usize)?;
            game.take_state_of(earlier);
            self.is_live = false;
            return Ok(self.jumped(game));
        }
        if self.is_paused || (self.is_live && newest > position(game) + 2 * MOST_TICS_BEHIND) {
            return Ok(Frame::STILL);
        }
        self.advance_clock(seconds, game, newest);
        Ok(Frame::reaching(self.time, game))
    }

    fn jumped(&mut self, game: &Game) -> Frame {
        self.time = f64::from(position(game) + 1);
        Frame { has_jumped: true, ..Frame::STILL }
    }

    fn advance_clock(&mut self, seconds: f64, game: &Game, newest: u32) {
        let shown = f64::from(position(game));
        // The game may not have run all that was due, as when a map was on its way.
        self.time = self.time.clamp(shown.max(1.0), shown + 1.0);
        let surplus = f64::from(newest) - BUFFER_TICS - self.time;
        self.is_live |= surplus <= 0.0;
        if self.is_live {
            self.speed = 1.0;
        }
        let speed = if self.is_live {
            (1.0 + surplus * SPEED_PER_TIC).clamp(SLOWEST, FASTEST)
        } else {
            self.speed.into()
        };
        let tics = (seconds * speed * f64::from(TICS_PER_SECOND)).min(MOST_TICS_BEHIND.into());
        self.time = (self.time + tics).min(f64::from(newest) + 0.999);
    }

    /// Indexes some more of the match, with the time that the frame has left.
    fn index(&mut self, shown: &Game, tics: &[Commands], machine: &dyn Machine) -> Result<(), PlayError> {
        if self.history.is_none() && machine.has_map(self.setup.map) {
            let demo = Demo { setup: self.setup, tics: Vec::new(), notices: Vec::new() };
            let player = DemoPlayer::new(shown.assets().clone(), demo)?;
            self.history = Some(History { game: player.new_game(), player });
        }
        let Some(History { player, .. }) = &mut self.history else { return Ok(()) };
        player.extend(tics.get(player.length()..).unwrap_or_default());
        while !player.is_indexed() && player.map_to_index().is_none_or(|map| machine.has_map(map)) {
            player.index(1)?;
            if player.indexed().is_multiple_of(TICS_PER_BATCH as usize) && !machine.has_time() {
                break;
            }
        }
        Ok(())
    }
}
