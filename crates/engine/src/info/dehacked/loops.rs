//! Finds the states that a patch has made loop without taking a tic.

use crate::info::{Action, State, StateId};

/// For each state, whether it stands for a loop that takes no tic and has no action that may leave it. Only playing
/// shows whether such a loop is ever entered, and whether it ends.
pub fn find(states: &[State]) -> Vec<bool> {
    // Raising or firing a weapon in no time is a common trick, and ends when it is up or has no ammo.
    let is_instant = |id: StateId| {
        let state = &states[usize::from(id.0)];
        !id.is_null() && state.tics == 0 && matches!(state.action, None | Some(Action::Object(_)))
    };
    let mut loops = vec![false; states.len()];
    let mut reached_from = vec![None; states.len()];
    for start in (0..states.len() as u16).map(StateId) {
        let mut id = start;
        while is_instant(id) {
            match reached_from[usize::from(id.0)].replace(start) {
                None => id = states[usize::from(id.0)].next,
                Some(earlier) => {
                    loops[usize::from(id.0)] |= earlier == start;
                    break;
                }
            }
        }
    }
    loops
}
