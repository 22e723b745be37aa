use crate::info::{Action, State, StateId, WeaponAction};

/// Refuses states that lead back to themselves without taking a tic.
pub fn check(states: &[State]) -> Result<(), String> {
    // Raising or lowering a weapon in no time is a common trick, and ends when the weapon arrives.
    let is_instant = |id: StateId| {
        let state = &states[usize::from(id.0)];
        let moves_weapon = matches!(
            state.action,
            Some(Action::Weapon(WeaponAction::WeaponRaise | WeaponAction::WeaponLower))
        );
        !id.is_null() && state.tics == 0 && !moves_weapon
    };
    let mut reached_from = vec![None; states.len()];
    for start in (0..states.len() as u16).map(StateId) {
        let mut id = start;
        while is_instant(id) {
            match reached_from[usize::from(id.0)].replace(start) {
                None => id = states[usize::from(id.0)].next,
                Some(earlier) if earlier != start => break,
                Some(_) => return Err(format!("frame {} leads back to itself without taking a tic", id.0)),
            }
        }
    }
    Ok(())
}
