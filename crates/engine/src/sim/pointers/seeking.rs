//! MBF21's missiles that find a victim and turn towards it.

use crate::info::Flags;
use crate::math::Angle;
use crate::sim::{ObjectId, Simulation};

impl Simulation<'_> {
    /// Whether an object sees another within a field of view. One of zero is the whole circle.
    pub(super) fn has_in_view(&self, id: ObjectId, other: ObjectId, field: Angle) -> bool {
        let half = Angle(field.0 / 2);
        let from_edge = self[id].position.angle_to(self[other].position) - self[id].angle + half;
        (field == Angle::ZERO || from_edge <= half + half) && self.sees(id, other)
    }

    /// Turns a missile towards its tracer: all the way if that is within `threshold`, or else half of it.
    #[doc(alias = "P_SeekerMissile")]
    pub(super) fn seek_tracer(&mut self, id: ObjectId, threshold: Angle, max_turn: Angle) {
        self[id].tracer = self[id].tracer.filter(|&tracer| self[tracer].has(Flags::SHOOTABLE));
        let Some(tracer) = self[id].tracer else { return };
        let angle = self[id].angle;
        let bearing = self[id].position.angle_to(self[tracer].position);
        let gap = Angle(bearing.0.abs_diff(angle.0));
        let passes_zero = gap > Angle::HALF;
        let gap = if passes_zero { Angle(!gap.0) } else { gap };
        let turn = if gap > threshold { Angle(gap.0 / 2).min(max_turn) } else { gap };
        self.steer(id, if (bearing > angle) != passes_zero { angle + turn } else { angle - turn });

        let rise = self[tracer].z + self[tracer].height / 2 - self[id].z;
        self[id].momentum_z = rise / self.flight_tics(id, self[tracer].position, self.missile_speed(id));
    }

    /// The first fair victim in a missile's own cell, or in so many rings of cells around that.
    #[doc(alias = "P_RoughTargetSearch")]
    pub(super) fn find_tracer(&mut self, id: ObjectId, field: Angle, rings: i32) -> Option<ObjectId> {
        let mut found = None;
        self.all_objects_in(self.map.blockmap.cells_by_ring(self[id].position, rings), |this, other| {
            found =
                Some(other).filter(|&other| this.may_seek(id, other) && this.has_in_view(id, other, field));
            found.is_none()
        });
        found
    }

    fn may_seek(&self, missile: ObjectId, id: ObjectId) -> bool {
        let victim = &self[id];
        victim.has(Flags::SHOOTABLE)
            && self[missile].target != Some(id)
            && self[missile].target.map(|owner| &self[owner]).is_none_or(|owner| {
                let are_rivals =
                    self.options().deathmatch.is_some() && owner.player.is_some() && victim.player.is_some();
                !owner.sides_with(victim) || owner.target == Some(id) || are_rivals
            })
    }
}
