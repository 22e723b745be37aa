//! What the players do in one tic.

use serde::{Deserialize, Serialize};

/// How many players a room has places for.
pub const SEATS: usize = 4;

/// The commands of one tic, by seat.
pub type Tic = [Command; SEATS];

/// A player's place in the game, which also decides his colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Green,
    Indigo,
    Brown,
    Red,
}

impl Seat {
    pub const ALL: [Self; SEATS] = [Self::Green, Self::Indigo, Self::Brown, Self::Red];

    pub fn index(self) -> usize {
        self as usize
    }

    /// The colour's name, in lower case.
    pub fn colour(self) -> &'static str {
        ["green", "indigo", "brown", "red"][self.index()]
    }
}

/// What one player does in one tic: the four bytes that a demo of version 1.9 has for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub forward: i8,
    pub strafe: i8,
    /// The turn to the left, in 256ths of a circle.
    pub turn: i8,
    pub buttons: u8,
}

impl Command {
    pub const IDLE: Self = Self { forward: 0, strafe: 0, turn: 0, buttons: 0 };

    const RUNNING_SPEED: i8 = 50;
    const FIRE_AND_USE: u8 = 0b11;
    const SPECIAL: u8 = 1 << 7;

    /// The nearest command that a room accepts: no faster than a run, and with no request to pause or save.
    pub fn allowed(self) -> Self {
        let speed = |speed: i8| speed.clamp(-Self::RUNNING_SPEED, Self::RUNNING_SPEED);
        let buttons = if self.buttons & Self::SPECIAL == 0 { self.buttons } else { 0 };
        Self { forward: speed(self.forward), strafe: speed(self.strafe), turn: self.turn, buttons }
    }

    /// The best guess at the command after this one: the same keys stay down. A repeated turn would overshoot.
    pub fn held(self) -> Self {
        Self { turn: 0, buttons: self.buttons & Self::FIRE_AND_USE, ..self }
    }
}
