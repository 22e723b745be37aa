//! Missiles: launching, homing and exploding.

use crate::info::{Flags, ThingKind};
use crate::math::{Angle, Fixed, Point, Ray};
use crate::sim::chance::Cause;
use crate::sim::space::Move;
use crate::sim::{Compatibility, Object, ObjectId, Simulation};

const LAUNCH_HEIGHT: Fixed = Fixed::from_int(32);

const HOMING_TURN: Angle = Angle(0x0c00_0000);
const HOMING_CLIMB: Fixed = Fixed(Fixed::ONE.0 / 8);

/// What a monster's missile is aimed at.
#[derive(Clone, Copy)]
pub struct Mark {
    pub position: Point,
    pub z: Fixed,
    pub is_shadow: bool,
}

impl Mark {
    pub fn of(object: &Object) -> Self {
        Self { position: object.position, z: object.z, is_shadow: object.has(Flags::SHADOW) }
    }
}

impl Simulation<'_> {
    /// Launches a monster's missile. It climbs by the difference between their feet.
    #[doc(alias = "P_SpawnMissile")]
    pub(in crate::sim) fn launch_at(
        &mut self,
        shooter: ObjectId,
        target: ObjectId,
        kind: ThingKind,
    ) -> ObjectId {
        self.launch_towards(shooter, Mark::of(&self[target]), kind)
    }

    pub(in crate::sim) fn launch_towards(
        &mut self,
        shooter: ObjectId,
        mark: Mark,
        kind: ThingKind,
    ) -> ObjectId {
        let missile = self.spawn_missile(shooter, kind);
        let mut angle = self[shooter].position.angle_to(mark.position);
        if mark.is_shadow {
            angle += self.random_turn(Cause::MissileAtShadow, 20);
        }
        self.steer(missile, angle);
        let tics = self.flight_tics(shooter, mark.position, self.missile_speed(missile));
        self[missile].momentum_z = (mark.z - self[shooter].z) / tics;
        self.release_missile(missile);
        missile
    }

    /// Launches a player's missile. Returns it with whatever it was aimed at, unless it exploded at once.
    #[doc(alias = "P_SpawnPlayerMissile")]
    pub(in crate::sim) fn launch_ahead(
        &mut self,
        shooter: ObjectId,
        kind: ThingKind,
    ) -> Option<(ObjectId, Option<ObjectId>)> {
        let aim = self.auto_aim(shooter);
        let missile = self.spawn_missile(shooter, kind);
        self.steer(missile, aim.angle);
        self[missile].momentum_z = self.missile_speed(missile) * aim.slope;
        self.release_missile(missile).then_some((missile, aim.target))
    }

    pub(in crate::sim) fn steer(&mut self, missile: ObjectId, angle: Angle) {
        self[missile].angle = angle;
        self[missile].momentum = angle.vector(self.missile_speed(missile));
    }

    pub(in crate::sim) fn flight_tics(&self, from: ObjectId, to: Point, speed: Fixed) -> i32 {
        (self[from].position.rough_distance(to) / speed.0).0.max(1)
    }

    /// Adds the event for a part of an object's course, if it is a player's missile.
    pub(in crate::sim) fn note_flight(&mut self, id: ObjectId, origin: Point, delta: Point) {
        if self[id].has(Flags::MISSILE)
            && let Some(shooter) = self[id].target
        {
            self.note_shot(shooter, Ray { origin, delta });
        }
    }

    #[doc(alias = "P_ExplodeMissile")]
    pub(in crate::sim) fn explode_missile(&mut self, id: ObjectId) {
        let info = self.kind_info(id);
        // What has stopped it lies beyond its radius, and further still along a slanting course.
        let Object { position, momentum, angle, radius, .. } = self[id];
        self.note_flight(id, position, momentum + angle.vector(radius + radius));
        self[id].halt();
        self.set_state(id, info.death_state);
        self.vary_tics(id, Cause::ExplosionTics, 4);
        self[id].flags.remove(Flags::MISSILE);
        self.play_from(id, info.death_sound);
    }

    /// Turns a revenant's missile towards its target.
    ///
    /// It goes by the game's clock and not the level's, so a pause decides whether a missile homes.
    #[doc(alias = "A_Tracer")]
    pub(in crate::sim) fn home_in(&mut self, id: ObjectId) {
        if !self.clock().is_multiple_of(4) {
            return;
        }
        let Object { position, z, momentum, angle, tracer, .. } = self[id];
        self.spawn_puff(position, z);
        let smoke = self.spawn(ThingKind::SMOKE, position - momentum, z);
        self[smoke].momentum_z = Fixed::ONE;
        self.vary_tics(smoke, Cause::SmokeTics, 4);

        let Some(target) = tracer.filter(|&target| self[target].health > 0) else { return };
        let error = position.angle_to(self[target].position) - angle;
        let turn = if error > Angle::HALF { error.max(-HOMING_TURN) } else { error.min(HOMING_TURN) };
        self.steer(id, angle + turn);
        let climb = (self[target].z + Fixed::from_int(40) - z)
            / self.flight_tics(id, self[target].position, self.missile_speed(id));
        let missile = &mut self[id];
        missile.momentum_z += if climb < missile.momentum_z { -HOMING_CLIMB } else { HOMING_CLIMB };
    }

    pub(in crate::sim) fn missile_speed(&self, missile: ObjectId) -> Fixed {
        Fixed(self.speed_of(self[missile].kind))
    }

    fn spawn_missile(&mut self, shooter: ObjectId, kind: ThingKind) -> ObjectId {
        let missile = self.spawn(kind, self[shooter].position, self[shooter].z + LAUNCH_HEIGHT);
        self[missile].target = Some(shooter);
        self.play_from(missile, self.info.thing(kind).see_sound);
        missile
    }

    /// Moves a new missile half a step forward, so that one that explodes at once still pushes in a direction. Returns
    /// whether it flies on.
    #[doc(alias = "P_CheckMissileSpawn")]
    pub(in crate::sim) fn release_missile(&mut self, id: ObjectId) -> bool {
        self.vary_tics(id, Cause::MissileTics, 4);
        let missile = &mut self[id];
        missile.position += missile.momentum.map(|axis| axis >> 1);
        missile.z += missile.momentum_z >> 1;
        let is_grenade = !missile.has(Flags::MISSILE) && self.level() >= Compatibility::Mbf;
        let flies_on = is_grenade || self.try_move(id, self[id].position, Move::Step);
        if !flies_on {
            self.explode_missile(id);
        }
        flies_on
    }
}
