//! Attacks that arrive at once: bullets, pellets, fists and the chainsaw.

use crate::info::{Flags, StateId, ThingKind};
use crate::map::Line;
use crate::math::{Angle, Fixed, Point, Ray};
use crate::sim::chance::Cause;
use crate::sim::space::{Crossed, Crossing};
use crate::sim::{Compatibility, Event, ObjectId, SKY_FLAT, Simulation};

pub const MELEE_RANGE: Fixed = Fixed::from_int(64);
pub const AUTO_AIM_RANGE: Fixed = Fixed::from_int(1024);
pub const BULLET_RANGE: Fixed = Fixed::from_int(2048);
/// The slope of the top of the original's screen.
const STEEPEST: Fixed = Fixed(Fixed::ONE.0 * 100 / 160);
const AUTO_AIM_TURN: Angle = Angle(1 << 26);

/// The direction that aiming has found. With nothing to aim at, a shot goes level.
#[derive(Clone, Copy)]
pub struct Aim {
    pub angle: Angle,
    pub slope: Fixed,
    pub target: Option<ObjectId>,
}

impl Aim {
    fn level(angle: Angle) -> Self {
        Self { angle, slope: Fixed::ZERO, target: None }
    }
}

/// One bullet, pellet or blow.
#[derive(Clone, Copy)]
pub struct Shot {
    pub angle: Angle,
    pub slope: Fixed,
    pub range: Fixed,
    pub damage: i32,
}

