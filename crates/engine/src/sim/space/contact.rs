//! What happens when a moving object touches another.

use crate::info::{Flags, ThingKind, Traits};
use crate::sim::chance::Cause;
use crate::sim::object::Marks;
use crate::sim::{Compatibility, ObjectId, Simulation};

impl Simulation<'_> {
    /// Deals with a touch by the probe's mover, and returns whether the mover gets past.
    #[inline(never)]
    pub(super) fn passes_touched(&mut self, other: ObjectId) -> bool {
        let mover = self.world.scratch.probe.mover;
        if self.sets_off(mover, other) {
            self.destroy(other);
            return true;
        }
        if self[mover].has(Flags::CHARGING) {
            let damage = self.impact_damage(mover, Cause::SlamDamage);
            self.hurt(other, mover, damage);
            // If the blow woke its victim into a move of its own, it is the victim that is stopped.
            self.end_charge(self.world.scratch.probe.mover);
            return false;
        }
        if self[mover].has(Flags::MISSILE)
            || (self[mover].has(Flags::BOUNCES) && !self[mover].has(Flags::SOLID))
        {
            return self.missile_passes(mover, other);
        }

        let is_solid = self[other].has(Flags::SOLID);
        if self[other].has(Flags::ITEM) {
            if self[mover].has(Flags::PICKS_UP) {
                self.touch_item(mover, other);
            }
            return !is_solid;
        }
        let slips_through = self.level() >= Compatibility::Boom
            && (!self[mover].has(Flags::SOLID) || self[other].has(Flags::NO_CLIP));
        !is_solid || slips_through
    }

    /// Whether an object is touchy, and ready to go off.
    pub(in crate::sim) fn is_primed(&self, id: ObjectId) -> bool {
        let object = &self[id];
        object.has(Flags::TOUCHY)
            && object.health > 0
            && (object.marks.contains(Marks::ARMED) || self.is_sentient(id))
    }

    fn sets_off(&self, mover: ObjectId, touchy: ObjectId) -> bool {
        let (a, b) = (&self[mover], &self[touchy]);
        let are_kin = match (a.kind, b.kind) {
            (ThingKind::PAIN_ELEMENTAL, ThingKind::LOST_SOUL)
            | (ThingKind::LOST_SOUL, ThingKind::PAIN_ELEMENTAL) => true,
            (kind, other) => kind == other && kind != ThingKind::PLAYER,
        };
        self.is_primed(touchy) && a.has(Flags::SOLID) && !are_kin && b.top() >= a.z && a.top() >= b.z
    }

    fn missile_passes(&mut self, missile: ObjectId, other: ObjectId) -> bool {
        let shooter = self[missile].target;
        if self[missile].z > self[other].top()
            || self[missile].top() < self[other].z
            || shooter == Some(other)
        {
            return true;
        }
        let is_immune = shooter.is_some_and(|shooter| self.is_immune_to_missiles(other, shooter));
        if is_immune && self[other].kind != ThingKind::PLAYER && !self.info.rules.monsters_infight {
            return false;
        }
        let is_solid = self[other].has(Flags::SOLID);
        if !self[missile].has(Flags::MISSILE) && is_solid {
            let damping = if self[missile].has(Flags::NO_GRAVITY) { 0 } else { 2 };
            self[missile].momentum = self[missile].momentum.map(|axis| -axis >> damping);
        }
        if !self[missile].has(Flags::MISSILE) || !self[other].has(Flags::SHOOTABLE) {
            return !is_solid;
        }
        if self.has_trait(missile, Traits::RIPS) {
            self.rip(missile, other);
            return true;
        }
        let damage = self.impact_damage(missile, Cause::MissileDamage);
        self.damage(other, Some(missile), shooter, damage);
        false
    }

    /// Whether two objects are of one kind, or of one group of kinds.
    fn is_immune_to_missiles(&self, victim: ObjectId, shooter: ObjectId) -> bool {
        match self.kind_info(victim).projectile_group {
            None => self[victim].kind == self[shooter].kind,
            Some(..0) => false,
            group => group == self.kind_info(shooter).projectile_group,
        }
    }

    fn rip(&mut self, missile: ObjectId, victim: ObjectId) {
        let damage = (self.roll(Cause::Mbf21, 4) + 1).wrapping_mul(self.kind_info(missile).damage);
        if !self[victim].has(Flags::NO_BLOOD) {
            self.spawn_blood(victim, self[missile].position, self[missile].z, damage);
        }
        // Before MBF21 the blood has just become the mover.
        let missile = self.world.scratch.probe.mover;
        self.play_from(missile, self.kind_info(missile).rip_sound);
        self.damage(victim, Some(missile), self[missile].target, damage);
        self.world.scratch.probe.special_lines.clear();
    }

    pub(in crate::sim) fn impact_damage(&mut self, id: ObjectId, cause: Cause) -> i32 {
        self.roll(cause, 8).wrapping_mul(self.kind_info(id).damage)
    }
}
