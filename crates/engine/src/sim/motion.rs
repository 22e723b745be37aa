//! Momentum, friction and gravity.

use super::player::EYE_HEIGHT;
use super::{ObjectId, SKY_FLAT, Simulation};
use crate::info::{Edition, Flags, Sound, StateId};
use crate::math::{Fixed, Point};

const MAX_SPEED: Fixed = Fixed::from_int(30);
const STOP_SPEED: Fixed = Fixed(0x1000);
const FRICTION: Fixed = Fixed(0xe800);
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
        while rest != Point::ZERO {
            // Only fast moves to the east or north are halved, and the halves round differently.
            let is_fast = rest.x > MAX_SPEED / 2 || rest.y > MAX_SPEED / 2;
            let step = if is_fast { rest.map(|axis| axis / 2) } else { rest };
            rest = if is_fast { rest.map(|axis| axis >> 1) } else { Point::ZERO };
            let from = self[id].position;
            if self.try_move(id, from + step) {
                self.note_flight(id, from, step);
                continue;
            }
            if self[id].player.is_some() {
                self.slide(id);
            } else if !self[id].has(Flags::MISSILE) {
                self[id].momentum = Point::ZERO;
            } else if self.was_stopped_by_sky() {
                self.remove(id);
                return;
            } else {
                self.explode_missile(id);
            }
        }
        self.apply_friction(id);
    }

    pub(super) fn end_charge(&mut self, id: ObjectId) {
        self[id].flags.remove(Flags::CHARGING);
        self[id].halt();
        self.set_state(id, self.kind_info(id).spawn_state);
    }

    /// Whether the latest move ended at a wall with sky behind it.
    ///
    /// That is true at any height, so missiles also vanish into the foot of such a wall.
    fn was_stopped_by_sky(&self) -> bool {
        let beyond = self.world.scratch.probe.ceiling_line.and_then(|line| self.map.lines[line].back_sector);
        beyond.is_some_and(|sector| self.map.sectors[sector].ceiling_flat == SKY_FLAT)
    }

    fn apply_friction(&mut self, id: ObjectId) {
        let object = &self[id];
        let speed = object.momentum.x.abs().max(object.momentum.y.abs());
        let is_sliding_off_a_step =
            object.has(Flags::CORPSE) && speed > Fixed::ONE / 4 && object.floor != self[object.sector].floor;
        if object.has(Flags::MISSILE | Flags::CHARGING) || object.z > object.floor || is_sliding_off_a_step {
            return;
        }
        let player = object.player.map(|player| &self[player]);
        if speed >= STOP_SPEED || player.is_some_and(|player| player.is_walking()) {
            self[id].momentum = object.momentum * FRICTION;
            return;
        }
        if let Some(body) = player.map(|player| player.body)
            && (StateId::PLAYER_RUN_FIRST..=StateId::PLAYER_RUN_LAST).contains(&self[body].state)
        {
            self.set_state(body, StateId::PLAYER_STAND);
        }
        self[id].momentum = Point::ZERO;
    }

    #[doc(alias = "P_ZMovement")]
    pub(super) fn move_vertically(&mut self, id: ObjectId) {
        let step = self[id].floor - self[id].z;
        if let Some(player) = self[id].player
            && step > Fixed::ZERO
        {
            // The eye stays where it was, and catches up over the next tics.
            let player = &mut self[player];
            player.eye_height -= step;
            player.eye_speed = (EYE_HEIGHT - player.eye_height) >> 3;
        }
        self[id].z = self[id].z + self[id].momentum_z;
        self.float_towards_target(id);

        let is_missile = self[id].has(Flags::MISSILE) && !self[id].has(Flags::NO_CLIP);
        if self[id].z <= self[id].floor {
            self.land(id);
            if is_missile {
                self.explode_missile(id);
                return;
            }
        } else if !self[id].has(Flags::NO_GRAVITY) {
            let object = &mut self[id];
            object.momentum_z -= if object.momentum_z.is_zero() { GRAVITY * 2 } else { GRAVITY };
        }

        let object = &mut self[id];
        if object.top() > object.ceiling {
            object.z = object.ceiling - object.height;
            object.momentum_z = object.momentum_z.min(Fixed::ZERO);
            if object.has(Flags::CHARGING) {
                object.momentum_z = -object.momentum_z;
            }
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
        let bounces_first = self.edition() == Edition::Ultimate || self.world.game.final_doom.is_some();
        let is_charging = self[id].has(Flags::CHARGING);
        let mut speed = self[id].momentum_z;
        if is_charging && bounces_first {
            speed = -speed;
        }
        if let Some(player) = self[id].player
            && speed < HARD_LANDING
        {
            self[player].eye_speed = speed >> 3;
            self.play_from(id, Sound::GRUNT);
        }
        speed = speed.max(Fixed::ZERO);
        self[id].momentum_z = if is_charging && !bounces_first { -speed } else { speed };
        self[id].z = self[id].floor;
    }
}
