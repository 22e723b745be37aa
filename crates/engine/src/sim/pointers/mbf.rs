//! MBF's actions for objects.

use crate::info::{Flags, MbfAction, ObjectAction, StateId, ThingKind};
use crate::math::{Angle, Fixed, Point};
use crate::sim::chance::Cause;
use crate::sim::combat::Mark;
use crate::sim::specials::User;
use crate::sim::{Features, ObjectId, Simulation};

impl Simulation<'_> {
    pub(in crate::sim) fn run_mbf_action(&mut self, id: ObjectId, action: MbfAction, state: StateId) {
        use MbfAction::*;
        let [first, second] = self.info.state(state).weapon_offset;
        let info = self.kind_info(id);
        match (action, self[id].target) {
            (Die, _) => self.destroy(id),
            (Detonate, owner) => self.blast(id, owner, info.damage, info.damage),
            (Mushroom, _) => self.mushroom(id, first, second),
            (Spawn, _) => self.spawn_child(id, first, Fixed::from_int(second)),
            (Turn, _) => self[id].angle += whole_degrees(first),
            (Face, _) => self[id].angle = whole_degrees(first),
            (PlaySound, _) => self.play_numbered(id, first, second != 0),
            (RandomJump, _) => {
                if self.draw(Cause::RandomJump) < second {
                    self.jump(id, first);
                }
            }
            (LineEffect, _) => {
                let special = self.world.changed_line_effects.get(&state).copied().unwrap_or(first as u16);
                let left = self.set_off_special(id, User::StandIn, special, second as u16);
                self.world.changed_line_effects.insert(state, left);
            }
            (Stop, _) => self[id].halt(),
            (Scratch, Some(target)) => {
                self.face_target(id);
                if self.is_in_reach(id, target) {
                    self.play_numbered(id, second, false);
                    self.hurt(target, id, first);
                }
            }
            (BetaSkullAttack, Some(target)) if self[target].kind != ThingKind::LOST_SOUL => {
                self.play_from(id, info.attack_sound);
                self.face_target(id);
                let damage = self.impact_damage(id, Cause::SlamDamage);
                self.hurt(target, id, damage);
            }
            (Scratch | BetaSkullAttack, _) => {}
        }
    }

    /// Explodes, and throws up fireballs that fall all around.
    fn mushroom(&mut self, id: ObjectId, steepness: i32, speed: i32) {
        let steepness = if steepness == 0 { Fixed::from_int(4) } else { Fixed(steepness) };
        let speed = if speed == 0 { Fixed::ONE / 2 } else { Fixed(speed) };
        let size = self.kind_info(id).damage;
        self.run_action(id, ObjectAction::Explode);
        let offsets = || (size.saturating_neg()..=size).step_by(8);
        for (x, y) in offsets().flat_map(|x| offsets().map(move |y| (x, y))) {
            if self.world.scratch.error.is_some() {
                return;
            }
            let mut mark = Mark::of(&self[id]);
            mark.position += Point::from_ints(x, y);
            mark.z += steepness * Point::new(Fixed(x), Fixed(y)).rough_length().0;
            let fireball = self.launch_towards(id, mark, ThingKind::MANCUBUS_MISSILE);
            let fireball = &mut self[fireball];
            fireball.momentum = fireball.momentum * speed;
            fireball.momentum_z = fireball.momentum_z * speed;
            fireball.flags.remove(Flags::NO_GRAVITY);
        }
    }

    fn spawn_child(&mut self, id: ObjectId, kind: i32, height: Fixed) {
        let Some(kind) = self.info.thing_numbered(kind) else { return };
        let child = self.spawn(kind, self[id].position, self[id].z + height);
        if self.has_feature(Features::SPAWN_KEEPS_SIDE) {
            self.take_side_of(child, id);
        }
    }
}

/// An angle as MBF converts it. A negative number counts as a huge one, and so comes out wrong.
fn whole_degrees(degrees: i32) -> Angle {
    Angle((((degrees as u64) << 32) / 360) as u32)
}
