//! The attacks of monsters.

use crate::info::{Flags, ObjectAction, Sound, ThingKind};
use crate::map::LineFlags;
use crate::math::{Angle, Bounds, Fixed, Point};
use crate::sim::chance::Cause;
use crate::sim::combat::{BULLET_RANGE, Shot};
use crate::sim::space::Move;
use crate::sim::{Features, ObjectId, Simulation};

const SPREAD: Angle = Angle(Angle::QUARTER.0 / 8);
const HALF_SPREAD: Angle = Angle(SPREAD.0 / 2);
const CHARGE_SPEED: Fixed = Fixed::from_int(20);
const REVENANT_SHOULDER: Fixed = Fixed::from_int(16);
/// The number of lost souls in a level above which a pain elemental makes no more.
const MAX_LOST_SOULS: usize = 20;

/// A melee attack, whose damage is `factor` times the roll of a die.
#[derive(Clone, Copy)]
struct MeleeAttack {
    cause: Cause,
    sides: i32,
    factor: i32,
    sound: Option<Sound>,
}

const IMP_MELEE: MeleeAttack =
    MeleeAttack { cause: Cause::ImpMelee, sides: 8, factor: 3, sound: Some(Sound::CLAW) };
const DEMON_MELEE: MeleeAttack = MeleeAttack { cause: Cause::DemonMelee, sides: 10, factor: 4, sound: None };
const CACODEMON_MELEE: MeleeAttack =
    MeleeAttack { cause: Cause::CacodemonMelee, sides: 6, factor: 10, sound: None };
const BARON_MELEE: MeleeAttack =
    MeleeAttack { cause: Cause::BaronMelee, sides: 8, factor: 10, sound: Some(Sound::CLAW) };
const REVENANT_MELEE: MeleeAttack =
    MeleeAttack { cause: Cause::RevenantMelee, sides: 10, factor: 6, sound: Some(Sound::REVENANT_PUNCH) };

