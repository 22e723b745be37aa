//! Momentum, friction and gravity.

mod bounce;
mod friction;
mod torque;

pub use friction::Friction;

use super::object::Marks;
use super::player::EYE_HEIGHT;
use super::space::Move;
use super::{Compatibility, Features, ObjectId, SKY_FLAT, Simulation};
use crate::info::{Edition, Flags, Sound, Traits};
use crate::math::{Fixed, Point};

const MAX_SPEED: Fixed = Fixed::from_int(30);

const GRAVITY: Fixed = Fixed::ONE;
const HARD_LANDING: Fixed = Fixed::from_int(-8);
pub(super) const FLOAT_SPEED: Fixed = Fixed::from_int(4);

impl Simulation<'_> {
    #[doc(alias = "P_XYMovement")]
    pub(super) fn move_horizontally(&mut self, id: ObjectId) {
        if self[id].momentum == Point::ZERO {
            self.end_charge(id);
            return;
        }
        let mut rest = self[id].momentum.map(|axis| axis.clamp(-MAX_SPEED, MAX_SPEED));
        self[id].momentum = rest;
        let start = self[id].position;
        let halves_any_way = self.level() >= Compatibility::Mbf;
        while rest != Point::ZERO {
            // Before MBF only fast moves to the east or north are halved. The halves round differently.
            let measured = if halves_any_way { rest.map(Fixed::abs) } else { rest };
            let is_fast = measured.x > MAX_SPEED / 2 || measured.y > MAX_SPEED / 2;
            let step = if is_fast { rest.map(|axis| axis / 2) } else { rest };
            rest = if is_fast { rest.map(|axis| axis >> 1) } else { Point::ZERO };
            let from = self[id].position;
            if self.try_move(id, from + step, Move::Push) {
                self.note_flight(id, from, step);
                continue;
            }
            if self.level() >= Compatibility::Mbf && self.boom().rebounds(id) {
                continue;
            }
            if self[id].player.is_some() {
                self.slide(id);
            } else if !self[id].has(Flags::MISSILE) {
                self[id].momentum = Point::ZERO;
            } else if self.was_stopped_by_sky(id) {
                self.remove(id);
                return;
            } else {
                self.explode_missile(id);
            }
        }
        self.apply_friction(id, self[id].position != start);
    }

    pub(super) fn end_charge(&mut self, id: ObjectId) {
        self[id].flags.remove(Flags::CHARGING);
        self[id].halt();
        self.set_state(id, self.kind_info(id).spawn_state);
    }

    /// Whether the latest move ended at a wall with sky behind it.
    ///
    /// In v1.9 that is true at any height, so missiles also vanish into the foot of such a wall.
    fn was_stopped_by_sky(&self, id: ObjectId) -> bool {
        let beyond = self.world.scratch.probe.ceiling_line.and_then(|line| self.map.lines[line].back_sector);
        beyond.map(|sector| &self[sector]).is_some_and(|sector| {
            sector.ceiling_flat == SKY_FLAT
                && (self.level() == Compatibility::Vanilla || self[id].z > sector.ceiling)
        })
    }

    #[doc(alias = "P_ZMovement")]
    pub(super) fn move_vertically(&mut self, id: ObjectId) {
        if self[id].has(Flags::BOUNCES) && !self[id].momentum_z.is_zero() {
            if self.boom().bounce_vertically(id) && self[id].has(Flags::FLOAT) && self.is_sentient(id) {
                self.float_and_fall(id);
            }
            return;
        }
        let step = self[id].floor - self[id].z;
        if let Some(player) = self.player_moved_by(id)
            && step > Fixed::ZERO
        {
            // The eye stays where it was, and catches up over the next tics.
            let player = &mut self[player];
            player.eye_height -= step;
            player.eye_speed = (EYE_HEIGHT - player.eye_height) >> 3;
        }
        self[id].z = self[id].z + self[id].momentum_z;
        self.float_and_fall(id);
    }

    fn float_and_fall(&mut self, id: ObjectId) {
        self.float_towards_target(id);

        let is_missile = self[id].has(Flags::MISSILE) && !self[id].has(Flags::NO_CLIP);
        if self[id].z <= self[id].floor {
            self.land(id);
            if is_missile {
                self.explode_missile(id);
                return;
            }
        } else {
            let gravity = match self[id].has(Flags::NO_GRAVITY) {
                _ if self.has_trait(id, Traits::LOW_GRAVITY) => GRAVITY / 8,
                true => Fixed::ZERO,
                false => GRAVITY,
            };
            let object = &mut self[id];
            object.momentum_z -= if object.momentum_z.is_zero() { gravity * 2 } else { gravity };
        }

        let stops_first = self.has_feature(Features::OLD_SOUL_BOUNCE);
        let object = &mut self[id];
        if object.top() > object.ceiling {
            object.z = object.ceiling - object.height;
            object.momentum_z = match object.has(Flags::CHARGING) {
                false => object.momentum_z.min(Fixed::ZERO),
                true if stops_first => -object.momentum_z.min(Fixed::ZERO),
                true => (-object.momentum_z).min(Fixed::ZERO),
            };
            if is_missile {
                self.explode_missile(id);
            }
        }
    }

    fn float_towards_target(&mut self, id: ObjectId) {
        let object = &self[id];
        if !object.has(Flags::FLOAT) || object.has(Flags::CHARGING | Flags::IN_FLOAT) {
            return;
        }
        let Some(target) = object.target else { return };
        let distance = object.position.rough_distance(self[target].position);
        let rise = self[target].z + (object.height >> 1) - object.z;
        if distance < (rise * 3).abs() {
            self[id].z += FLOAT_SPEED * rise.0.signum();
        }
    }

    fn land(&mut self, id: ObjectId) {
        // Before The Ultimate DOOM a lost soul bounced only after its fall was stopped: not at all.
        let bounces_first = match self.level() {
            Compatibility::Vanilla => self.edition() == Edition::Ultimate || self.is_final_doom_program(),
            Compatibility::Boom | Compatibility::Mbf => true,
            Compatibility::Mbf21 => !self.has_feature(Features::OLD_SOUL_BOUNCE),
        };
        if self[id].has(Flags::CHARGING) && bounces_first {
            self[id].momentum_z = -self[id].momentum_z;
        }
        let speed = self[id].momentum_z;
        if speed < Fixed::ZERO {
            if !self.goes_off_on_landing(id)
                && let Some(player) = self.player_moved_by(id)
                && speed < HARD_LANDING
            {
                self[player].eye_speed = speed >> 3;
                if self[id].health > 0 || self.level() == Compatibility::Vanilla {
                    self.play_from(id, Sound::GRUNT);
                }
            }
            self[id].momentum_z = Fixed::ZERO;
        }
        if self[id].has(Flags::CHARGING) && !bounces_first {
            self[id].momentum_z = -self[id].momentum_z;
        }
        self[id].z = self[id].floor;
    }

    /// Kills an object that is touchy and armed, and returns whether it is one.
    fn goes_off_on_landing(&mut self, id: ObjectId) -> bool {
        let goes_off = self.is_primed(id) && self[id].marks.contains(Marks::ARMED);
        if goes_off {
            self.destroy(id);
        }
        goes_off
    }
}
