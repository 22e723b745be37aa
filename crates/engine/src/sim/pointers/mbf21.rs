//! MBF21's actions for objects.

use super::angles::{arc, pitch_slope, slope, turn};
use crate::info::{Flags, Mbf21Action, Traits};
use crate::math::{Angle, Fixed, Point};
use crate::sim::chance::Cause;
use crate::sim::combat::{BULLET_RANGE, Shot};
use crate::sim::{Object, ObjectId, Simulation};

/// The limit on the bullets of one attack. The game's own fire 20 at most.
const MAX_BULLETS: i32 = 10_000;

impl Simulation<'_> {
    pub(in crate::sim) fn run_mbf21_action(&mut self, id: ObjectId, action: Mbf21Action, args: [i32; 8]) {
        use Mbf21Action::*;
        let [first, second, third, ..] = args;
        let Object { target, tracer, position, health, flags, .. } = self[id];
        let is_in_sight =
            |other: Option<_>| other.is_some_and(|other| self.has_in_view(id, other, arc(second)));
        let is_closer = |other: Option<ObjectId>| {
            other.is_some_and(|other| position.rough_distance(self[other].position) < Fixed(second))
        };
        let jumps = match action {
            JumpIfHealthBelow => health < second,
            JumpIfTargetInSight => is_in_sight(target),
            JumpIfTracerInSight => is_in_sight(tracer),
            JumpIfTargetCloser => is_closer(target),
            JumpIfTracerCloser => is_closer(tracer),
            JumpIfFlagsSet => flags.contains(flags_in(second)) && self.traits(id).contains(traits_in(third)),
            _ => false,
        };
        match (action, target) {
            _ if jumps => self.jump(id, first),
            (SpawnObject, _) => self.spawn_object(id, args),
            (MonsterProjectile, Some(target)) => self.launch_projectile(id, target, args),
            (MonsterBulletAttack, Some(_)) => {
                self.face_target(id);
                self.play_from(id, self.kind_info(id).attack_sound);
                let aim = self.aim(id, self[id].angle, BULLET_RANGE);
                self.fire_scattered(id, aim.slope, args);
            }
            (MonsterMeleeAttack, Some(target)) => self.strike(id, target, args),
            (RadiusDamage, owner) => self.blast(id, owner, first, second),
            (NoiseAlert, Some(target)) => self.alert_to(target, id),
            (HealChase, _) => {
                let state = self.info.state_numbered(first).unwrap_or_default();
                self.raise_or_chase(id, self.kind_info(id).radius, state, self.info.sound_numbered(second));
            }
            (SeekTracer, _) => self.seek_tracer(id, arc(first), arc(second)),
            (FindTracer, _) if tracer.is_none() => self[id].tracer = self.find_tracer(id, arc(first), second),
            (ClearTracer, _) => self[id].tracer = None,
            (AddFlags, _) => {
                self.replace_flags(id, flags | flags_in(first), self.traits(id) | traits_in(second))
            }
            (RemoveFlags, _) => {
                self.replace_flags(id, flags - flags_in(first), self.traits(id) - traits_in(second))
            }
            _ => {}
        }
    }

    fn spawn_object(&mut self, id: ObjectId, [kind, degrees, x, y, z, x_speed, y_speed, z_speed]: [i32; 8]) {
        let Some(kind) = self.info.thing_numbered(kind) else { return };
        let angle = self[id].angle + turn(degrees);
        let rotated = |x, y| angle.rotate(Point::new(Fixed(x), Fixed(y)));
        let child = self.spawn(kind, self[id].position + rotated(x, y), self[id].z + Fixed(z));
        self[child].angle = angle;
        self[child].momentum = rotated(x_speed, y_speed);
        self[child].momentum_z = Fixed(z_speed);

        let is_projectile = |id| self.kind_info(id).flags.intersects(Flags::MISSILE | Flags::BOUNCES);
        if is_projectile(child) {
            let Object { target, tracer, .. } = self[id];
            (self[child].target, self[child].tracer) =
                if is_projectile(id) { (target, tracer) } else { (Some(id), target) };
        }
    }

    fn launch_projectile(&mut self, id: ObjectId, target: ObjectId, args: [i32; 8]) {
        let Some(kind) = self.info.thing_numbered(args[0]) else { return };
        self.face_target(id);
        let missile = self.launch_at(id, target, kind);
        self.deflect(missile, id, args);
        self[missile].tracer = self[id].target;
    }

    /// Turns a missile that has just been launched, and shifts it without any test.
    pub(super) fn deflect(
        &mut self,
        missile: ObjectId,
        shooter: ObjectId,
        [_, degrees, pitch, sideways, up, ..]: [i32; 8],
    ) {
        self.steer(missile, self[missile].angle + turn(degrees));
        let climb = self.missile_speed(missile) * pitch_slope(pitch);
        let shift = (self[shooter].angle - Angle::QUARTER).vector(Fixed(sideways));
        let missile = &mut self[missile];
        missile.momentum_z += climb;
        missile.position += shift;
        missile.z += Fixed(up);
    }

    pub(super) fn fire_scattered(
        &mut self,
        id: ObjectId,
        aimed: Fixed,
        [across, upright, count, base, dice, ..]: [i32; 8],
    ) {
        for _ in 0..count.min(MAX_BULLETS) {
            let damage = self.roll(Cause::Mbf21, dice).wrapping_mul(base);
            let angle = self[id].angle + self.scatter(across);
            let slope = aimed + slope(self.scatter(upright));
            self.shoot(id, Shot { angle, slope, range: BULLET_RANGE, damage });
        }
    }

    /// A random angle of up to so many degrees either way.
    fn scatter(&mut self, degrees: i32) -> Angle {
        Angle((i64::from(arc(degrees.wrapping_abs()).0) * i64::from(self.spread(Cause::Mbf21)) / 255) as u32)
    }

    fn strike(&mut self, id: ObjectId, target: ObjectId, [base, dice, sound, range, ..]: [i32; 8]) {
        self.face_target(id);
        if self.is_within_range(id, target, self.range_or_usual(id, range)) {
            self.play_numbered(id, sound, false);
            let damage = self.roll(Cause::Mbf21, dice).wrapping_mul(base);
            self.hurt(target, id, damage);
        }
    }

    pub(super) fn range_or_usual(&self, id: ObjectId, range: i32) -> Fixed {
        if range == 0 { self.kind_info(id).melee_range } else { Fixed(range) }
    }

    fn replace_flags(&mut self, id: ObjectId, flags: Flags, traits: Traits) {
        let changes_lists = (self[id].flags ^ flags).intersects(Flags::NO_BLOCKMAP | Flags::INVISIBLE);
        self[id].flags = flags;
        self[id].changed_traits = traits ^ self.kind_info(id).traits;
        if changes_lists {
            self.place(id, self[id].position, self[id].sector);
        }
    }
}

fn flags_in(argument: i32) -> Flags {
    Flags::from_bits_retain(argument as u32)
}

fn traits_in(argument: i32) -> Traits {
    Traits::from_bits_retain(argument as u32)
}