impl Simulation<'_> {
    pub(super) fn attack(&mut self, id: ObjectId, attack: ObjectAction) {
        use ObjectAction::*;
        let Some(target) = self[id].target else { return };
        // A baron alone does not turn first.
        if attack != BaronAttack {
            self.face(id, target);
        }
        match attack {
            ZombiemanAttack => self.fire_bullets(id, Cause::Zombieman, Sound::PISTOL, 1),
            ShotgunnerAttack => self.fire_bullets(id, Cause::Shotgunner, Sound::SHOTGUN, 3),
            ChaingunnerAttack => self.fire_bullets(id, Cause::Chaingunner, Sound::SHOTGUN, 1),
            ImpAttack => self.melee_or_missile(id, target, IMP_MELEE, Some(ThingKind::IMP_MISSILE)),
            DemonAttack => self.melee_or_missile(id, target, DEMON_MELEE, None),
            CacodemonAttack => {
                self.melee_or_missile(id, target, CACODEMON_MELEE, Some(ThingKind::CACODEMON_MISSILE))
            }
            BaronAttack => self.melee_or_missile(id, target, BARON_MELEE, Some(ThingKind::BARON_MISSILE)),
            ArachnotronAttack => _ = self.launch_at(id, target, ThingKind::ARACHNOTRON_MISSILE),
            CyberdemonAttack => _ = self.launch_at(id, target, ThingKind::ROCKET),
            LostSoulCharge => self.charge(id, target),
            PainElementalAttack => self.spawn_lost_soul(id, self[id].angle),
            RevenantSwing => self.play_from(id, Sound::REVENANT_SWING),
            RevenantPunch => self.melee_or_missile(id, target, REVENANT_MELEE, None),
            RevenantMissile => self.launch_homing_missile(id, target),
            MancubusVolleyLeft => self.fire_volley(id, target, SPREAD, [Angle::ZERO, SPREAD]),
            MancubusVolleyRight => self.fire_volley(id, target, -SPREAD, [Angle::ZERO, -SPREAD - SPREAD]),
            MancubusVolleyCenter => self.fire_volley(id, target, Angle::ZERO, [-HALF_SPREAD, HALF_SPREAD]),
            VilePlaceFire => self.place_fire(id, target),
            VileBlast => self.set_off_fire(id, target),
            _ => {}
        }
    }

    fn fire_bullets(&mut self, id: ObjectId, cause: Cause, sound: Sound, count: u32) {
        self.play_from(id, sound);
        let aim = self.aim(id, self[id].angle, BULLET_RANGE);
        for _ in 0..count {
            let angle = aim.angle + self.random_turn(cause, 20);
            let damage = self.roll(cause, 5) * 3;
            self.shoot(id, Shot { angle, slope: aim.slope, range: BULLET_RANGE, damage });
        }
    }

    fn melee_or_missile(
        &mut self,
        id: ObjectId,
        target: ObjectId,
        melee: MeleeAttack,
        missile: Option<ThingKind>,
    ) {
        if self.is_in_reach(id, target) {
            self.play_from(id, melee.sound);
            let damage = self.roll(melee.cause, melee.sides) * melee.factor;
            self.hurt(target, id, damage);
        } else if let Some(missile) = missile {
            self.launch_at(id, target, missile);
        }
    }

    fn launch_homing_missile(&mut self, id: ObjectId, target: ObjectId) {
        self[id].z += REVENANT_SHOULDER;
        let missile = self.launch_at(id, target, ThingKind::REVENANT_MISSILE);
        self[id].z -= REVENANT_SHOULDER;
        let missile = &mut self[missile];
        missile.position += missile.momentum;
        missile.tracer = Some(target);
    }

    /// Fires two of a mancubus's missiles.
    ///
    /// The mancubus's own turn is only for show: each missile starts towards the target.
    fn fire_volley(&mut self, id: ObjectId, target: ObjectId, turn: Angle, deflections: [Angle; 2]) {
        self[id].angle += turn;
        for deflection in deflections {
            let missile = self.launch_at(id, target, ThingKind::MANCUBUS_MISSILE);
            // A missile that exploded at once is set moving again by this.
            if deflection != Angle::ZERO {
                self.steer(missile, self[missile].angle + deflection);
            }
        }
    }

    #[doc(alias = "A_SkullAttack")]
    fn charge(&mut self, id: ObjectId, target: ObjectId) {
        self.play_from(id, self.kind_info(id).attack_sound);
        let rise = self[target].z + (self[target].height >> 1) - self[id].z;
        let tics = self.flight_tics(id, self[target].position, CHARGE_SPEED);
        let soul = &mut self[id];
        soul.flags.insert(Flags::CHARGING);
        soul.momentum = soul.angle.vector(CHARGE_SPEED);
        soul.momentum_z = rise / tics;
    }

    /// Spawns a lost soul in front of a pain elemental.
    ///
    /// Version 1.9 looks for no wall in between, so a soul can appear outside the level.
    #[doc(alias = "A_PainShootSkull")]
    fn spawn_lost_soul(&mut self, id: ObjectId, angle: Angle) {
        if self.has_feature(Features::SOUL_LIMIT)
            && self.world.objects_of(ThingKind::LOST_SOUL).nth(MAX_LOST_SOULS).is_some()
        {
            return;
        }
        let radii = self.kind_info(id).radius + self.info.thing(ThingKind::LOST_SOUL).radius;
        let position = self[id].position + angle.vector(Fixed::from_int(4) + radii * 3 / 2);
        let minds_walls = !self.has_feature(Features::SOULS_THROUGH_WALLS);
        if minds_walls && self.has_wall_between(self[id].position, position) {
            return;
        }
        let soul = self.spawn(ThingKind::LOST_SOUL, position, self[id].z + Fixed::from_int(8));
        let is_buried =
            minds_walls && (self[soul].z < self[soul].floor || self[soul].top() > self[soul].ceiling);
        if !is_buried {
            self.take_side_of(soul, id);
            self.join_side(soul);
        }
        if !is_buried && self.try_move(soul, position, Move::Step) {
            self[soul].target = self[id].target;
            self.attack(soul, ObjectAction::LostSoulCharge);
        } else {
            self.hurt(soul, id, 10_000);
        }
    }

    #[doc(alias = "Check_Sides")]
    fn has_wall_between(&self, from: Point, to: Point) -> bool {
        let bounds = Bounds::between(from, to);
        let blockmap = &self.map.blockmap;
        let mut lines = blockmap
            .cells_by_column(bounds)
            .flat_map(|cell| blockmap.lines_in(cell))
            .map(|&id| &self.map.lines[id]);
        lines.any(|line| {
            (!line.is_two_sided() || line.flags.intersects(LineFlags::BLOCKING | LineFlags::BLOCKS_MONSTERS))
                && bounds.meets(&line.bounds)
                && line.ray().wall_side(from) != line.ray().wall_side(to)
        })
    }

    pub(super) fn burst_into_souls(&mut self, id: ObjectId) {
        self[id].flags.remove(Flags::SOLID);
        for turn in [Angle::QUARTER, Angle::HALF, -Angle::QUARTER] {
            self.spawn_lost_soul(id, self[id].angle + turn);
        }
    }
}
