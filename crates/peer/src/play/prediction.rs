//! A player's game, which runs ahead of the room on guesses and is rolled back when they prove wrong.

use std::collections::VecDeque;
use std::time::Duration;

use doom_engine::game::{Commands, Game};
use doom_engine::sim::TicCommand;
use doom_room::{Seat, TICS_PER_SECOND, ToRoom};

use super::clock::Clock;
use super::confirmed::Confirmed;
use super::events::{ShownEvents, Timeline, note_events};
use super::{Frame, MOST_TICS_BEHIND, Machine, PlayError, position};
use crate::Peer;
use crate::record::{engine_command, room_command};

/// How far the game runs on without word from the room.
const MOST_TICS_AHEAD: u32 = TICS_PER_SECOND;
/// The smallest turn that a command holds.
const TURN_STEP: i16 = 256;

/// What the shown game has been given beyond the confirmed one.
pub struct Prediction {
    seat: Seat,
    clock: Clock,
    /// The commands that the shown game has run, from the tic `first_unchecked` on.
    unchecked: VecDeque<Commands>,
    first_unchecked: u32,
    /// The player's commands that have been sent and are not final, each with its tic.
    sent: VecDeque<(u32, TicCommand)>,
    /// What rounding has cut off. It is added to the next turn, so that a slow mouse still turns.
    pub unspent_turn: i16,
    events: ShownEvents,
}

impl Prediction {
    pub fn new(seat: Seat, game: &Game) -> Self {
        Self {
            seat,
            clock: Clock::default(),
            unchecked: VecDeque::new(),
            first_unchecked: position(game),
            sent: VecDeque::new(),
            unspent_turn: 0,
            events: ShownEvents::default(),
        }
    }

    pub fn frame(
        &mut self,
        confirmed: &mut Confirmed,
        peer: &mut Peer,
        game: &mut Game,
        now: Duration,
        seconds: f64,
        machine: &dyn Machine,
    ) -> Result<Frame, PlayError> {
        self.events.note(game);
        let shown = position(game);
        let is_far_behind = peer.record().is_some_and(|record| record.length() > shown + MOST_TICS_BEHIND);
        // Otherwise the confirmed game waits for the shown one, which can only be rolled back to what lies behind it.
        let jumps = is_far_behind || !peer.is_in_match();
        let mut timeline = Timeline::new();
        let was_mended =
            confirmed.advance(peer, if jumps { u32::MAX } else { shown }, machine, &mut |game| {
                if !jumps {
                    note_events(&mut timeline, game, 0);
                }
            })?;
        let Some(record) = peer.record() else { return Ok(Frame::STILL) };
        let reached = position(&confirmed.game);
        let last = confirmed.last_tic(record);

        if jumps || was_mended || confirmed.has_reached_frag_limit() {
            let has_changed = was_mended || reached != shown || !self.unchecked.is_empty();
            if !has_changed || (jumps && reached < last && !was_mended) {
                return Ok(Frame::STILL);
            }
            let has_jumped =
                reached.abs_diff(shown) > MOST_TICS_BEHIND || !game.is_in_level_of(&confirmed.game);
            game.take_state_of(&confirmed.game);
            self.unchecked.clear();
            self.first_unchecked = reached;
            self.events = ShownEvents::default();
            return Ok(Frame { has_jumped, ..Frame::STILL });
        }
        self.check_guesses(&confirmed.game, &record.tics, game, timeline)?;

        let Some(arrival) = peer.latency.arrival(now) else { return Ok(Frame::STILL) };
        self.clock.advance(seconds, arrival, record.start.time);
        if reached < shown.min(last) {
            return Ok(Frame::STILL);
        }
        // The picture is not right before the first tic.
        Ok(Frame::reaching(self.clock.time.max(1.0), game))
    }

    /// The commands for a player's next tic: the room's if it has them, and otherwise predicted ones.
    pub fn next_commands(
        &mut self,
        peer: &mut Peer,
        game: &mut Game,
        input: &mut dyn FnMut(&Game) -> TicCommand,
    ) -> Option<Commands> {
        self.events.note(game);
        let tic = position(game);
        let length = peer.record()?.length();
        if tic >= length {
            if tic >= length + MOST_TICS_AHEAD || is_changing_level(game) || !peer.is_in_match() {
                return None;
            }
            if tic >= self.clock.first_open_tic && self.sent.back().is_none_or(|&(latest, _)| latest < tic) {
                let command = self.round(input(game));
                self.sent.push_back((tic, command));
                peer.send(&ToRoom::Commands { first_tic: tic, commands: vec![room_command(command)] });
            }
        }
        let commands = self.commands_of(tic, &peer.record()?.tics);
        self.unchecked.push_back(commands);
        self.events.before_tic(game);
        Some(commands)
    }

    /// Compares the guesses with the tics that the confirmed game has run, and plays them again if one was wrong.
    ///
    /// `timeline` has the events of those tics.
    fn check_guesses(
        &mut self,
        confirmed: &Game,
        tics: &[Commands],
        game: &mut Game,
        mut timeline: Timeline,
    ) -> Result<(), PlayError> {
        let reached = position(confirmed);
        let checked = tics.get(self.first_unchecked as usize..reached as usize).unwrap_or_default();
        let was_right = self.unchecked.iter().take(checked.len()).eq(checked);
        self.first_unchecked = reached;
        self.sent.retain(|&(tic, _)| tic >= reached);
        if was_right {
            self.unchecked.drain(..checked.len());
        } else {
            let shown = position(game);
            self.unchecked.clear();
            game.take_state_of(confirmed);
            while position(game) < shown && !is_changing_level(game) {
                let commands = self.commands_of(position(game), tics);
                self.unchecked.push_back(commands);
                game.tick(&commands)?;
                note_events(&mut timeline, game, 0);
            }
            self.events.correct(timeline);
        }
        self.events.confirm(reached);
        Ok(())
    }

    /// The commands of a tic if it is final, and otherwise the best guess.
    fn commands_of(&self, tic: u32, tics: &[Commands]) -> Commands {
        if let Some(&commands) = tics.get(tic as usize) {
            return commands;
        }
        let held = |command| engine_command(room_command(command).held());
        let mut commands = tics.last().copied().unwrap_or_default().map(held);
        if let Some(&(latest, command)) = self.sent.iter().rfind(|&&(sent, _)| sent <= tic) {
            commands[self.seat.index()] = if latest == tic { command } else { held(command) };
        }
        commands
    }

    /// The command as the room will pass it on.
    fn round(&mut self, command: TicCommand) -> TicCommand {
        let wanted = command.turn.wrapping_add(self.unspent_turn);
        let turn = wanted.wrapping_add(TURN_STEP / 2) & -TURN_STEP;
        self.unspent_turn = wanted.wrapping_sub(turn);
        engine_command(room_command(TicCommand { turn, ..command }).allowed())
    }
}

/// Whether the next tic ends a level or starts one. That is never guessed, since it could not be taken back unseen.
fn is_changing_level(game: &Game) -> bool {
    game.world().exit.is_some() || game.pending_map().is_some()
}
