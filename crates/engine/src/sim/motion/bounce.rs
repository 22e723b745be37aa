//! MBF's things that bounce.

use super::GRAVITY;
use crate::info::Flags;
use crate::math::{Fixed, Point};
use crate::sim::{ObjectId, SKY_FLAT, Simulation};

impl Simulation<'_> {
    /// Bounces a blocked object off, and returns whether it is one that does. On ice anything does but a player.
    pub(in crate::sim) fn rebounds(&mut self, id: ObjectId) -> bool {
        let object = &self[id];
        let skids = || {
            let has_hit_a_line = self.world.scratch.probe.blocking_line.is_some();
            object.player.is_none()
                && has_hit_a_line
                && object.z <= object.floor
                && self.friction_under(id).is_ice()
        };
        let rebounds = !object.has(Flags::MISSILE) && (object.has(Flags::BOUNCES) || skids());
        if rebounds {
            self.reflect(id);
        }
        rebounds
    }

    /// Mirrors an object's momentum in the line that blocked it. With gravity, half of the part across it is lost.
    fn reflect(&mut self, id: ObjectId) {
        let Some(line) = self.world.scratch.probe.blocking_line else {
            self[id].momentum = Point::ZERO;
            return;
        };
        let wall = self.map.lines[line].ray().delta;
        let (dx, dy) = (wall.x.to_int(), wall.y.to_int());
        let object = &mut self[id];
        let square = dx.wrapping_mul(dx).wrapping_add(dy.wrapping_mul(dy));
        let along = wall * ((object.momentum.x * dx + object.momentum.y * dy) / square);
        object.momentum = along + along - object.momentum;
        if !object.has(Flags::NO_GRAVITY) {
            object.momentum = (object.momentum + along).map(|axis| axis / 2);
        }
    }

    /// Moves an object up or down, and returns whether it may go on to float.
    pub(in crate::sim) fn bounce_vertically(&mut self, id: ObjectId) -> bool {
        let weight = GRAVITY / 256 * self.kind_info(id).mass;
        let is_under_sky = self[self[id].sector].ceiling_flat == SKY_FLAT;
        let object = &mut self[id];
        let has_gravity = !object.has(Flags::NO_GRAVITY);
        let is_rising = object.momentum_z > Fixed::ZERO;
        object.z += object.momentum_z;

        if object.z <= object.floor {
            object.z = object.floor;
            if !is_rising {
                object.momentum_z = -object.momentum_z;
                if has_gravity {
                    let speed = object.momentum_z * elasticity(object.flags);
                    object.momentum_z = if speed.abs() <= weight * 4 { Fixed::ZERO } else { speed };
                }
                return !self.goes_off_on_landing(id);
            }
        } else if object.top() >= object.ceiling {
            object.z = object.ceiling - object.height;
            if is_rising {
                if is_under_sky && object.has(Flags::MISSILE) {
                    self.remove(id);
                } else if !is_under_sky || !has_gravity {
                    object.momentum_z = -object.momentum_z;
                }
                return true;
            }
        } else {
            if has_gravity {
                object.momentum_z -= weight;
            }
            return true;
        }

        // It has touched a plane while moving away from it.
        self[id].momentum_z = Fixed::ZERO;
        if self[id].has(Flags::MISSILE) {
            if self.was_stopped_by_sky(id) { self.remove(id) } else { self.explode_missile(id) }
        }
        true
    }
}

/// The part of its speed that an object keeps in a bounce off the floor.
fn elasticity(flags: Flags) -> Fixed {
    match (flags.contains(Flags::FLOAT), flags.contains(Flags::DROP_OFF)) {
        (true, true) => Fixed(55_705),
        (true, false) => Fixed(45_875),
        (false, _) => Fixed(29_491),
    }
}
