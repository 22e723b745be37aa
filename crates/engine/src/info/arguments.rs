//! What the arguments of MBF's and MBF21's actions refer to, and their defaults.

use super::{Action, Mbf21Action, Mbf21WeaponAction, MbfAction, State};

/// The numbers, as a patch gives them, of the rows that a state's action takes as arguments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct References {
    pub state: Option<i32>,
    pub thing: Option<i32>,
    pub sound: Option<i32>,
}

impl State {
    /// The state, the thing and the sound among its action's arguments.
    pub fn references(&self) -> References {
        use {Mbf21Action::*, Mbf21WeaponAction::*, MbfAction::*};
        let (old, new) = (self.weapon_offset.map(Some), self.args.map(Some));
        let (state, thing, sound) = match self.action {
            Some(Action::Mbf(Spawn)) => (None, old[0], None),
            Some(Action::Mbf(Scratch)) => (None, None, old[1]),
            Some(Action::Mbf(PlaySound)) => (None, None, old[0]),
            Some(Action::Mbf(RandomJump)) => (old[0], None, None),
            Some(Action::Mbf21(SpawnObject | MonsterProjectile) | Action::Mbf21Weapon(WeaponProjectile)) => {
                (None, new[0], None)
            }
            Some(Action::Mbf21(MonsterMeleeAttack)) => (None, None, new[2]),
            Some(Action::Mbf21(HealChase)) => (new[0], None, new[1]),
            Some(
                Action::Mbf21(
                    JumpIfHealthBelow | JumpIfTargetInSight | JumpIfTargetCloser | JumpIfTracerInSight
                    | JumpIfTracerCloser | JumpIfFlagsSet,
                )
                | Action::Mbf21Weapon(WeaponJump | CheckAmmo | RefireTo | GunFlashTo),
            ) => (new[0], None, None),
            Some(Action::Mbf21Weapon(WeaponMeleeAttack)) => (None, None, new[3]),
            Some(Action::Mbf21Weapon(WeaponSound)) => (None, None, new[0]),
            _ => (None, None, None),
        };
        References { state, thing, sound }
    }

    /// Gives each argument that no patch has set the default of the present action.
    pub(super) fn fill_default_args(&mut self) {
        use {Mbf21Action::*, Mbf21WeaponAction::*};
        let defaults: &[i32] = match self.action {
            Some(Action::Mbf21(MonsterBulletAttack)) => &[0, 0, 1, 3, 5],
            Some(Action::Mbf21(MonsterMeleeAttack)) => &[3, 8],
            Some(Action::Mbf21(FindTracer)) => &[0, 10],
            Some(Action::Mbf21Weapon(WeaponBulletAttack)) => &[0, 0, 1, 5, 3],
            Some(Action::Mbf21Weapon(WeaponMeleeAttack)) => &[2, 10, 1 << 16],
            _ => &[],
        };
        for (index, arg) in self.args.iter_mut().enumerate() {
            if self.patched_args & 1 << index == 0 {
                *arg = defaults.get(index).copied().unwrap_or(0);
            }
        }
    }
}
