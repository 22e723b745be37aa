//! The figures that count up after a level. Demos run through them, so their timing is exact.

use super::Summary;
use crate::info::{Sound, TICS_PER_SECOND};
use crate::sim::{Compatibility, GlobalFlags, MAX_PLAYERS, PlayerId, Score};

/// A row of the tally. Each is counted in turn, after a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Kills,
    Items,
    Secrets,
    /// The level's time, its par and the game's total time together.
    Time,
    /// Each player's kills of others, less those of himself.
    Frags,
    /// Each player's kills of each.
    FragTable,
}

/// The figures of a finished level, and how far they have counted up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub summary: Summary,
    pub par_seconds: i32,
    /// The time of all levels of the game so far, this one included.
    pub total_seconds: i32,
    pub counts: Vec<Count>,
    /// How many of the counts are complete, or one more once the pause after the last is over.
    pub(super) finished: u8,
    /// Tics into the present count; negative in the pause before it.
    pub(super) elapsed: i32,
}

impl Tally {
    pub(super) fn new(summary: Summary, par_seconds: i32, total_seconds: i32) -> Self {
        use Count::*;
        let counts = match summary.options {
            options if options.deathmatch.is_some() => vec![FragTable],
            options if !options.is_multiplayer => vec![Kills, Items, Secrets, Time],
            _ => vec![Kills, Items, Secrets],
        };
        Self { summary, par_seconds, total_seconds, counts, finished: 0, elapsed: -TICS_PER_SECOND }
    }

    /// Adds the frags to a co-operative tally, unless they sum to 0. The original never resets its total, and
    /// so starts from 1 after a tally that had them.
    pub(super) fn add_frags(&mut self, flags: &mut GlobalFlags) {
        let Summary { options, players, .. } = &self.summary;
        if !options.is_multiplayer || options.deathmatch.is_some() {
            return;
        }
        let sum: i32 = players.iter().map(|&(id, _, frags)| net_frags(id, frags)).sum();
        let has_frags = sum + i32::from(flags.contains(GlobalFlags::TALLY_HAS_FRAGS)) != 0;
        flags.set(GlobalFlags::TALLY_HAS_FRAGS, has_frags);
        if has_frags {
            self.counts.push(Count::Frags);
        }
    }

    /// What a row shows now: a figure for each player, or the time, the par and from Boom on the total, or
    /// the whole table row by row. `None` before its turn.
    pub fn figures(&self, count: Count) -> Option<Vec<i32>> {
        let place = self.counts.iter().position(|&other| other == count)?;
        let targets = self.targets(count);
        if place < usize::from(self.finished) {
            return Some(targets);
        }
        let reached = self.reached(count);
        let has_begun = place == usize::from(self.finished) && self.elapsed > 0;
        has_begun.then(|| targets.into_iter().map(|target| target.min(reached)).collect())
    }

    pub fn is_complete(&self) -> bool {
        usize::from(self.finished) > self.counts.len()
    }

    pub(super) fn complete(&mut self) {
        self.finished = self.counts.len() as u8 + 1;
    }

    /// Counts on by one tic, and returns the sound to play. `clock` only times the clicks.
    pub(super) fn tick(&mut self, clock: u32) -> Option<Sound> {
        self.elapsed = self.elapsed.saturating_add(1);
        let Some(&count) = self.counts.get(usize::from(self.finished)) else {
            if self.elapsed == 0 {
                self.complete();
            }
            return None;
        };
        if self.elapsed <= 0 {
            return None;
        }
        // The table is found to be complete only in the tic after its last change.
        let margin = i32::from(count == Count::FragTable);
        let mut awaited = self.targets(count);
        // Only MBF and its heirs wait for the total time.
        if count == Count::Time && self.level() < Compatibility::Mbf {
            awaited.truncate(2);
        }
        if awaited.into_iter().any(|target| target + margin > self.reached(count)) {
            return clock.is_multiple_of(4).then_some(Sound::PISTOL);
        }
        self.finished += 1;
        self.elapsed = -TICS_PER_SECOND;
        Some(if count == Count::Frags { Sound::PLAYER_DEATH } else { Sound::EXPLOSION })
    }

    pub fn level(&self) -> Compatibility {
        self.summary.options.rules.level
    }

    /// The number that the present count has reached. A player alone counts up from -1.
    fn reached(&self, count: Count) -> i32 {
        let start = -i32::from(self.counts.contains(&Count::Time));
        match count {
            Count::Kills | Count::Items | Count::Secrets => start + 2 * self.elapsed,
            Count::Time => start + 3 * self.elapsed,
            Count::Frags | Count::FragTable => self.elapsed,
        }
    }

    fn targets(&self, count: Count) -> Vec<i32> {
        let Summary { players, totals, .. } = &self.summary;
        let percent = |part: fn(&Score) -> i32| {
            players.iter().map(|(_, score, _)| part(score) * 100 / part(totals).max(1)).collect()
        };
        match count {
            Count::Kills => percent(|score| score.kills),
            Count::Items => percent(|score| score.items),
            Count::Secrets if totals.secrets == 0 && self.level() >= Compatibility::Mbf => {
                vec![100; players.len()]
            }
            Count::Secrets => percent(|score| score.secrets),
            Count::Time if self.level() == Compatibility::Vanilla => {
                vec![self.summary.seconds(), self.par_seconds]
            }
            Count::Time => vec![self.summary.seconds(), self.par_seconds, self.total_seconds],
            Count::Frags => players.iter().map(|&(id, _, frags)| net_frags(id, frags)).collect(),
            Count::FragTable => players
                .iter()
                .flat_map(|(.., frags)| players.iter().map(|(victim, ..)| frags[victim.index()]))
                .collect(),
        }
    }
}

/// A player's kills of others, less those of himself.
pub fn net_frags(player: PlayerId, frags: [i32; MAX_PLAYERS]) -> i32 {
    frags.iter().sum::<i32>() - 2 * frags[player.index()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::MapName;
    use crate::sim::Options;

    /// Whether each tally of one game has the column, given the frags of its two players.
    fn frag_columns<const N: usize>(levels: [[[i32; MAX_PLAYERS]; 2]; N]) -> [bool; N] {
        let mut flags = GlobalFlags::empty();
        levels.map(|frags| {
            let players =
                PlayerId::ALL.into_iter().zip(frags).map(|(id, frags)| (id, Score::default(), frags));
            let summary = Summary {
                map: MapName::Numbered(1),
                options: Options { is_multiplayer: true, ..Options::default() },
                tics: 0,
                totals: Score::default(),
                players: players.collect(),
            };
            let mut tally = Tally::new(summary, 0, 0);
            tally.add_frags(&mut flags);
            tally.counts.contains(&Count::Frags)
        })
    }

    const NONE: [i32; MAX_PLAYERS] = [0; MAX_PLAYERS];
    /// A frag for the first player, and a suicide for the second.
    const OF_SECOND: [i32; MAX_PLAYERS] = [0, 1, 0, 0];

    #[test]
    fn frags_that_sum_to_zero_get_no_column() {
        assert_eq!(
            frag_columns([[NONE, NONE], [OF_SECOND, OF_SECOND], [NONE, OF_SECOND]]),
            [false, false, true]
        );
    }

    #[test]
    fn a_tally_with_frags_counts_as_one_in_the_next() {
        assert_eq!(frag_columns([[OF_SECOND, NONE], [NONE, NONE], [NONE, OF_SECOND]]), [true, true, false]);
    }
}
