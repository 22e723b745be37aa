//! Comparing the players' hashes, and keeping a snapshot of a game that they agree on.

use std::collections::VecDeque;

use bytes::Bytes;

use crate::limits::{CHECK_INTERVAL_TICS, CHECK_WAIT_TICS};
use crate::{FromRoom, Message, SEATS, Seat, Snapshot, TICS_PER_SECOND, Verdict};

const SNAPSHOT_INTERVAL_TICS: u32 = 30 * TICS_PER_SECOND;

/// The checks of one match.
#[derive(Default)]
pub struct Checks {
    /// The tic of each check that has no verdict yet, and the hashes so far.
    open: VecDeque<(u32, [Option<u32>; SEATS])>,
    /// The latest verdict that has asked for a snapshot, until that comes.
    request: Option<Verdict>,
    /// The latest snapshot, as an encoded message.
    pub snapshot: Option<Bytes>,
}

impl Checks {
    /// Opens a check, if one is due now that so many tics are final.
    pub fn open_if_due(&mut self, tics: u32) {
        if tics.is_multiple_of(CHECK_INTERVAL_TICS) {
            self.open.push_back((tics, [None; SEATS]));
        }
    }

    pub fn report(&mut self, seat: Seat, tics: u32, hash: u32) {
        if let Some((_, hashes)) = self.open.iter_mut().find(|check| check.0 == tics) {
            hashes[seat.index()].get_or_insert(hash);
        }
    }

    /// The verdict of the oldest check, once the `awaited` have all reported or the wait is over.
    ///
    /// `seniority` lists the seats, starting with the player who has been in the room longest.
    pub fn judge(&mut self, final_tics: u32, awaited: &[Seat], seniority: &[Seat]) -> Option<Verdict> {
        loop {
            let &(tics, hashes) = self.open.front()?;
            let reports: Vec<(Seat, u32)> =
                seniority.iter().filter_map(|&seat| Some((seat, hashes[seat.index()]?))).collect();
            let is_complete =
                !reports.is_empty() && awaited.iter().all(|seat| hashes[seat.index()].is_some());
            if !is_complete && final_tics < tics + CHECK_WAIT_TICS {
                return None;
            }
            self.open.pop_front();
            if let Some(verdict) = verdict_of(tics, &reports) {
                if verdict.snapshot_from.is_some() {
                    self.request = Some(verdict);
                }
                return Some(verdict);
            }
        }
    }

    /// Keeps a snapshot, if it is the one that was asked for.
    pub fn offer_snapshot(&mut self, seat: Seat, tics: u32, save: Vec<u8>) {
        let is_asked_for =
            |request: &mut Verdict| request.tics == tics && request.snapshot_from == Some(seat);
        if let Some(Verdict { hash, .. }) = self.request.take_if(is_asked_for) {
            self.snapshot = Some(FromRoom::Snapshot(Snapshot { tics, hash, save }).encode().into());
        }
    }
}

fn verdict_of(tics: u32, reports: &[(Seat, u32)]) -> Option<Verdict> {
    let count = |hash: u32| reports.iter().filter(|report| report.1 == hash).count();
    // The last of equals wins, so the list is reversed.
    let hash = reports.iter().rev().map(|report| report.1).max_by_key(|&hash| count(hash))?;
    let agreeing = count(hash);
    let differing = reports.len() - agreeing;
    // The players take turns, so that one who sends nothing useful does not matter.
    let turn = (tics / SNAPSHOT_INTERVAL_TICS) as usize % reports.len();
    let wants_snapshot = differing == 0 && agreeing > 1 && tics.is_multiple_of(SNAPSHOT_INTERVAL_TICS);
    let snapshot_from = wants_snapshot.then_some(reports[turn].0);
    Some(Verdict { tics, hash, agreeing: agreeing as u8, differing: differing as u8, snapshot_from })
}
