//! Missiles: launching, homing and exploding.

use crate::info::{Flags, ThingKind};
use crate::math::{Angle, Fixed, Point, Ray};
use crate::sim::{Object, ObjectId, Simulation};

const LAUNCH_HEIGHT: Fixed = Fixed::from_int(32);
const FAST_SPEED: Fixed = Fixed::from_int(20);
const HOMING_TURN: Angle = Angle(0x0c00_0000);
const HOMING_CLIMB: Fixed = Fixed(Fixed::ONE.0 / 8);

impl Simulation<'_> {
    /// Launches a monster's missile. It climbs by the difference between their feet.
    #[doc(alias = "P_SpawnMissile")]
    pub(in crate::sim) fn launch_at(
        &mut self,
        shooter: ObjectId,
        target: ObjectId,
        kind: ThingKind,
    ) -> ObjectId {
        let missile = self.spawn_missile(shooter, kind);
        let mut angle = self[shooter].position.angle_to(self[target].position);
        if self[target].has(Flags::SHADOW) {
            angle += self.random_turn(20);
        }
        self.steer(missile, angle);
        let tics = self.flight_tics(shooter, target, self.speed_of(kind));
        self[missile].momentum_z = (self[target].z - self[shooter].z) / tics;
        self.release_missile(missile);
        missile
    }

    #[doc(alias = "P_SpawnPlayerMissile")]
    pub(in crate::sim) fn launch_ahead(&mut self, shooter: ObjectId, kind: ThingKind) {
        let aim = self.auto_aim(shooter);
        let missile = self.spawn_missile(shooter, kind);
        self.steer(missile, aim.angle);
        self[missile].momentum_z = self.speed_of(kind) * aim.slope;
        self.release_missile(missile);
    }

    pub(in crate::sim) fn steer(&mut self, missile: ObjectId, angle: Angle) {
        self[missile].angle = angle;
        self[missile].momentum = angle.vector(self.speed_of(self[missile].kind));
    }

    /// An error of up to 255 times 2 to the power of `bits`, either way.
    pub(in crate::sim) fn random_turn(&mut self, bits: u32) -> Angle {
        Angle((self.random().spread() << bits) as u32)
    }

    pub(in crate::sim) fn flight_tics(&self, from: ObjectId, to: ObjectId, speed: Fixed) -> i32 {
        (self[from].position.rough_distance(self[to].position) / speed.0).0.max(1)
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
        self.vary_tics(id, 4);
        self[id].flags.remove(Flags::MISSILE);
        self.play_from(id, info.death_sound);
    }

    /// BspPath a revenant's missile towards its target.
    ///
    /// It goes by the game's clock and not the level's, so a pause decides whether a missile homes.
    #[doc(alias = "A_Tracer")]
    pub(in crate::sim) fn home_in(&mut self, id: ObjectId) {
        if !self.world.game.tic.is_multiple_of(4) {
            return;
        }
        let Object { kind, position, z, momentum, angle, tracer, .. } = self[id];
        self.spawn_puff(position, z);
        let smoke = self.spawn(ThingKind::SMOKE, position - momentum, z);
        self[smoke].momentum_z = Fixed::ONE;
        self.vary_tics(smoke, 4);

        let Some(target) = tracer.filter(|&target| self[target].health > 0) else { return };
        let error = position.angle_to(self[target].position) - angle;
        let turn = if error > Angle::HALF { error.max(-HOMING_TURN) } else { error.min(HOMING_TURN) };
        self.steer(id, angle + turn);
        let climb =
            (self[target].z + Fixed::from_int(40) - z) / self.flight_tics(id, target, self.speed_of(kind));
        let missile = &mut self[id];
        missile.momentum_z += if climb < missile.momentum_z { -HOMING_CLIMB } else { HOMING_CLIMB };
    }

    fn speed_of(&self, kind: ThingKind) -> Fixed {
        let speeds_up =
            matches!(kind, ThingKind::IMP_MISSILE | ThingKind::CACODEMON_MISSILE | ThingKind::BARON_MISSILE);
        if speeds_up && self.options().monsters_are_fast() {
            FAST_SPEED
        } else {
            Fixed(self.info.thing(kind).speed)
        }
    }

    fn spawn_missile(&mut self, shooter: ObjectId, kind: ThingKind) -> ObjectId {
        let missile = self.spawn(kind, self[shooter].position, self[shooter].z + LAUNCH_HEIGHT);
        self[missile].target = Some(shooter);
        self.play_from(missile, self.info.thing(kind).see_sound);
        missile
    }

    /// Moves a new missile half a step forward, so that one that explodes at once still pushes in a direction.
    #[doc(alias = "P_CheckMissileSpawn")]
    fn release_missile(&mut self, id: ObjectId) {
        self.vary_tics(id, 4);
        let missile = &mut self[id];
        missile.position += missile.momentum.map(|axis| axis >> 1);
        missile.z += missile.momentum_z >> 1;
        if !self.try_move(id, self[id].position) {
            self.explode_missile(id);
        }
    }
}
