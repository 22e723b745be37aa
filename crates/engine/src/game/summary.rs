//! The figures of a level: time, kills, items, secrets and frags.

use std::fmt;

use crate::info::TICS_PER_SECOND;
use crate::map::MapName;
use crate::sim::{MAX_PLAYERS, Options, PlayerId, Score, World};

/// How a level went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub map: MapName,
    pub options: Options,
    pub tics: u32,
    pub totals: Score,
    /// The players who took part, each with his score and how often he killed each player.
    pub players: Vec<(PlayerId, Score, [i32; MAX_PLAYERS])>,
}

impl Summary {
    pub fn of(map: MapName, world: &World) -> Self {
        let players = world.present_players().map(|id| (id, world[id].score, world[id].frags)).collect();
        Self { map, options: world.game.options, tics: world.time, totals: world.totals, players }
    }

    pub fn seconds(&self) -> i32 {
        self.tics as i32 / TICS_PER_SECOND
    }

    /// The score of all players together.
    pub fn score(&self) -> Score {
        let sum = |part: fn(&Score) -> i32| self.players.iter().map(|(_, score, _)| part(score)).sum();
        Score {
            kills: sum(|score| score.kills),
            items: sum(|score| score.items),
            secrets: sum(|score| score.secrets),
        }
    }
}

/// Writes a line such as `MAP01 0:52 39/57 3/17 1/1`.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let score = self.score();
        let totals = self.totals;
        write!(f, "{} {}:{:02}", self.map, self.seconds() / 60, self.seconds() % 60)?;
        [(score.kills, totals.kills), (score.items, totals.items), (score.secrets, totals.secrets)]
            .into_iter()
            .try_for_each(|(found, total)| write!(f, " {found}/{total}"))
    }
}
