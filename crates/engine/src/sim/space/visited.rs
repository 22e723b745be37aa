/// A set of indices that is emptied in constant time.
#[doc(alias = "validcount")]
#[derive(Clone, Default)]
pub struct VisitedSet {
    rounds: Vec<u32>,
    round: u32,
}

impl VisitedSet {
    /// Empties the set, and makes room for indices below `size`.
    pub fn reset(&mut self, size: usize) {
        if self.rounds.len() != size || self.round == u32::MAX {
            *self = Self { rounds: vec![0; size], round: 0 };
        }
        self.round += 1;
    }

    /// Whether the index is new to the set.
    pub fn insert(&mut self, index: usize) -> bool {
        std::mem::replace(&mut self.rounds[index], self.round) != self.round
    }
}
