//! The numbers by which patches know the rows of a table, which may have gaps of any size.

use rustc_hash::FxHashMap;

use super::{Info, Sound, StateId, ThingKind};

/// The limit on the rows of states, of things and of sounds.
pub const MAX_ROWS: usize = u16::MAX as usize;

/// The index of each number. Built-in rows have their own, and the others follow in the order of their first use.
#[derive(Clone)]
pub struct Numbering {
    built_in: u16,
    added: Vec<i32>,
    indices: FxHashMap<i32, u16>,
}

impl Numbering {
    pub fn new(built_in: usize) -> Self {
        Self { built_in: built_in as u16, added: Vec::new(), indices: FxHashMap::default() }
    }

    pub fn number(&self, index: u16) -> i32 {
        index.checked_sub(self.built_in).map_or(index.into(), |added| self.added[usize::from(added)])
    }

    pub fn index(&self, number: i32) -> Option<u16> {
        let built_in = u16::try_from(number).ok().filter(|&index| index < self.built_in);
        built_in.or_else(|| self.indices.get(&number).copied())
    }

    /// Gives a new number the next index, unless there are `limit` rows already.
    pub fn add(&mut self, number: i32, limit: usize) -> Option<u16> {
        let index = usize::from(self.built_in) + self.added.len();
        (index < limit).then(|| {
            self.added.push(number);
            self.indices.insert(number, index as u16);
            index as u16
        })
    }
}

impl Info {
    /// A state's number in patches and traces.
    pub fn state_number(&self, id: StateId) -> i32 {
        self.state_numbers.number(id.0)
    }

    /// A kind's number in traces. Patches count from 1 instead.
    pub fn thing_number(&self, kind: ThingKind) -> i32 {
        self.thing_numbers.number(kind.0)
    }

    /// A sound's number in patches and traces.
    pub fn sound_number(&self, sound: Sound) -> i32 {
        self.sound_numbers.number(sound.0)
    }

    /// The state with a number, if it is built in or a patch uses it.
    pub fn state_numbered(&self, number: i32) -> Option<StateId> {
        self.state_numbers.index(number).map(StateId)
    }

    /// The kind that a patch means by a number. 0 is none.
    pub fn thing_numbered(&self, patch_number: i32) -> Option<ThingKind> {
        self.thing_numbers.index(patch_number.checked_sub(1)?).map(ThingKind)
    }

    /// The sound with a number. 0 is none.
    pub fn sound_numbered(&self, number: i32) -> Option<Sound> {
        self.sound_numbers.index(number).filter(|&index| index != 0).map(Sound)
    }
}
