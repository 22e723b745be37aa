//! Explosions, and the BFG's spray.

use super::AUTO_AIM_RANGE;
use crate::info::{Flags, ThingKind, Traits};
use crate::math::{Angle, Bounds, Fixed};
use crate::sim::chance::Cause;
use crate::sim::{ObjectId, Simulation};

const BFG_RAYS: u32 = 40;

/// The explosion in progress.
#[derive(Clone, Copy, Default)]
pub struct Blast {
    center: ObjectId,
    attacker: Option<ObjectId>,
    damage: i32,
    range: i32,
}

impl Simulation<'_> {
    /// Hurts everything near `center`. The damage falls evenly to nothing at `range`, and height is ignored.
    #[doc(alias = "P_RadiusAttack")]
    pub(in crate::sim) fn blast(
        &mut self,
        center: ObjectId,
        attacker: Option<ObjectId>,
        damage: i32,
        range: i32,
    ) {
        self.world.scratch.blast = Blast { center, attacker, damage, range };
        // The margin for the victims' radius overflows to nothing in the original.
        let cells =
            self.map.blockmap.cells_by_row(Bounds::around(self[center].position, Fixed::from_int(range)));
        self.all_objects_in(cells, |this, victim| {
            this.catch_in_blast(victim);
            true
        });
    }

    fn catch_in_blast(&mut self, id: ObjectId) {
        let victim = &self[id];
        let Blast { center, attacker, damage, range } = self.world.scratch.blast;
        if !victim.has(Flags::SHOOTABLE | Flags::BOUNCES) || self.is_spared_by_blast(id) {
            return;
        }
        let offset = (victim.position - self[center].position).map(Fixed::abs);
        let distance = (offset.x.max(offset.y) - victim.radius).to_int().max(0);
        if distance < range && self.sees(id, center) {
            let share = if damage == range {
                damage - distance
            } else {
                (damage.wrapping_mul(range - distance) / range).wrapping_add(1)
            };
            self.damage(id, Some(center), attacker, share);
        }
    }

    fn is_spared_by_blast(&self, id: ObjectId) -> bool {
        let Blast { center, attacker, .. } = self.world.scratch.blast;
        let group = self.kind_info(id).splash_group;
        let is_cyberdemon = |id: ObjectId| self[id].kind == ThingKind::CYBERDEMON;
        if group.is_some() && group == self.kind_info(center).splash_group {
            true
        } else if self[center].has(Flags::BOUNCES) {
            // MBF gave cyberdemons grenades, which hurt every other boss.
            is_cyberdemon(id) && attacker.is_some_and(is_cyberdemon)
        } else {
            self.has_trait(id, Traits::NO_BLAST_DAMAGE | Traits::BOSS)
                && !self.has_trait(center, Traits::FORCES_BLAST_DAMAGE)
        }
    }

    /// Fires the BFG's rays. They fan out from the shooter, wherever he now is, in the direction that the ball flew.
    #[doc(alias = "A_BFGSpray")]
    pub(in crate::sim) fn spray_bfg(&mut self, ball: ObjectId) {
        let Some(shooter) = self[ball].target else { return };
        for ray in 0..BFG_RAYS {
            let angle = self[ball].angle - Angle::EIGHTH + Angle(Angle::QUARTER.0 / BFG_RAYS * ray);
            let Some(victim) = self.aim_at_enemy_first(shooter, angle, AUTO_AIM_RANGE).target else {
                continue;
            };
            self.spawn(
                ThingKind::BFG_SPRAY,
                self[victim].position,
                self[victim].z + (self[victim].height >> 2),
            );
            let damage = (0..15).map(|_| self.roll(Cause::Bfg, 8)).sum();
            self.hurt(victim, shooter, damage);
        }
    }
}
