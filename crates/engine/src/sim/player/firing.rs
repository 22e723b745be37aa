//! What each weapon does when it goes off.

use super::{PlayerId, Power, SpriteLayer};
use crate::info::{Ammo, Flags, Sound, StateId, ThingKind, Weapon};
use crate::math::{Angle, Fixed};
use crate::sim::chance::Cause;
use crate::sim::combat::{Aim, BULLET_RANGE, MELEE_RANGE, Shot};
use crate::sim::{Compatibility, Features, ObjectId, Simulation};

const SAW_TUG: Angle = Angle(Angle::QUARTER.0 / 20);
const SAW_SLACK: Angle = Angle(Angle::QUARTER.0 / 21);

/// The push of each unit of a weapon's recoil.
const RECOIL: Fixed = Fixed(2048);

impl Simulation<'_> {
    pub(super) fn punch(&mut self, id: PlayerId) {
        let body = self[id].body;
        let strength = if self[id].has(Power::Berserk) { 10 } else { 1 };
        let damage = 2 * self.roll(Cause::PunchDamage, 10) * strength;
        if let Some(bearing) = self.swing(body, Cause::PunchSpread, damage, self.arm_reach(body)) {
            self.play_from(body, Sound::PUNCH);
            self[body].angle = bearing;
        }
    }

    pub(super) fn saw(&mut self, id: PlayerId) {
        let body = self[id].body;
        let damage = 2 * self.roll(Cause::Saw, 10);
        // The least step past the fist's range, so that its puffs keep their spark.
        let Some(bearing) = self.swing(body, Cause::Saw, damage, self.arm_reach(body) + Fixed(1)) else {
            self.play_from(body, Sound::SAW_MISS);
            return;
        };
        self.play_from(body, Sound::SAW_HIT);
        let body = &mut self[body];
        // It never settles on the target, which shakes the view.
        body.angle = match bearing - body.angle {
            error if error >= -SAW_TUG => body.angle - SAW_TUG,
            error if error > Angle::HALF => bearing + SAW_SLACK,
            error if error > SAW_TUG => bearing - SAW_SLACK,
            _ => body.angle + SAW_TUG,
        };
        body.flags.insert(Flags::JUST_ATTACKED);
    }

    /// Strikes a blow, and returns the direction of whatever was hit.
    pub(in crate::sim) fn swing(
        &mut self,
        body: ObjectId,
        cause: Cause,
        damage: i32,
        range: Fixed,
    ) -> Option<Angle> {
        let angle = self[body].angle + self.random_turn(cause, 18);
        let Aim { slope, target, .. } = self.aim_at_enemy_first(body, angle, range);
        self.shoot(body, Shot { angle, slope, range, damage });
        target.map(|target| self[body].position.angle_to(self[target].position))
    }

    fn arm_reach(&self, body: ObjectId) -> Fixed {
        if self.level() >= Compatibility::Mbf21 { self.kind_info(body).melee_range } else { MELEE_RANGE }
    }

    pub(super) fn fire_pistol(&mut self, id: PlayerId) {
        self.play_from(self[id].body, Sound::PISTOL);
        let slope = self.discharge(id, 1, 0);
        self.fire_bullet(id, slope, !self[id].is_refiring);
    }

    /// Fires one round of the chaingun.
    ///
    /// Each of its two frames has its own flash. In v1.9 the second sounds even when the first took the last round.
    pub(super) fn fire_chaingun(&mut self, id: PlayerId, layer: SpriteLayer) {
        let is_loaded = *self.ammo_count(id) != 0;
        if is_loaded || self.level() == Compatibility::Vanilla {
            self.play_from(self[id].body, Sound::PISTOL);
        }
        if is_loaded {
            let frame = self.info.state_number(self[id].weapon_sprites[layer].state)
                - i32::from(StateId::CHAINGUN_FIRE.0);
            let slope = self.discharge(id, 1, frame);
            self.fire_bullet(id, slope, !self[id].is_refiring);
        }
    }

    pub(super) fn fire_shotgun(&mut self, id: PlayerId) {
        self.play_from(self[id].body, Sound::SHOTGUN);
        let slope = self.discharge(id, 1, 0);
        for _ in 0..7 {
            self.fire_bullet(id, slope, false);
        }
    }

    pub(super) fn fire_super_shotgun(&mut self, id: PlayerId) {
        let body = self[id].body;
        self.play_from(body, Sound::SSG);
        let aimed = self.discharge(id, 2, 0);
        for _ in 0..20 {
            let damage = 5 * self.roll(Cause::SuperShotgun, 3);
            let angle = self[body].angle + self.random_turn(Cause::SuperShotgun, 19);
            let slope = aimed + Fixed(self.spread(Cause::SuperShotgun) << 5);
            self.shoot(body, Shot { angle, slope, range: BULLET_RANGE, damage });
        }
    }

    pub(super) fn fire_rocket(&mut self, id: PlayerId) {
        self.spend(id, 1);
        self.launch_ahead(self[id].body, ThingKind::ROCKET);
    }

    pub(super) fn fire_plasma(&mut self, id: PlayerId) {
        self.spend(id, 1);
        let frame = self.draw(Cause::PlasmaFlash) & 1;
        self.flash(id, frame);
        self.launch_ahead(self[id].body, ThingKind::PLASMA_BALL);
    }

    pub(super) fn fire_bfg(&mut self, id: PlayerId) {
        self.spend(id, self.info.weapons[Weapon::Bfg].ammo_per_shot);
        self.launch_ahead(self[id].body, ThingKind::BFG_BALL);
    }

    pub(super) fn flash_with_body(&mut self, id: PlayerId, frame: i32) {
        self.set_state(self[id].body, StateId::PLAYER_FLASH);
        self.flash(id, frame);
    }

    fn flash(&mut self, id: PlayerId, frame: i32) {
        let number = self.info.state_number(self.weapon_info(id).flash_state).saturating_add(frame);
        self.set_weapon_state(
            id,
            SpriteLayer::Flash,
            self.info.state_numbered(number).unwrap_or(StateId::NULL),
        );
        self.recoil(id, self.weapon_info(id).recoil);
    }

    pub(in crate::sim) fn recoil(&mut self, id: PlayerId, strength: i32) {
        let body = self[id].body;
        if self.has_feature(Features::RECOIL) && !self[body].has(Flags::NO_CLIP) {
            let push = (self[body].angle + Angle::HALF).vector(RECOIL * strength);
            self[body].momentum += push;
        }
    }

    /// Spends ammo and shows the flash, and returns the slope to fire at.
    fn discharge(&mut self, id: PlayerId, rounds: i32, flash_frame: i32) -> Fixed {
        self.spend(id, rounds);
        self.flash_with_body(id, flash_frame);
        self.bullet_slope(self[id].body)
    }

    #[doc(alias = "P_GunShot")]
    fn fire_bullet(&mut self, id: PlayerId, slope: Fixed, is_accurate: bool) {
        let body = self[id].body;
        let damage = 5 * self.roll(Cause::BulletDamage, 3);
        let error = if is_accurate { Angle::ZERO } else { self.random_turn(Cause::BulletSpread, 18) };
        self.shoot(body, Shot { angle: self[body].angle + error, slope, range: BULLET_RANGE, damage });
    }

    /// Takes the ammo for one of the old attacks. In MBF21 a patch can change the amount, and it stops at 0.
    pub(in crate::sim) fn spend(&mut self, id: PlayerId, rounds: i32) {
        let weapon = self.weapon_info(id);
        if self.level() < Compatibility::Mbf21 {
            let ammo_count = self.ammo_count(id);
            *ammo_count = ammo_count.wrapping_sub(rounds);
        } else if let Some(ammo) = weapon.ammo {
            self[id].ammo[ammo] =
                self[id].ammo[ammo].wrapping_sub(weapon.patched_ammo_per_shot.unwrap_or(rounds)).max(0);
        }
    }

    /// The count of the ready weapon's ammo.
    ///
    /// For a gun that a patch has left without ammo, the original's index lands on the room for shells.
    fn ammo_count(&mut self, id: PlayerId) -> &mut i32 {
        match self.weapon_info(id).ammo {
            Some(ammo) => &mut self[id].ammo[ammo],
            None => &mut self[id].max_ammo[Ammo::Shells],
        }
    }
}
