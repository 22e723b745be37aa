//! Going after a target, and deciding when to attack it.

use crate::info::{Flags, ThingKind};
use crate::math::{Angle, Fixed};
use crate::sim::combat::MELEE_RANGE;
use crate::sim::{ObjectId, Simulation};

impl Simulation<'_> {
    #[doc(alias = "A_Chase")]
    pub(super) fn chase(&mut self, id: ObjectId) {
        let info = self.kind_info(id);
        self.cool_down(id);
        self.turn_to_heading(id);

        let Some(target) = self[id].target.filter(|&target| self[target].has(Flags::SHOOTABLE)) else {
            if !self.finds_player(id, true) {
                self.set_state(id, info.spawn_state);
            }
            return;
        };
        let is_fast = self.options().monsters_are_fast();
        if self[id].has(Flags::JUST_ATTACKED) {
            self[id].flags.remove(Flags::JUST_ATTACKED);
            if !is_fast {
                self.choose_heading(id);
            }
            return;
        }
        if !info.melee_state.is_null() && self.is_in_reach(id, target) {
            self.play_from(id, info.attack_sound);
            self.set_state(id, info.melee_state);
            return;
        }
        if !info.missile_state.is_null()
            && (is_fast || self[id].move_count == 0)
            && self.decides_to_fire(id, target)
        {
            self.set_state(id, info.missile_state);
            self[id].flags.insert(Flags::JUST_ATTACKED);
            return;
        }
        let may_switch = self.options().is_multiplayer && self[id].target_lock == 0;
        if may_switch && !self.sees(id, target) && self.finds_player(id, true) {
            return;
        }

        self[id].move_count = self[id].move_count.wrapping_sub(1);
        if self[id].move_count < 0 || !self.step(id) {
            self.choose_heading(id);
        }
        if info.active_sound.is_some() && self.random().draw() < 3 {
            self.play_from(id, info.active_sound);
        }
    }

    fn cool_down(&mut self, id: ObjectId) {
        let has_living_target = self[id].target.is_some_and(|target| self[target].health > 0);
        let monster = &mut self[id];
        monster.reaction_time = monster.reaction_time.wrapping_sub((monster.reaction_time != 0).into());
        monster.target_lock = if has_living_target { (monster.target_lock - 1).max(0) } else { 0 };
    }

    /// BspPath a monster an eighth of a circle towards its heading.
    fn turn_to_heading(&mut self, id: ObjectId) {
        let monster = &mut self[id];
        if let Some(heading) = monster.heading {
            let angle = Angle::from_eighths((monster.angle.0 / Angle::EIGHTH.0) as i32);
            monster.angle = angle - Angle::from_eighths(((angle - heading.angle()).0 as i32).signum());
        }
    }

    #[doc(alias = "A_FaceTarget")]
    pub(super) fn face_target(&mut self, id: ObjectId) {
        if let Some(target) = self[id].target {
            self.face(id, target);
        }
    }

    pub(super) fn face(&mut self, id: ObjectId, other: ObjectId) {
        let error = if self[other].has(Flags::SHADOW) { self.random_turn(21) } else { Angle::ZERO };
        self[id].angle = self[id].position.angle_to(self[other].position) + error;
        self[id].flags.remove(Flags::AMBUSH);
    }

    #[doc(alias = "P_CheckMeleeRange")]
    pub(super) fn is_in_reach(&self, id: ObjectId, target: ObjectId) -> bool {
        let reach = MELEE_RANGE - Fixed::from_int(20) + self.kind_info(target).radius;
        self[id].position.rough_distance(self[target].position) < reach && self.sees(id, target)
    }

    /// Whether a monster starts a missile attack. The nearer the target, the likelier that is.
    #[doc(alias = "P_CheckMissileRange")]
    fn decides_to_fire(&mut self, id: ObjectId, target: ObjectId) -> bool {
        if !self.sees(id, target) {
            return false;
        }
        if self[id].has(Flags::JUST_HIT) {
            self[id].flags.remove(Flags::JUST_HIT);
            return true;
        }
        if self[id].reaction_time != 0 {
            return false;
        }
        let head_start = Fixed::from_int(if self.kind_info(id).melee_state.is_null() { 192 } else { 64 });
        let distance = (self[id].position.rough_distance(self[target].position) - head_start).to_int();
        let reluctance = match self[id].kind {
            ThingKind::ARCH_VILE if distance > 14 * 64 => return false,
            ThingKind::REVENANT if distance < 196 => return false,
            ThingKind::CYBERDEMON => (distance >> 1).min(160),
            ThingKind::REVENANT | ThingKind::SPIDER | ThingKind::LOST_SOUL => distance >> 1,
            _ => distance,
        };
        self.random().draw() >= reluctance.min(200)
    }

    /// Stops a burst once the target is dead or hidden, but fails to check in `skip_chance` of 256 cases.
    pub(super) fn keep_firing(&mut self, id: ObjectId, skip_chance: i32) {
        self.face_target(id);
        if self.random().draw() >= skip_chance
            && !self[id].target.is_some_and(|target| self[target].health > 0 && self.sees(id, target))
        {
            self.set_state(id, self.kind_info(id).see_state);
        }
    }
}