impl Simulation<'_> {
    /// Finds the nearest target in a direction, at any height on the screen.
    #[doc(alias = "P_AimLineAttack")]
    pub(in crate::sim) fn aim(&mut self, shooter: ObjectId, angle: Angle, range: Fixed) -> Aim {
        self.aim_past(shooter, angle, range, Flags::empty())
    }

    /// Aims as a player's blow does, which from MBF on picks a friend only if there is nobody else.
    pub(in crate::sim) fn aim_at_enemy_first(
        &mut self,
        shooter: ObjectId,
        angle: Angle,
        range: Fixed,
    ) -> Aim {
        let mut aims =
            self.aiming_rounds().iter().map(|&passed| self.aim_past(shooter, angle, range, passed));
        aims.find(|aim| aim.target.is_some()).unwrap_or(Aim::level(angle))
    }

    /// For each time that a player aims, the flag of the monsters that he looks past.
    fn aiming_rounds(&self) -> &'static [Flags] {
        const ROUNDS: [Flags; 2] = [Flags::FRIEND, Flags::empty()];
        &ROUNDS[usize::from(self.level() < Compatibility::Mbf)..]
    }

    fn aim_past(&mut self, shooter: ObjectId, angle: Angle, range: Fixed, passed: Flags) -> Aim {
        let passed = passed & self[shooter].flags;
        let (path, muzzle) = self.line_of_fire(shooter, angle, range);
        let mut bottom = -STEEPEST;
        let mut top = STEEPEST;
        for Crossing { fraction, what } in self.crossings(&path, true) {
            let slope_to = |z: Fixed| (z - muzzle) / (range * fraction);
            match what {
                Crossed::Line(line) => {
                    let Some(opening) = self.world.two_sided_opening(&self.map.lines[line]) else { break };
                    if opening.floors_differ {
                        bottom = bottom.max(slope_to(opening.bottom));
                    }
                    if opening.ceilings_differ {
                        top = top.min(slope_to(opening.top));
                    }
                    if !opening.is_open() || top <= bottom {
                        break;
                    }
                }
                Crossed::Object(id) if id != shooter && self[id].has(Flags::SHOOTABLE) => {
                    if self[id].has(passed) && self[id].player.is_none() {
                        continue;
                    }
                    let (feet, head) = (slope_to(self[id].z), slope_to(self[id].top()));
                    if head >= bottom && feet <= top {
                        return Aim {
                            angle,
                            slope: (head.min(top) + feet.max(bottom)) / 2,
                            target: Some(id),
                        };
                    }
                }
                Crossed::Object(_) => {}
            }
        }
        Aim::level(angle)
    }

    /// Aims a missile straight ahead, a little to the left, then a little to the right, until it finds a target.
    pub(in crate::sim) fn auto_aim(&mut self, shooter: ObjectId) -> Aim {
        self.aim_around(shooter, Angle::ZERO)
    }

    /// The slope of a player's bullets. They take only that from the auto-aim, never its direction.
    #[doc(alias = "P_BulletSlope")]
    pub(in crate::sim) fn bullet_slope(&mut self, shooter: ObjectId) -> Fixed {
        // MBF's second round starts where the first ended.
        self.aim_around(shooter, -AUTO_AIM_TURN).slope
    }

    fn aim_around(&mut self, shooter: ObjectId, turn_between_rounds: Angle) -> Aim {
        let mut middle = self[shooter].angle;
        for &passed in self.aiming_rounds() {
            for angle in [middle, middle + AUTO_AIM_TURN, middle - AUTO_AIM_TURN] {
                let aim = self.aim_past(shooter, angle, AUTO_AIM_RANGE, passed);
                if aim.target.is_some() {
                    return aim;
                }
            }
            middle += turn_between_rounds;
        }
        Aim::level(self[shooter].angle)
    }

    /// Fires one shot. Floors and ceilings do not stop a shot; only the edges between them do.
    #[doc(alias = "P_LineAttack")]
    pub(in crate::sim) fn shoot(&mut self, shooter: ObjectId, shot: Shot) {
        let Shot { angle, slope, range, damage } = shot;
        let (path, muzzle) = self.line_of_fire(shooter, angle, range);
        for Crossing { fraction, what } in self.crossings(&path, true) {
            let slope_to = |z: Fixed| (z - muzzle) / (range * fraction);
            let short_by = |units| {
                let fraction = fraction - Fixed::from_int(units) / range;
                (path.at(fraction), muzzle + slope * (fraction * range))
            };
            match what {
                Crossed::Line(id) => {
                    self.shoot_line(shooter, id);
                    let line = &self.map.lines[id];
                    let passes = self.world.two_sided_opening(line).is_some_and(|opening| {
                        (!opening.floors_differ || slope_to(opening.bottom) <= slope)
                            && (!opening.ceilings_differ || slope_to(opening.top) >= slope)
                    });
                    if !passes {
                        let (position, z) = short_by(4);
                        if !self.is_sky(line, z) {
                            self.spawn_puff(position, z);
                        }
                        return self.note_shot(shooter, Ray::between(path.origin, path.at(fraction)));
                    }
                }
                Crossed::Object(id) if id != shooter && self[id].has(Flags::SHOOTABLE) => {
                    if slope_to(self[id].top()) >= slope && slope_to(self[id].z) <= slope {
                        let (position, z) = short_by(10);
                        if self[id].has(Flags::NO_BLOOD) {
                            self.spawn_puff(position, z);
                        } else {
                            self.spawn_blood(id, position, z, damage);
                        }
                        self.hurt(id, shooter, damage);
                        return self.note_shot(shooter, Ray::between(path.origin, position));
                    }
                }
                Crossed::Object(_) => {}
            }
        }
        self.note_shot(shooter, path);
    }

    /// Adds the event for the way that a shot has gone, if the shooter is a player.
    pub(super) fn note_shot(&mut self, shooter: ObjectId, way: Ray) {
        if let Some(player) = self[shooter].player {
            self.world.events.push(Event::Shot(player, way));
        }
    }

    /// The shot's path, and the height that it starts at.
    fn line_of_fire(&mut self, shooter: ObjectId, angle: Angle, range: Fixed) -> (Ray, Fixed) {
        self.world.game.shot_range = range;
        let shooter = &self[shooter];
        let end = shooter.position + angle.vector(Fixed::from_int(range.to_int()));
        (self.path(shooter.position, end), shooter.z + (shooter.height >> 1) + Fixed::from_int(8))
    }

    /// Whether a shot at this height of a line hits the sky.
    ///
    /// With sky on both sides the whole wall counts in v1.9, its foot too.
    fn is_sky(&self, line: &Line, z: Fixed) -> bool {
        let front = &self[line.front_sector];
        let back = line.back_sector.map(|back| &self[back]).filter(|back| back.ceiling_flat == SKY_FLAT);
        let hides_foot = self.level() == Compatibility::Vanilla;
        front.ceiling_flat == SKY_FLAT
            && (z > front.ceiling || back.is_some_and(|back| hides_foot || z > back.ceiling))
    }

    /// Spawns the puff of a shot.
    ///
    /// After a punch, by anyone, a puff has no spark: not even the smoke of a revenant's missile.
    pub(in crate::sim) fn spawn_puff(&mut self, position: Point, z: Fixed) {
        let puff = self.spawn_splash(ThingKind::PUFF, Cause::Puff, position, z, Fixed::ONE);
        if self.world.game.shot_range == MELEE_RANGE {
            self.set_state(puff, StateId::PUFF_WITHOUT_SPARK);
        }
    }

    pub(in crate::sim) fn spawn_blood(&mut self, bleeder: ObjectId, position: Point, z: Fixed, damage: i32) {
        let blood = self.spawn_splash(ThingKind::BLOOD, Cause::Blood, position, z, Fixed::from_int(2));
        self.take_blood_color(blood, bleeder);
        match damage {
            ..9 => self.set_state(blood, StateId::BLOOD_SMALL),
            9..=12 => self.set_state(blood, StateId::BLOOD_MEDIUM),
            _ => {}
        }
    }

    pub(in crate::sim) fn take_blood_color(&mut self, blood: ObjectId, bleeder: ObjectId) {
        self[blood].blood_color = self.info.thing(self[bleeder].kind).blood_color;
    }

    fn spawn_splash(
        &mut self,
        kind: ThingKind,
        cause: Cause,
        position: Point,
        z: Fixed,
        rise: Fixed,
    ) -> ObjectId {
        let z = z + Fixed(self.spread(cause) << 10);
        let id = self.spawn(kind, position, z);
        self[id].momentum_z = rise;
        self.vary_tics(id, cause, 4);
        id
    }
}
