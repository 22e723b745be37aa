//! The actions of MBF and MBF21 for weapons.

use crate::info::{Mbf21WeaponAction, StateId, ThingKind};
use crate::math::{Angle, Fixed, Point};
use crate::sim::chance::Cause;
use crate::sim::player::{AfterAction, SpriteLayer};
use crate::sim::{PlayerId, Power, Simulation};

const OLD_BFG_RECOIL: i32 = 5;
const OLD_BFG_SPEED: i32 = 25;

impl Simulation<'_> {
    /// Fires one pair of the fireballs that the BFG had before the game was released.
    #[doc(alias = "A_FireOldBFG")]
    pub(in crate::sim) fn fire_old_bfg(&mut self, id: PlayerId) {
        let body = self[id].body;
        self.recoil(id, OLD_BFG_RECOIL);
        self.spend(id, 1);
        self[id].muzzle_light = 2;
        for kind in [ThingKind::OLD_PLASMA_A, ThingKind::OLD_PLASMA_B] {
            let [turn, pitch] = [768, 640].map(|parts| {
                Angle((((self.draw(Cause::Bfg) & 127) - 64) * (Angle::QUARTER.0 / parts) as i32) as u32)
            });
            let angle = self[body].angle + turn;
            let z = self[body].z + Fixed::from_int(62) - self[id].weapon_offset.y;
            let ball = self.spawn(kind, self[body].position, z);
            self[ball].target = Some(body);
            self[ball].angle = angle;
            self[ball].momentum = Point::new(angle.cos(), angle.sin()).map(|axis| axis * OLD_BFG_SPEED);
            self[ball].momentum_z = (Angle::QUARTER + pitch).slope_from_below() * OLD_BFG_SPEED;
            self.release_missile(ball);
        }
    }

    pub(in crate::sim) fn run_mbf21_weapon_action(
        &mut self,
        id: PlayerId,
        action: Mbf21WeaponAction,
        args: [i32; 8],
    ) -> AfterAction {
        use Mbf21WeaponAction::*;
        let [first, second, ..] = args;
        let body = self[id].body;
        let ammo = self.weapon_info(id).ammo;
        let per_shot = self.ammo_needed(self[id].weapon);
        let or_per_shot = |rounds| if rounds == 0 { per_shot } else { rounds };
        let mut jumps = false;
        match action {
            WeaponProjectile => {
                let launched = self.info.thing_numbered(first).and_then(|kind| self.launch_ahead(body, kind));
                if let Some((missile, target)) = launched {
                    self.deflect(missile, body, args);
                    self[missile].tracer = target;
                }
            }
            WeaponBulletAttack => {
                let slope = self.bullet_slope(body);
                self.fire_scattered(body, slope, args);
            }
            WeaponMeleeAttack => self.strike_ahead(id, args),
            WeaponSound => self.play_numbered(body, first, second != 0),
            WeaponAlert => self.make_noise(body),
            WeaponJump => jumps = self.draw(Cause::Mbf21) < second,
            ConsumeAmmo => {
                if let Some(ammo) = ammo {
                    self[id].ammo[ammo] = self[id].ammo[ammo].saturating_sub(or_per_shot(first)).max(0);
                }
            }
            CheckAmmo => jumps = ammo.is_some_and(|ammo| self[id].ammo[ammo] < or_per_shot(second)),
            RefireTo => jumps = (second != 0 || self.has_ammo(id)) && self[id].keeps_firing(),
            GunFlashTo => {
                if second == 0 {
                    self.set_state(body, StateId::PLAYER_FLASH);
                }
                self.set_weapon_state(
                    id,
                    SpriteLayer::Flash,
                    self.info.state_numbered(first).unwrap_or_default(),
                );
            }
        }
        self.info.state_numbered(first).filter(|_| jumps).map_or(AfterAction::Stays, AfterAction::JumpsTo)
    }

    fn strike_ahead(&mut self, id: PlayerId, [base, dice, berserk_factor, sound, range, ..]: [i32; 8]) {
        let body = self[id].body;
        let mut damage = self.roll(Cause::Mbf21, dice).wrapping_mul(base);
        if self[id].has(Power::Berserk) {
            damage = damage.wrapping_mul(berserk_factor) >> 16;
        }
        if let Some(bearing) = self.swing(body, Cause::Mbf21, damage, self.range_or_usual(body, range)) {
            self.play_numbered(body, sound, false);
            self[body].angle = bearing;
        }
    }
}
