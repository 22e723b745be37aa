//! Teleporters: the original's, and Boom's silent ones.

use crate::info::{Flags, ThingKind};
use crate::map::{Line, LineId};
use crate::math::{Angle, Facing, Fixed, Point};
use crate::sim::{Object, ObjectId, Simulation};

const FREEZE_TICS: i32 = 18;
const FOG_DISTANCE: Fixed = Fixed::from_int(20);
/// How often the place of arrival at a line is moved by the least amount, to get it to the right side.
const MAX_NUDGES: usize = 10;

/// A kind of teleporter. All but the first are silent, and keep the object's motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Ordinary,
    ToThing,
    ToLine,
    ToLineReversed,
}

impl Simulation<'_> {
    /// Teleports an object, and returns whether it has gone.
    pub(super) fn teleport(&mut self, id: ObjectId, way: Way, line: LineId, tag: u16) -> bool {
        match way {
            _ if self[id].has(Flags::MISSILE) => false,
            Way::Ordinary => self.teleport_target(tag).is_some_and(|target| self.teleport_in_fog(id, target)),
            _ => self.boom().teleport_without_fog(id, way, line, tag),
        }
    }

    pub(in crate::sim) fn teleport_without_fog(
        &mut self,
        id: ObjectId,
        way: Way,
        line: LineId,
        tag: u16,
    ) -> bool {
        let map = self.map;
        match way {
            Way::Ordinary | Way::ToThing => self.teleport_target(tag).is_some_and(|target| {
                let turn = Angle::of(map.lines[line].ray().delta) - self[target].angle + Angle::QUARTER;
                self.teleport_silently(id, self[target].position, None, turn)
            }),
            Way::ToLine | Way::ToLineReversed => {
                let exit = map.lines_tagged(tag).find(|&exit| exit != line && map.lines[exit].back.is_some());
                exit.is_some_and(|exit| {
                    self.teleport_to_line(id, &map.lines[line], &map.lines[exit], way == Way::ToLineReversed)
                })
            }
        }
    }

    fn teleport_target(&self, tag: u16) -> Option<ObjectId> {
        let targets = self.world.objects_of(ThingKind::TELEPORT_TARGET);
        targets
            .filter(|&target| self.map.sectors[self[target].sector].tag == tag)
            .min_by_key(|&target| self[target].sector)
    }

    #[doc(alias = "EV_Teleport")]
    fn teleport_in_fog(&mut self, id: ObjectId, target: ObjectId) -> bool {
        let Object { position: from, z: old_z, .. } = self[id];
        let Object { position, angle, .. } = self[target];
        if !self.force_move(id, position, false) {
            return false;
        }

        // Final DOOM's program lost this line, so there one arrives at the height that one left.
        if !self.is_final_doom_program() {
            self[id].z = self[id].floor;
        }
        self.spawn_teleport_fog(from, old_z);
        self.spawn_teleport_fog(position + angle.vector(FOG_DISTANCE), self[id].z);
        if let Some(player) = self.player_moved_by(id) {
            self[player].eye_z = self[id].z + self[player].eye_height;
            self[player].bob_momentum = Point::ZERO;
        }
        if self[id].player.is_some() {
            self[id].reaction_time = FREEZE_TICS;
        }
        self[id].angle = angle;
        self[id].halt();
        true
    }

    /// Puts an object as far along the exit as it is along the entry.
    #[doc(alias = "EV_SilentLineTeleport")]
    fn teleport_to_line(&mut self, id: ObjectId, entry: &Line, exit: &Line, is_reversed: bool) -> bool {
        let (from, to) = (entry.ray(), exit.ray());
        let runs_east_west = |delta: Point| delta.x.abs() > delta.y.abs();
        let offset = self[id].position - from.origin;
        let along =
            if runs_east_west(from.delta) { offset.x / from.delta.x } else { offset.y / from.delta.y };
        let (along, half_turn) =
            if is_reversed { (Fixed::ONE - along, Angle::ZERO) } else { (along, Angle::HALF) };
        let mut position = exit.end - to.delta * along;

        // A player comes out on the higher side, so that his view does not jump as he steps down.
        let floors =
            [Some(exit.front_sector), exit.back_sector].map(|sector| sector.map(|sector| self[sector].floor));
        let side = Facing::back_if(is_reversed || (self.player_in(id).is_some() && floors[0] < floors[1]));
        let to_front =
            |axis: Fixed| Fixed(if (axis < Fixed::ZERO) == (side == Facing::Back) { 1 } else { -1 });
        for _ in 0..MAX_NUDGES {
            if to.wall_side(position) == side {
                break;
            } else if runs_east_west(to.delta) {
                position.y -= to_front(to.delta.x);
            } else {
                position.x += to_front(to.delta.y);
            }
        }
        self.teleport_silently(
            id,
            position,
            floors[0].max(floors[1]),
            half_turn + Angle::of(to.delta) - Angle::of(from.delta),
        )
    }

    /// Moves and turns an object. It keeps its height above the floor, which is `floor` or else the one that it finds.
    fn teleport_silently(
        &mut self,
        id: ObjectId,
        position: Point,
        floor: Option<Fixed>,
        turn: Angle,
    ) -> bool {
        let Object { z, floor: old_floor, momentum, .. } = self[id];
        if !self.force_move(id, position, false) {
            return false;
        }
        let object = &mut self[id];
        object.z = z - old_floor + floor.unwrap_or(object.floor);
        object.angle += turn;
        object.momentum = turn.rotate(momentum);
        if let Some(player) = self.player_in(id) {
            let eye_speed = std::mem::take(&mut self[player].eye_speed);
            self.update_eye_height(player);
            self[player].eye_speed = eye_speed;
        }
        true
    }
}
