//! Records a demo.

use super::{Commands, Demo, Setup};
use crate::sim::{MAX_PLAYERS, TicCommand};

/// The smallest turn in a demo of version 1.9, which holds only the high byte.
const TURN_STEP: i16 = 256;

/// Makes a demo of a game as it is played.
#[derive(Clone, Debug)]
pub struct Recorder {
    demo: Demo,
    /// The smallest turn that is recorded.
    turn_step: i16,
    /// What rounding has cut off. It is added to the next turn, so that a slow mouse still turns.
    unspent_turns: [i16; MAX_PLAYERS],
}

impl Recorder {
    /// Starts a recording. Its game must start with the setup of [`Recorder::demo`], which has a demo's par times.
    pub fn new(setup: Setup) -> Self {
        Self::continuing(Demo {
            setup: Setup { is_demo: true, ..setup },
            tics: Vec::new(),
            notices: Vec::new(),
        })
    }

    /// Goes on with a demo whose game stands at its last tic.
    pub fn continuing(demo: Demo) -> Self {
        let turn_step = if demo.has_fine_turns() { 1 } else { TURN_STEP };
        Self { demo, turn_step, unspent_turns: [0; MAX_PLAYERS] }
    }

    /// Records one tic, and returns its commands rounded to what a demo can hold. The game must be given those.
    pub fn record(&mut self, commands: &Commands) -> Commands {
        let mut rounded = Commands::default();
        for slot in self.demo.setup.slots() {
            let wanted = commands[slot].turn.wrapping_add(self.unspent_turns[slot]);
            let turn = wanted.wrapping_add(self.turn_step / 2) & -self.turn_step;
            self.unspent_turns[slot] = wanted.wrapping_sub(turn);
            // The lowest speed's byte marks the end of a demo.
            let forward = commands[slot].forward.max(-i8::MAX);
            rounded[slot] = TicCommand { forward, turn, ..commands[slot] };
        }
        self.demo.tics.push(rounded);
        rounded
    }

    pub fn demo(&self) -> &Demo {
        &self.demo
    }
}
