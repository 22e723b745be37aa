//! What each weapon does when it goes off.

use super::{PlayerId, Power, SpriteLayer};
use crate::info::{Ammo, Flags, Sound, StateId, ThingKind, Weapon};
use crate::math::{Angle, Fixed};
use crate::sim::combat::{BULLET_RANGE, MELEE_RANGE, Shot};
use crate::sim::{ObjectId, Simulation};

const SAW_TUG: Angle = Angle(Angle::QUARTER.0 / 20);
const SAW_SLACK: Angle = Angle(Angle::QUARTER.0 / 21);

impl Simulation<'_> {
    pub(super) fn punch(&mut self, id: PlayerId) {
        let body = self[id].body;
        let strength = if self[id].has(Power::Berserk) { 10 } else { 1 };
        if let Some(bearing) = self.swing(body, strength, MELEE_RANGE) {
            self.play_from(body, Sound::PUNCH);
            self[body].angle = bearing;
        }
    }

    pub(super) fn saw(&mut self, id: PlayerId) {
        let body = self[id].body;
        // The least step past the fist's range, so that its puffs keep their spark.
        let Some(bearing) = self.swing(body, 1, MELEE_RANGE + Fixed(1)) else {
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

    /// Attacks with the fist or the chainsaw, and returns the direction of whatever was hit.
    fn swing(&mut self, body: ObjectId, strength: i32, range: Fixed) -> Option<Angle> {
        let damage = 2 * self.random().roll(10) * strength;
        let angle = self[body].angle + self.random_turn(18);
        let aim = self.aim(body, angle, range);
        self.shoot(body, Shot { angle, slope: aim.slope, range, damage });
        aim.target.map(|target| self[body].position.angle_to(self[target].position))
    }

    pub(super) fn fire_pistol(&mut self, id: PlayerId) {
        self.play_from(self[id].body, Sound::PISTOL);
        let slope = self.discharge(id, 1, 0);
        self.fire_bullet(id, slope, !self[id].is_refiring);
    }

    /// Fires one round of the chaingun.
    ///
    /// Each of its two frames has its own flash. The second sounds even when the first took the last round.
    pub(super) fn fire_chaingun(&mut self, id: PlayerId, layer: SpriteLayer) {
        self.play_from(self[id].body, Sound::PISTOL);
        if *self.ammo_count(id) != 0 {
            let frame =
                i32::from(self[id].weapon_sprites[layer].state.0) - i32::from(StateId::CHAINGUN_FIRE.0);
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
            let damage = 5 * self.random().roll(3);
            let angle = self[body].angle + self.random_turn(19);
            let slope = aimed + Fixed(self.random().spread() << 5);
            self.shoot(body, Shot { angle, slope, range: BULLET_RANGE, damage });
        }
    }

    pub(super) fn fire_rocket(&mut self, id: PlayerId) {
        self.spend(id, 1);
        self.launch_ahead(self[id].body, ThingKind::ROCKET);
    }

    pub(super) fn fire_plasma(&mut self, id: PlayerId) {
        self.spend(id, 1);
        let frame = self.random().draw() & 1;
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
        let number = u16::try_from(i32::from(self.weapon_info(id).flash_state.0) + frame).ok();
        let state = number.filter(|&number| usize::from(number) < self.info.states.len()).map(StateId);
        self.set_weapon_state(id, SpriteLayer::Flash, state.unwrap_or(StateId::NULL));
    }

    /// Spends ammo and shows the flash, and returns the slope to fire at.
    ///
    /// Bullets take only that from the auto-aim, never its direction.
    fn discharge(&mut self, id: PlayerId, rounds: i32, flash_frame: i32) -> Fixed {
        self.spend(id, rounds);
        self.flash_with_body(id, flash_frame);
        self.auto_aim(self[id].body).slope
    }

    #[doc(alias = "P_GunShot")]
    fn fire_bullet(&mut self, id: PlayerId, slope: Fixed, is_accurate: bool) {
        let body = self[id].body;
        let damage = 5 * self.random().roll(3);
        let error = if is_accurate { Angle::ZERO } else { self.random_turn(18) };
        self.shoot(body, Shot { angle: self[body].angle + error, slope, range: BULLET_RANGE, damage });
    }

    fn spend(&mut self, id: PlayerId, rounds: i32) {
        let ammo_count = self.ammo_count(id);
        *ammo_count = ammo_count.wrapping_sub(rounds);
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
