//! Explosions, and the BFG's spray.

use super::AUTO_AIM_RANGE;
use crate::info::{Flags, ThingKind};
use crate::math::{Angle, Bounds, Fixed};
use crate::sim::{ObjectId, Simulation};

const BFG_RAYS: u32 = 40;

/// The explosion in progress.
#[derive(Clone, Copy, Default)]
pub struct Blast {
    center: ObjectId,
    attacker: Option<ObjectId>,
    damage: i32,
}

impl Simulation<'_> {
    /// Hurts everything near `center`. The damage falls by a point for each unit of distance, and height is ignored.
    #[doc(alias = "P_RadiusAttack")]
    pub(in crate::sim) fn blast(&mut self, center: ObjectId, attacker: Option<ObjectId>, damage: i32) {
        self.world.scratch.blast = Blast { center, attacker, damage };
        // The margin for the victims' radius overflows to nothing in the original.
        let cells =
            self.map.blockmap.cells_by_row(Bounds::around(self[center].position, Fixed::from_int(damage)));
        self.all_objects_in(cells, |this, victim| {
            this.catch_in_blast(victim);
            true
        });
    }

    fn catch_in_blast(&mut self, id: ObjectId) {
        let victim = &self[id];
        let Blast { center, attacker, damage } = self.world.scratch.blast;
        if !victim.has(Flags::SHOOTABLE) || matches!(victim.kind, ThingKind::CYBERDEMON | ThingKind::SPIDER) {
            return;
        }
        let offset = (victim.position - self[center].position).map(Fixed::abs);
        let distance = (offset.x.max(offset.y) - victim.radius).to_int().max(0);
        if distance < damage && self.sees(id, center) {
            self.damage(id, Some(center), attacker, damage - distance);
        }
    }

    /// Fires the BFG's rays. They fan out from the shooter, wherever he now is, in the direction that the ball flew.
    #[doc(alias = "A_BFGSpray")]
    pub(in crate::sim) fn spray_bfg(&mut self, ball: ObjectId) {
        let Some(shooter) = self[ball].target else { return };
        for ray in 0..BFG_RAYS {
            let angle = self[ball].angle - Angle::EIGHTH + Angle(Angle::QUARTER.0 / BFG_RAYS * ray);
            let Some(victim) = self.aim(shooter, angle, AUTO_AIM_RANGE).target else { continue };
            self.spawn(
                ThingKind::BFG_SPRAY,
                self[victim].position,
                self[victim].z + (self[victim].height >> 2),
            );
            let damage = (0..15).map(|_| self.random().roll(8)).sum();
            self.hurt(victim, shooter, damage);
        }
    }
}
