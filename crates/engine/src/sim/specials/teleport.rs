//! Teleporters.

use crate::info::{Flags, ThingKind};
use crate::math::Fixed;
use crate::sim::{Object, ObjectId, Simulation};

const FREEZE_TICS: i32 = 18;
const FOG_DISTANCE: Fixed = Fixed::from_int(20);

impl Simulation<'_> {
    #[doc(alias = "EV_Teleport")]
    pub(super) fn teleport(&mut self, id: ObjectId, tag: u16) {
        let targets = self.world.objects_of(ThingKind::TELEPORT_TARGET);
        let tagged = targets.filter(|&target| self.map.sectors[self[target].sector].tag == tag);
        let Some(target) = tagged.min_by_key(|&target| self[target].sector) else { return };
        let Object { position: from, z: old_z, .. } = self[id];
        let Object { position, angle, .. } = self[target];
        if self[id].has(Flags::MISSILE) || !self.force_move(id, position) {
            return;
        }
        // Final DOOM's program lost this line, so there one arrives at the height that one left.
        if self.world.game.final_doom.is_none() {
            self[id].z = self[id].floor;
        }
        self.spawn_teleport_fog(from, old_z);
        self.spawn_teleport_fog(position + angle.vector(FOG_DISTANCE), self[id].z);
        if let Some(player) = self[id].player {
            self[player].eye_z = self[id].z + self[player].eye_height;
            self[id].reaction_time = FREEZE_TICS;
        }
        self[id].angle = angle;
        self[id].halt();
    }
}
