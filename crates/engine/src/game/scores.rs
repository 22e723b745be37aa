//! High scores. A table belongs to one set of WADs.

use std::collections::BTreeMap;

use super::Summary;
use super::stored::{Format, Layout, LoadError, StoredScores, UNREADABLE};
use crate::map::MapName;
use crate::sim::{Score, Skill};

const FORMAT: Format = Format { magic: *b"LDHS", version: 1, description: "a table of high scores" };

/// The records of one map at one skill. Each figure may come from a different run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub tics: u32,
    pub score: Score,
    /// What there is to find.
    pub totals: Score,
}

impl Best {
    fn with(self, other: Self) -> Self {
        let highest = |a: Score, b: Score| Score {
            kills: a.kills.max(b.kills),
            items: a.items.max(b.items),
            secrets: a.secrets.max(b.secrets),
        };
        Self {
            tics: self.tics.min(other.tics),
            score: highest(self.score, other.score),
            totals: highest(self.totals, other.totals),
        }
    }
}

/// The records of every map and skill that has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(BTreeMap<(MapName, Skill), Best>);

impl Scores {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        StoredScores::read(&mut FORMAT.reader(bytes)?).map(Self).ok_or(UNREADABLE)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        StoredScores::write(&self.0, &mut bytes);
        FORMAT.seal(&bytes)
    }

    pub fn get(&self, map: MapName, skill: Skill) -> Option<Best> {
        self.0.get(&(map, skill)).copied()
    }

    /// The records, ordered by map and then by skill.
    pub fn iter(&self) -> impl Iterator<Item = (MapName, Skill, Best)> {
        self.0.iter().map(|(&(map, skill), &best)| (map, skill, best))
    }

    /// Enters a level of a game that [is ranked](super::Game::is_ranked), and returns whether it set any record.
    pub fn record(&mut self, level: &Summary) -> bool {
        let run = Best { tics: level.tics, score: level.score(), totals: level.totals };
        self.improve((level.map, level.options.skill), run)
    }

    /// Takes in the records of another table.
    ///
    /// The order makes no difference, so a tab that merges what is stored before it writes loses nothing.
    pub fn merge(&mut self, other: &Self) {
        for (&key, &best) in &other.0 {
            self.improve(key, best);
        }
    }

    fn improve(&mut self, key: (MapName, Skill), run: Best) -> bool {
        let best = self.0.get(&key).map_or(run, |old| old.with(run));
        self.0.insert(key, best) != Some(best)
    }
}
