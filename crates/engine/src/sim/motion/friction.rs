//! How floors slow things down: the ordinary kind, and Boom's ice and mud.

use crate::info::{Flags, StateId};
use crate::math::{Fixed, Point};
use crate::sim::object::Marks;
use crate::sim::specials::FRICTION_BIT;
use crate::sim::{Compatibility, Features, ObjectId, Simulation};

const FRICTION_LINE: u16 = 223;
const STOP_SPEED: Fixed = Fixed(0x1000);
/// The speed above which mud lets go a little, and again at twice and at four times that.
const MUD_SPEED: Fixed = Fixed(15_000);
const ICE_BOUNCE_SPEED: Fixed = Fixed::from_int(4);

/// How slippery a floor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Friction {
    /// The part of its momentum that an object keeps in each tic.
    pub kept: Fixed,
    /// The momentum that each unit of a player's command gives.
    #[doc(alias = "movefactor")]
    pub grip: Fixed,
}

impl Friction {
    pub const NORMAL: Self = Self { kept: Fixed(0xe800), grip: Fixed(2048) };

    pub(in crate::sim) fn is_ice(self) -> bool {
        self.kept > Self::NORMAL.kept
    }

    pub(in crate::sim) fn is_mud(self) -> bool {
        self.kept < Self::NORMAL.kept
    }

    /// The friction that a line of this length asks for.
    fn of_length(units: i32) -> Self {
        let kept = 7864 * units / 128 + 53_248;
        let grip =
            if kept > Self::NORMAL.kept.0 { (65_682 - kept) * 112 / 344 } else { (kept - 56_116) * 10 / 128 };
        Self { kept: Fixed(kept), grip: Fixed(grip) }
    }

    /// Of two floors under one object the stickier counts, unless that is a normal one.
    fn or_stickier(self, other: Self) -> Self {
        if other.kept < self.kept || self.kept == Self::NORMAL.kept { other } else { self }
    }
}

