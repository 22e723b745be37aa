//! The game that runs only final tics, and whose hashes are compared.

use std::collections::VecDeque;

use doom_engine::game::{Game, Setup, WadSet, net_frags};
use doom_room::limits::{CHECK_INTERVAL_TICS, CHECK_WAIT_TICS, MAX_SNAPSHOT_MESSAGE_BYTES};
use doom_room::{Message, Seat, TICS_PER_SECOND, ToRoom, Verdict};

use super::mending::Mending;
use super::{Machine, News, PlayError, may_tick, position};
use crate::{MatchRecord, Peer};

/// A game that is catching up makes no checks that are older than this.
const CHECKED_TICS: u32 = 2 * CHECK_WAIT_TICS;
/// If the match goes on for so long after the frag limit, the others have not seen that frag.
const MOST_TICS_PAST_LIMIT: u32 = 4 * TICS_PER_SECOND;

/// The game as it was at a check, until the verdict comes.
struct Check {
    hash: u32,
    game: Game,
}

/// The confirmed game, and its checks.
pub struct Confirmed {
    pub game: Game,
    seat: Option<Seat>,
    wads: WadSet,
    frag_limit: u16,
    /// The length of the match at which the frag limit is next reported.
    next_limit_report: u32,
    checks: VecDeque<Check>,
    mending: Mending,
}

impl Confirmed {
    pub fn new(game: Game, setup: Setup, wads: WadSet, record: &MatchRecord, seat: Option<Seat>) -> Self {
        let frag_limit =
            if setup.options.deathmatch.is_some() { record.start.settings.frag_limit } else { 0 };
        let mending = Mending::new(setup);
        Self { game, seat, wads, frag_limit, next_limit_report: 0, checks: VecDeque::new(), mending }
    }

    pub fn has_reached_frag_limit(&self) -> bool {
        is_at_frag_limit(&self.game, self.frag_limit)
    }

    /// The position at which the match ends, or stands for now.
    pub fn last_tic(&self, record: &MatchRecord) -> u32 {
        if self.has_reached_frag_limit() { position(&self.game) } else { record.length() }
    }

    pub fn is_in_dispute(&self) -> bool {
        self.mending.is_in_dispute()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.mending.news)
    }

    /// Runs final tics, but not beyond `goal`, and sees to the checks. Returns whether the game has been mended.
    pub fn advance(
        &mut self,
        peer: &mut Peer,
        goal: u32,
        machine: &dyn Machine,
        after_tic: &mut dyn FnMut(&Game),
    ) -> Result<bool, PlayError> {
        let Some(record) = &mut peer.record else { return Ok(false) };
        let mut messages = Vec::new();
        let mut done = 0;
        while position(&self.game) < goal.min(self.last_tic(record)) && may_tick(&self.game, done, machine) {
            self.game.tick(&record.tics[position(&self.game) as usize])?;
            after_tic(&self.game);
            messages.extend(self.make_check(record.length()));
            done += 1;
        }
        while let Some(&verdict) = record.verdicts.front().filter(|it| it.tics <= position(&self.game)) {
            record.verdicts.pop_front();
            messages.extend(self.judge(verdict)?);
        }
        if self.has_reached_frag_limit() && record.end.is_none() {
            messages.extend(self.report_frag_limit(record)?);
        }
        let is_over = |game: &Game| is_at_frag_limit(game, self.frag_limit);
        let replayed = self.mending.replay(&self.game, &record.tics, &is_over, machine)?;
        if self.seat.is_some() {
            for message in &messages {
                peer.send(message);
            }
        }
        let Some(replayed) = replayed.filter(|it| it.shared_state() != self.game.shared_state()) else {
            return Ok(false);
        };
        self.game.take_state_of(&replayed);
        self.checks.clear();
        Ok(true)
    }

    /// Notes the game if a check is due, and returns the report for the room.
    fn make_check(&mut self, length: u32) -> Option<ToRoom> {
        let tics = position(&self.game);
        if !tics.is_multiple_of(CHECK_INTERVAL_TICS) || tics + CHECKED_TICS < length {
            return None;
        }
        let hash = self.game.checksum();
        self.checks.retain(|check| position(&check.game) + CHECKED_TICS >= tics);
        self.checks.push_back(Check { hash, game: self.game.clone() });
        Some(ToRoom::Hash { tics, hash })
    }

    /// Compares a verdict with the game's own check, and returns the snapshot if that is asked for.
    fn judge(&mut self, verdict: Verdict) -> Result<Option<ToRoom>, PlayError> {
        let index = self.checks.iter().position(|check| position(&check.game) == verdict.tics);
        let Some(Check { hash, game }) = index.and_then(|index| self.checks.remove(index)) else {
            return Ok(None);
        };
        if hash != verdict.hash || verdict.differing > 0 {
            self.mending.differ(verdict.tics, hash != verdict.hash)?;
            return Ok(None);
        }
        let is_asked = self.seat.is_some() && verdict.snapshot_from == self.seat;
        let snapshot =
            is_asked.then(|| ToRoom::Snapshot { tics: verdict.tics, save: game.save("", 0, &self.wads) });
        self.mending.agree(game, verdict.agreeing);
        Ok(snapshot.filter(|message| message.encode().len() <= MAX_SNAPSHOT_MESSAGE_BYTES))
    }

    /// The report of the frag limit. It is repeated, since a lost connection may have swallowed it.
    fn report_frag_limit(&mut self, record: &MatchRecord) -> Result<Option<ToRoom>, PlayError> {
        let length = record.length();
        if length < self.next_limit_report {
            return Ok(None);
        }
        self.next_limit_report = length + CHECK_INTERVAL_TICS;
        if length > position(&self.game) + MOST_TICS_PAST_LIMIT {
            self.mending.differ(length, true)?;
        }
        Ok(Some(ToRoom::FragLimit { match_number: record.start.number }))
    }
}

fn is_at_frag_limit(game: &Game, limit: u16) -> bool {
    let world = game.world();
    limit > 0 && world.present_players().any(|id| net_frags(id, world[id].frags) >= limit.into())
}
