//! Finds the row that a patch means by a number, and adds those that the tables do not have yet.

use super::patcher::{LineError, Patcher};
use crate::info::numbering::MAX_ROWS;
use crate::info::{Sound, SoundInfo, State, StateId, ThingInfo, ThingKind};

/// The limit on the sprites that patches add to those of DEHEXTRA.
const MAX_ADDED_SPRITES: usize = 1 << 12;

fn missing(kind: &str, number: i32) -> LineError {
    format!("there is no {kind} {number}").into()
}

fn too_many(kind: &str, limit: usize) -> LineError {
    LineError::Broken(format!("there are more {kind} than the limit of {limit}"))
}

/// `number` as an index into a table that no patch can extend.
pub fn fixed_index(kind: &str, number: i32, length: usize) -> Result<usize, LineError> {
    usize::try_from(number).ok().filter(|&index| index < length).ok_or_else(|| missing(kind, number))
}

impl Patcher<'_> {
    pub fn state(&mut self, number: i32) -> Result<StateId, LineError> {
        if number < 0 {
            return Err(missing("frame", number));
        }
        if let Some(id) = self.info.state_numbered(number) {
            return Ok(id);
        }
        let index = self.info.state_numbers.add(number, MAX_ROWS);
        let id = StateId(index.ok_or_else(|| too_many("frames", MAX_ROWS))?);
        self.info.states.push(State::blank(id));
        Ok(id)
    }

    /// The kind with a number, which patches count from 1.
    pub fn thing(&mut self, number: i32) -> Result<ThingKind, LineError> {
        if number < 1 {
            return Err(missing("thing", number));
        }
        if let Some(kind) = self.info.thing_numbered(number) {
            return Ok(kind);
        }
        let index = self.info.thing_numbers.add(number - 1, MAX_ROWS);
        let kind = ThingKind(index.ok_or_else(|| too_many("things", MAX_ROWS))?);
        self.info.things.push(ThingInfo::BLANK);
        Ok(kind)
    }

    pub fn thing_or_none(&mut self, number: i32) -> Result<Option<ThingKind>, LineError> {
        if number == 0 { Ok(None) } else { self.thing(number).map(Some) }
    }

    pub fn sound(&mut self, number: i32) -> Result<Option<Sound>, LineError> {
        if number < 0 {
            return Err(missing("sound", number));
        }
        if number > 0 && self.info.sound_numbered(number).is_none() {
            self.info.sound_numbers.add(number, MAX_ROWS).ok_or_else(|| too_many("sounds", MAX_ROWS))?;
            self.info.sounds.push(SoundInfo::blank(number));
        }
        Ok(self.info.sound_numbered(number))
    }

    /// The name that states have for a sprite. One beyond DEHEXTRA's gets a stand-in, which `[SPRITES]` renames.
    pub fn sprite(&mut self, number: i32) -> Result<[u8; 4], LineError> {
        if let Some(&name) = self.sprites.get(fixed_index("sprite", number, usize::MAX)?) {
            return Ok(name);
        }
        let numbers = &mut self.info.sprite_numbers;
        let index = numbers.index(number).or_else(|| numbers.add(number, MAX_ADDED_SPRITES));
        let index = usize::from(index.ok_or_else(|| too_many("new sprites", MAX_ADDED_SPRITES))?);
        let digit = |shift: usize| b"0123456789ABCDEF"[index >> shift & 15];
        Ok([b'~', digit(8), digit(4), digit(0)])
    }

    /// Completes the arguments of actions, and adds the rows that the game will look for by number.
    pub fn complete(&mut self) -> Result<(), LineError> {
        let mut outcomes = Vec::new();
        for index in 0..self.info.states.len() {
            self.info.states[index].fill_default_args();
            let references = self.info.states[index].references();
            outcomes.extend(references.state.and_then(|number| self.state(number).err()));
            outcomes.extend(references.thing.and_then(|number| self.thing(number).err()));
            outcomes.extend(references.sound.and_then(|number| self.sound(number).err()));
        }
        // The chaingun and the plasma gun also show the state after their flash.
        for weapon in self.info.weapons.into_values() {
            outcomes.extend(self.state(self.info.state_number(weapon.flash_state).wrapping_add(1)).err());
        }
        // An argument that names no row makes its action do nothing.
        outcomes.into_iter().find(|error| matches!(error, LineError::Broken(_))).map_or(Ok(()), Err)
    }
}