impl Simulation<'_> {
    #[doc(alias = "P_SpawnFriction")]
    pub(in crate::sim) fn start_friction(&mut self) {
        for line in self.map.lines.iter().filter(|line| line.special == FRICTION_LINE) {
            let mut friction = Friction::of_length(line.ray().delta.rough_length().to_int());
            if self.level() >= Compatibility::Mbf {
                friction.kept = friction.kept.clamp(Fixed::ZERO, Fixed::ONE);
                friction.grip = friction.grip.max(Fixed(32));
            }
            for sector in self.map.sectors_tagged(line.tag) {
                self[sector].friction = friction;
                if self.level() == Compatibility::Boom && self.has_feature(Features::FRICTION) {
                    self.world.frictions.push((sector, friction));
                }
            }
        }
    }

    /// Notes each floor's friction in the players who stand on it, which is how Boom itself does it.
    #[doc(alias = "T_Friction")]
    pub(in crate::sim) fn pass_on_friction(&mut self) {
        let world = &mut *self.world;
        for &(sector, friction) in
            world.frictions.iter().filter(|(id, _)| world.sectors[*id].has(FRICTION_BIT))
        {
            for id in world.touching.objects_in(sector) {
                let object = &mut world.objects[id];
                let is_on_it = !object.has(Flags::NO_GRAVITY | Flags::NO_CLIP)
                    && object.z <= world.sectors[sector].floor;
                if object.player.is_some() && is_on_it {
                    object.friction = object.friction.or_stickier(friction);
                }
            }
        }
    }

    /// The friction that an object feels.
    #[doc(alias = "P_GetFriction")]
    pub(in crate::sim) fn friction_under(&self, id: ObjectId) -> Friction {
        let object = &self[id];
        if self.level() < Compatibility::Mbf {
            return object.friction;
        }
        if !self.has_feature(Features::FRICTION) || object.has(Flags::NO_GRAVITY | Flags::NO_CLIP) {
            return Friction::NORMAL;
        }
        let is_on = |sector| object.z <= self.world.sectors[sector].floor;
        let touched = self.world.touching.sectors_of(id).filter(|&sector| {
            self[sector].has(FRICTION_BIT)
                && (is_on(sector) || self.map.fake_heights(sector).is_some_and(is_on))
        });
        touched.map(|sector| self[sector].friction).fold(Friction::NORMAL, Friction::or_stickier)
    }

    /// The friction for an object that sets off. Mud holds it less, the faster it goes.
    #[doc(alias = "P_GetMoveFactor")]
    pub(in crate::sim) fn take_footing(&mut self, id: ObjectId) -> Friction {
        let mut friction = self.friction_under(id);
        if self.level() < Compatibility::Mbf {
            if friction.kept == Friction::NORMAL.kept || self[id].has(Flags::NO_GRAVITY | Flags::NO_CLIP) {
                return Friction::NORMAL;
            }
            self[id].friction.grip = Friction::NORMAL.grip;
        }
        if friction.is_mud() {
            let speed = self[id].momentum.rough_length();
            friction.grip.0 <<= [1, 2, 4].into_iter().filter(|&times| speed > MUD_SPEED * times).count();
        }
        friction
    }

    /// Whether a player who meets a wall with this much of a move left may bounce off it.
    pub(in crate::sim) fn slides_on_ice(&self, id: ObjectId, rest: Point) -> bool {
        let has_grip = match self.level() {
            Compatibility::Vanilla | Compatibility::Boom => self.world.game.on_ground,
            _ => self[id].z <= self[id].floor && rest.rough_length() > ICE_BOUNCE_SPEED,
        };
        has_grip && self.friction_under(id).is_ice()
    }

    pub(super) fn apply_friction(&mut self, id: ObjectId, has_moved: bool) {
        let object = &self[id];
        let speed = object.momentum.x.abs().max(object.momentum.y.abs());
        let can_tip = object.has(Flags::CORPSE)
            || object.marks.contains(Marks::TOPPLING)
            || (object.has(Flags::BOUNCES) && object.z > object.lowest_floor);
        let is_sliding_off_a_step =
            can_tip && speed > Fixed::ONE / 4 && object.floor != self[object.sector].floor;
        if object.has(Flags::MISSILE | Flags::CHARGING) || object.z > object.floor || is_sliding_off_a_step {
            return;
        }
        if speed < STOP_SPEED && !self.is_kept_moving(id) {
            return self.stop(id);
        }

        let is_blocked = !has_moved && self.level() == Compatibility::Boom;
        let friction = if is_blocked { Friction::NORMAL } else { self.friction_under(id) };
        self[id].momentum = self[id].momentum * friction.kept;
        self[id].friction.kept = Friction::NORMAL.kept;
        if let Some(player) = self.player_in(id) {
            self[player].bob_momentum = self[player].bob_momentum * Friction::NORMAL.kept;
        }
    }

    /// Whether a player's walking keeps an object from stopping. Before MBF it keeps his voodoo dolls going too.
    fn is_kept_moving(&self, id: ObjectId) -> bool {
        let is_carried =
            self[id].marks.contains(Marks::CARRIED) && !self.has_feature(Features::CARRIED_DOLLS_STOP);
        self[id].player.is_some_and(|player| {
            self[player].is_walking()
                && (self[player].body == id || self.level() < Compatibility::Mbf || is_carried)
        })
    }

    /// Stops an object. A voodoo doll that stops also ends its player's running, except in Boom.
    fn stop(&mut self, id: ObjectId) {
        if let Some(body) = self[id].player.map(|player| self[player].body)
            && (body == id || self.level() != Compatibility::Boom)
            && (StateId::PLAYER_RUN_FIRST..=StateId::PLAYER_RUN_LAST).contains(&self[body].state)
        {
            self.set_state(body, StateId::PLAYER_STAND);
        }
        self[id].momentum = Point::ZERO;
        if let Some(player) = self.player_in(id) {
            self[player].bob_momentum = Point::ZERO;
        }
    }
}
