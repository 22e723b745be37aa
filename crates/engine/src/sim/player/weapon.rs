//! The weapon in a player's hands: choosing, raising, lowering, and pulling the trigger.

use enum_map::Enum;

use super::{Life, PlayerId, Power};
use crate::info::{Action, Ammo, Edition, Sound, State, StateId, Weapon, WeaponAction, WeaponInfo};
use crate::math::{Angle, Fixed, Point};
use crate::sim::Simulation;

const RAISED: Fixed = Fixed::from_int(32);
const LOWERED: Fixed = Fixed::from_int(128);
const SWITCH_SPEED: Fixed = Fixed::from_int(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Layer {
    Weapon,
    Flash,
}

/// A sprite before the player's eyes. The null state hides it.
#[doc(alias = "pspdef_t")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held {
    pub state: StateId,
    pub(crate) tics: i32,
}

impl<'a> Simulation<'a> {
    pub(super) fn weapon_info(&self, id: PlayerId) -> &'a WeaponInfo {
        &self.info.weapons[self[id].weapon]
    }

    /// The fist's number also stands for the chainsaw, and the shotgun's for the super shotgun.
    pub(super) fn select_weapon(&mut self, id: PlayerId, wanted: Weapon) {
        let player = &self[id];
        let wants_bare_hands = player.weapon == Weapon::Chainsaw && player.has(Power::Berserk);
        let weapon = match wanted {
            Weapon::Fist if self.can_wield(id, Weapon::Chainsaw) && !wants_bare_hands => Weapon::Chainsaw,
            Weapon::Shotgun
                if self.can_wield(id, Weapon::SuperShotgun) && player.weapon != Weapon::SuperShotgun =>
            {
                Weapon::SuperShotgun
            }
            other => other,
        };
        if self.can_wield(id, weapon) && weapon != player.weapon {
            self[id].next_weapon = Some(weapon);
        }
    }

    /// A cheat gives weapons that the edition does not have.
    fn can_wield(&self, id: PlayerId, weapon: Weapon) -> bool {
        self[id].weapons[weapon] && self.edition().has_weapon(weapon)
    }

    #[doc(alias = "P_MovePsprites")]
    pub(super) fn animate_weapon(&mut self, id: PlayerId) {
        for layer in [Layer::Weapon, Layer::Flash] {
            let held = &mut self.world[id].held[layer];
            if !held.state.is_null() && held.tics != State::FOREVER {
                held.tics = held.tics.wrapping_sub(1);
                if held.tics == 0 {
                    let next = self.info.state(held.state).next;
                    self.hold(id, layer, next);
                }
            }
        }
    }

    /// Unlike an object's, this chain goes on from whatever state the action left.
    #[doc(alias = "P_SetPsprite")]
    pub(super) fn hold(&mut self, id: PlayerId, layer: Layer, first: StateId) {
        let (mut next, mut has_fired) = (first, false);
        self.chain_states(first, |this| {
            let state = this.info.state(next);
            this[id].held[layer] = Held { state: next, tics: state.tics };
            if next.is_null() {
                return false;
            }
            if let ([x, y], Layer::Weapon) = (state.weapon_offset, layer)
                && x != 0
            {
                this[id].weapon_offset = Point::from_ints(x, y);
            }
            if let Some(Action::Weapon(action)) = state.action
                && this.work_weapon(id, layer, action)
            {
                let fire_state = this.weapon_info(id).fire_state;
                if layer == Layer::Weapon {
                    // The original nests a chain here, and then ends this one. Going on instead does the
                    // same, and takes no stack when a patched gun fires all its ammo at once.
                    next = fire_state;
                    has_fired = true;
                    return true;
                }
                this.hold(id, Layer::Weapon, fire_state);
                this.make_noise(this[id].body);
            }
            let held = this[id].held[layer];
            next = this.info.state(held.state).next;
            !held.state.is_null() && held.tics == 0
        });
        if has_fired {
            self.make_noise(self[id].body);
        }
    }

    /// Returns whether the weapon is to go to its firing state.
    fn work_weapon(&mut self, id: PlayerId, layer: Layer, action: WeaponAction) -> bool {
        use WeaponAction::*;
        let body = self[id].body;
        match action {
            WeaponReady => return self.await_trigger(id, layer),
            WeaponLower => self.sink_weapon(id),
            WeaponRaise => self.lift_weapon(id),
            WeaponRefire => return self.refire(id),
            MuzzleFlash => self.flash_with_body(id, 0),
            FlashLightOff => self[id].muzzle_light = 0,
            FlashLightDim => self[id].muzzle_light = 1,
            FlashLightBright => self[id].muzzle_light = 2,
            Punch => self.punch(id),
            Saw => self.saw(id),
            FirePistol => self.fire_pistol(id),
            FireShotgun => self.fire_shotgun(id),
            FireSsg => self.fire_super_shotgun(id),
            FireChaingun => self.fire_chaingun(id, layer),
            FireRocket => self.fire_rocket(id),
            FirePlasma => self.fire_plasma(id),
            FireBfg => self.fire_bfg(id),
            BfgCharge => self.emit(body, Sound::BFG),
            SsgCheckAmmo => _ = self.is_loaded(id),
            SsgOpen => self.emit(body, Sound::SSG_OPEN),
            SsgLoad => self.emit(body, Sound::SSG_LOAD),
            SsgClose => {
                self.emit(body, Sound::SSG_CLOSE);
                return self.refire(id);
            }
        }
        false
    }

    #[doc(alias = "P_BringUpWeapon")]
    pub(super) fn raise_weapon(&mut self, id: PlayerId) {
        let player = &mut self[id];
        player.weapon = player.next_weapon.take().unwrap_or(player.weapon);
        player.weapon_offset.y = LOWERED;
        if player.weapon == Weapon::Chainsaw {
            self.emit(self[id].body, Sound::SAW_START);
        }
        self.hold(id, Layer::Weapon, self.weapon_info(id).raise_state);
    }

    #[doc(alias = "P_DropWeapon")]
    pub(in crate::sim) fn lower_weapon(&mut self, id: PlayerId) {
        self.hold(id, Layer::Weapon, self.weapon_info(id).lower_state);
    }

    #[doc(alias = "A_Raise")]
    fn lift_weapon(&mut self, id: PlayerId) {
        let y = &mut self[id].weapon_offset.y;
        *y = (*y - SWITCH_SPEED).max(RAISED);
        if *y == RAISED {
            self.hold(id, Layer::Weapon, self.weapon_info(id).ready_state);
        }
    }

    #[doc(alias = "A_Lower")]
    fn sink_weapon(&mut self, id: PlayerId) {
        let player = &mut self[id];
        player.weapon_offset.y = (player.weapon_offset.y + SWITCH_SPEED).min(LOWERED);
        if player.weapon_offset.y < LOWERED || player.life == Life::Dead {
            return;
        }
        if player.health == 0 { self.hold(id, Layer::Weapon, StateId::NULL) } else { self.raise_weapon(id) }
    }

    /// Returns whether it fires.
    #[doc(alias = "A_WeaponReady")]
    fn await_trigger(&mut self, id: PlayerId, layer: Layer) -> bool {
        let body = self[id].body;
        if matches!(self[body].state, StateId::PLAYER_ATTACK | StateId::PLAYER_FLASH) {
            self.set_state(body, StateId::PLAYER_STAND);
        }
        if self[id].weapon == Weapon::Chainsaw && self[id].held[layer].state == StateId::SAW_IDLE {
            self.emit(body, Sound::SAW_IDLE);
        }
        let phase = self.world.time.wrapping_mul(128);
        let player = &mut self[id];
        if player.next_weapon.is_some() || player.health == 0 {
            self.lower_weapon(id);
            return false;
        }
        // These two would be deadly to fire by accident as they come up.
        let needs_fresh_press = player.holds_fire && matches!(player.weapon, Weapon::Launcher | Weapon::Bfg);
        player.holds_fire = player.command.buttons.fires();
        if player.holds_fire && !needs_fresh_press {
            return self.pull_trigger(id);
        }
        player.weapon_offset = Point::new(
            Fixed::ONE + player.bob * Angle::from_fine(phase).cos(),
            RAISED + player.bob * Angle::from_fine(phase % 4096).sin(),
        );
        false
    }

    /// Returns whether it fires.
    #[doc(alias = "A_ReFire")]
    fn refire(&mut self, id: PlayerId) -> bool {
        let player = &mut self[id];
        player.is_refiring =
            player.command.buttons.fires() && player.next_weapon.is_none() && player.health != 0;
        if player.is_refiring {
            return self.pull_trigger(id);
        }
        self.is_loaded(id);
        false
    }

    /// Returns whether it fires, which is then for [`Self::hold`] to do.
    #[doc(alias = "P_FireWeapon")]
    fn pull_trigger(&mut self, id: PlayerId) -> bool {
        let is_loaded = self.is_loaded(id);
        if is_loaded {
            self.set_state(self[id].body, StateId::PLAYER_ATTACK);
        }
        is_loaded
    }

    /// If it is not, starts the change to the best weapon that is.
    #[doc(alias = "P_CheckAmmo")]
    fn is_loaded(&mut self, id: PlayerId) -> bool {
        /// Each with the ammo that it must have more than. The super shotgun and the BFG ask for one too many.
        const PREFERENCE: [(Weapon, Option<(Ammo, i32)>); 8] = [
            (Weapon::Plasma, Some((Ammo::Cells, 0))),
            (Weapon::SuperShotgun, Some((Ammo::Shells, 2))),
            (Weapon::Chaingun, Some((Ammo::Bullets, 0))),
            (Weapon::Shotgun, Some((Ammo::Shells, 0))),
            (Weapon::Pistol, Some((Ammo::Bullets, 0))),
            (Weapon::Chainsaw, None),
            (Weapon::Launcher, Some((Ammo::Rockets, 0))),
            (Weapon::Bfg, Some((Ammo::Cells, 40))),
        ];
        let (info, stock) = (self.weapon_info(id), self[id].ammo);
        // A fist or a chainsaw that a patch has given ammo needs one round.
        let need =
            if matches!(self[id].weapon, Weapon::Fist | Weapon::Chainsaw) { 1 } else { info.ammo_per_shot };
        if info.ammo.is_none_or(|ammo| stock[ammo] >= need) {
            return true;
        }
        let best = PREFERENCE.into_iter().find(|&(weapon, need)| {
            self.can_wield(id, weapon) && need.is_none_or(|(ammo, least)| stock[ammo] > least)
        });
        self[id].next_weapon = Some(best.map_or(Weapon::Fist, |(weapon, _)| weapon));
        self.lower_weapon(id);
        false
    }
}

impl Edition {
    pub fn has_weapon(self, weapon: Weapon) -> bool {
        match weapon {
            Weapon::Plasma | Weapon::Bfg => self != Self::Shareware,
            Weapon::SuperShotgun => self == Self::Doom2,
            _ => true,
        }
    }
}
