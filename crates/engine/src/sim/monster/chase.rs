//! Going after a target, and deciding when to attack it.

use crate::info::{Flags, Traits};
use crate::math::{Angle, Fixed};
use crate::sim::chance::Cause;
use crate::sim::{Compatibility, Features, ObjectId, Simulation};

impl Simulation<'_> {
    #[doc(alias = "A_Chase")]
    pub(super) fn chase(&mut self, id: ObjectId) {
        let info = self.kind_info(id);
        self.cool_down(id);
        if self[id].retreat_count > 0 {
            self.face_target(id)
        } else {
            self.turn_to_heading(id)
        }

        let Some(target) = self[id].target.filter(|&target| self[target].has(Flags::SHOOTABLE)) else {
            if !self.finds_target(id, true) {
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
            // A friend that can only bite remembers by this that it is in a fight.
            if info.missile_state.is_null() && self.level() >= Compatibility::Mbf {
                self[id].flags.insert(Flags::JUST_HIT);
            }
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
        if self[id].target_lock == 0 && self.changes_target(id, target) {
            return;
        }
        self[id].retreat_count = self[id].retreat_count.saturating_sub(1);

        self[id].move_count = self[id].move_count.wrapping_sub(1);
        if self[id].move_count < 0 || !self.step(id) {
            self.choose_heading(id);
        }
        if info.active_sound.is_some() && self.draw(Cause::Voice) < 3 {
            self.play_from(id, info.active_sound);
        }
    }

    /// Lets a monster look for a better target, and returns whether that ends its step.
    fn changes_target(&mut self, id: ObjectId, target: ObjectId) -> bool {
        if self.level() >= Compatibility::Mbf {
            return self.boom().reconsiders_target(id, target);
        }
        self.options().is_multiplayer && !self.sees(id, target) && self.finds_player(id, true)
    }

    fn cool_down(&mut self, id: ObjectId) {
        let has_living_target = self[id].target.is_some_and(|target| self[target].health > 0);
        let monster = &mut self[id];
        monster.reaction_time = monster.reaction_time.wrapping_sub((monster.reaction_time != 0).into());
        monster.target_lock = if has_living_target { (monster.target_lock - 1).max(0) } else { 0 };
    }

    /// Turns a monster an eighth of a circle towards its heading.
    fn turn_to_heading(&mut self, id: ObjectId) {
        let monster = &mut self[id];
        if let Some(heading) = monster.heading {
            let angle = Angle::from_eighths((monster.angle.0 / Angle::EIGHTH.0) as i32);
            monster.angle = angle - Angle::from_eighths(((angle - heading.angle()).0 as i32).signum());
        }
    }

    #[doc(alias = "A_FaceTarget")]
    pub(in crate::sim) fn face_target(&mut self, id: ObjectId) {
        if let Some(target) = self[id].target {
            self.face(id, target);
        }
    }

    pub(super) fn face(&mut self, id: ObjectId, other: ObjectId) {
        let error = if self[other].has(Flags::SHADOW) {
            self.random_turn(Cause::FacingShadow, 21)
        } else {
            Angle::ZERO
        };
        self[id].angle = self[id].position.angle_to(self[other].position) + error;
        self[id].flags.remove(Flags::AMBUSH);
    }

    #[doc(alias = "P_CheckMeleeRange")]
    pub(in crate::sim) fn is_in_reach(&self, id: ObjectId, target: ObjectId) -> bool {
        self.is_within_range(id, target, self.kind_info(id).melee_range)
    }

    pub(in crate::sim) fn is_within_range(&self, id: ObjectId, target: ObjectId, range: Fixed) -> bool {
        let reach = range - Fixed::from_int(20) + self.kind_info(target).radius;
        self[id].position.rough_distance(self[target].position) < reach
            && !self[id].is_fellow_friend(&self[target])
            && self.sees(id, target)
    }

    /// Whether a monster starts a missile attack. The nearer the target, the likelier that is.
    #[doc(alias = "P_CheckMissileRange")]
    fn decides_to_fire(&mut self, id: ObjectId, target: ObjectId) -> bool {
        if !self.sees(id, target) {
            return false;
        }
        if self[id].has(Flags::JUST_HIT) {
            self[id].flags.remove(Flags::JUST_HIT);
            return !self[id].has(Flags::FRIEND) || self.friend_hits_back(target);
        }
        if self[id].reaction_time != 0 || self[id].is_fellow_friend(&self[target]) {
            return false;
        }
        let head_start = Fixed::from_int(if self.kind_info(id).melee_state.is_null() { 192 } else { 64 });
        let distance = (self[id].position.rough_distance(self[target].position) - head_start).to_int();
        let is = |kind| self.has_trait(id, kind);
        if (is(Traits::SHORT_MISSILE_RANGE) && distance > 14 * 64)
            || (is(Traits::LONG_MELEE) && distance < 196)
        {
            return false;
        }
        let reluctance = (distance >> u32::from(is(Traits::HALF_RANGE))).min(if is(Traits::EAGER_TO_FIRE) {
            160
        } else {
            200
        });
        self.draw(Cause::Firing) >= reluctance && !self.would_hit_friend(id)
    }

    /// Whether a friend that was just hurt fires at its target. At another friend it seldom does.
    fn friend_hits_back(&mut self, target: ObjectId) -> bool {
        let target = &self[target];
        match target.player {
            _ if target.health <= 0 => false,
            _ if !target.has(Flags::FRIEND) => true,
            Some(_) => self.has_feature(Features::INFIGHTING) || self.draw(Cause::Retaliation) > 128,
            None => !target.has(Flags::JUST_HIT) && self.draw(Cause::Retaliation) > 128,
        }
    }

    /// Whether a friend has another in its line of fire.
    #[doc(alias = "P_HitFriend")]
    fn would_hit_friend(&mut self, id: ObjectId) -> bool {
        let Some(target) = self[id].target.filter(|_| self[id].has(Flags::FRIEND)) else { return false };
        let offset = self[target].position - self[id].position;
        let found = self.aim(id, Angle::of(offset), offset.rough_length()).target;
        found.is_some_and(|other| other != target && self[other].has(Flags::FRIEND))
    }

    /// Stops a burst once the target is dead or hidden, but fails to check in `skip_chance` of 256 cases.
    pub(super) fn keep_firing(&mut self, id: ObjectId, cause: Cause, skip_chance: i32) {
        self.face_target(id);
        let target = self[id].target;
        let is_at_friend = target.is_some_and(|target| self[id].is_fellow_friend(&self[target]));
        // A chaingunner notices a fellow friend only when it skips the check, and a spider only when it does not.
        let is_spider = cause == Cause::SpiderRefire;
        let stops = if self.would_hit_friend(id) {
            true
        } else if self.draw(cause) < skip_chance {
            is_at_friend && !is_spider
        } else {
            (is_at_friend && is_spider)
                || !target.is_some_and(|target| self[target].health > 0 && self.sees(id, target))
        };
        if stops {
            self.set_state(id, self.kind_info(id).see_state);
        }
    }
}
