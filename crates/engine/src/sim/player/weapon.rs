//! The weapon in a player's hands: choosing, raising, lowering, and pulling the trigger.

use enum_map::Enum;

use super::{Life, PlayerId, Power};
use crate::info::{
    Action, Ammo, Edition, Sound, State, StateId, Weapon, WeaponAction, WeaponFlags, WeaponInfo,
};
use crate::math::{Angle, Fixed, Point};
use crate::sim::{Compatibility, Simulation};

const RAISED: Fixed = Fixed::from_int(32);
const LOWERED: Fixed = Fixed::from_int(128);
const SWITCH_SPEED: Fixed = Fixed::from_int(6);

/// The two sprites that a weapon is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum SpriteLayer {
    Weapon,
    Flash,
}

/// A sprite before the player's eyes. The null state hides it.
#[doc(alias = "pspdef_t")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WeaponSprite {
    pub state: StateId,
    pub(crate) tics: i32,
}

/// Where a weapon's sprite goes after an action.
#[derive(Clone, Copy, Default)]
pub enum AfterAction {
    #[default]
    Stays,
    Fires,
    JumpsTo(StateId),
}

impl<'a> Simulation<'a> {
    pub(in crate::sim) fn weapon_info(&self, id: PlayerId) -> &'a WeaponInfo {
        &self.info.weapons[self[id].weapon]
    }

    /// Starts the change to a weapon that the player has asked for.
    ///
    /// In v1.9 the fist's number also stands for the chainsaw, and the shotgun's for the super shotgun.
    pub(super) fn select_weapon(&mut self, id: PlayerId, wanted: Weapon) {
        let player = &self[id];
        let wants_bare_hands = player.weapon == Weapon::Chainsaw && player.has(Power::Berserk);
        let weapon = match wanted {
            _ if self.level() >= Compatibility::Boom => wanted,
            Weapon::Fist if self.can_use_weapon(id, Weapon::Chainsaw) && !wants_bare_hands => {
                Weapon::Chainsaw
            }
            Weapon::Shotgun
                if self.can_use_weapon(id, Weapon::SuperShotgun) && player.weapon != Weapon::SuperShotgun =>
            {
                Weapon::SuperShotgun
            }
            other => other,
        };
        if self.can_use_weapon(id, weapon) && weapon != player.weapon {
            self[id].next_weapon = Some(weapon);
        }
    }

    /// Whether the player has a weapon, and the edition too. A cheat gives weapons that the edition does not have.
    fn can_use_weapon(&self, id: PlayerId, weapon: Weapon) -> bool {
        self[id].weapons[weapon] && self.edition().has_weapon(weapon)
    }

    #[doc(alias = "P_MovePsprites")]
    pub(super) fn animate_weapon(&mut self, id: PlayerId) {
        for layer in [SpriteLayer::Weapon, SpriteLayer::Flash] {
            let sprite = &mut self.world[id].weapon_sprites[layer];
            if !sprite.state.is_null() && sprite.tics != State::FOREVER {
                sprite.tics = sprite.tics.wrapping_sub(1);
                if sprite.tics == 0 {
                    let next = self.info.state(sprite.state).next;
                    self.set_weapon_state(id, layer, next);
                }
            }
        }
    }

    /// Enters a state of the weapon or its flash. Unlike an object's, this chain goes on from whatever state the
    /// action left.
    #[doc(alias = "P_SetPsprite")]
    pub(in crate::sim) fn set_weapon_state(&mut self, id: PlayerId, layer: SpriteLayer, first: StateId) {
        let mut next = first;
        let mut has_fired = false;
        self.chain_states(first, |this| {
            let state = this.info.state(next);
            this[id].weapon_sprites[layer] = WeaponSprite { state: next, tics: state.tics };
            if next.is_null() {
                return false;
            }
            if let ([x, y], SpriteLayer::Weapon) = (state.weapon_offset, layer)
                && x != 0
            {
                this[id].weapon_offset = Point::from_ints(x, y);
            }
            // For a shot or a jump the original nests a chain, and then ends this one. Going on instead does the same, and
            // takes no stack when a patched gun fires all its ammo at once.
            match this.run_sprite_action(id, layer, state) {
                AfterAction::Stays => {}
                AfterAction::JumpsTo(state) => {
                    next = state;
                    return true;
                }
                AfterAction::Fires if layer == SpriteLayer::Weapon => {
                    next = this.weapon_info(id).fire_state;
                    has_fired = true;
                    return true;
                }
                AfterAction::Fires => {
                    this.set_weapon_state(id, SpriteLayer::Weapon, this.weapon_info(id).fire_state);
                    this.report_shot(id);
                }
            }
            let sprite = this[id].weapon_sprites[layer];
            next = this.info.state(sprite.state).next;
            !sprite.state.is_null() && sprite.tics == 0
        });
        if has_fired {
            self.report_shot(id);
        }
    }

    fn report_shot(&mut self, id: PlayerId) {
        if !self.weapon_info(id).flags.contains(WeaponFlags::SILENT) {
            self.make_noise(self[id].body);
        }
    }

    fn run_sprite_action(&mut self, id: PlayerId, layer: SpriteLayer, state: &State) -> AfterAction {
        match state.action {
            Some(Action::Weapon(action)) if self.run_weapon_action(id, layer, action) => {
                return AfterAction::Fires;
            }
            Some(Action::FireOldBfg) if self.level() >= Compatibility::Mbf => self.boom().fire_old_bfg(id),
            Some(Action::Mbf21Weapon(action)) if self.level() >= Compatibility::Mbf21 => {
                return self.boom().run_mbf21_weapon_action(id, action, state.args);
            }
            _ => {}
        }
        AfterAction::Stays
    }

    /// Runs an action, and returns whether the weapon is to go to its firing state.
    fn run_weapon_action(&mut self, id: PlayerId, layer: SpriteLayer, action: WeaponAction) -> bool {
        use WeaponAction::*;
        let body = self[id].body;
        match action {
            WeaponReady => return self.run_ready_weapon(id, layer),
            WeaponLower => self.move_weapon_down(id),
            WeaponRaise => self.move_weapon_up(id),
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
            BfgCharge => self.play_from(body, Sound::BFG),
            SsgCheckAmmo => {
                if !self.is_loaded(id) && self.level() >= Compatibility::Mbf21 {
                    self.lower_weapon(id);
                }
            }
            SsgOpen => self.play_from(body, Sound::SSG_OPEN),
            SsgLoad => self.play_from(body, Sound::SSG_LOAD),
            SsgClose => {
                self.play_from(body, Sound::SSG_CLOSE);
                return self.refire(id);
            }
        }
        false
    }

    #[doc(alias = "P_BringUpWeapon")]
    pub(super) fn raise_weapon(&mut self, id: PlayerId) {
        // MBF starts lower, to hide a weapon that is drawn too tall.
        let start = if self.level() >= Compatibility::Mbf { LOWERED + Fixed::from_int(2) } else { LOWERED };
        let player = &mut self[id];
        player.weapon = player.next_weapon.take().unwrap_or(player.weapon);
        player.weapon_offset.y = start;
        if player.weapon == Weapon::Chainsaw {
            self.play_from(self[id].body, Sound::SAW_START);
        }
        self.set_weapon_state(id, SpriteLayer::Weapon, self.weapon_info(id).raise_state);
    }

    #[doc(alias = "P_DropWeapon")]
    pub(in crate::sim) fn lower_weapon(&mut self, id: PlayerId) {
        self.set_weapon_state(id, SpriteLayer::Weapon, self.weapon_info(id).lower_state);
    }

    #[doc(alias = "A_Raise")]
    fn move_weapon_up(&mut self, id: PlayerId) {
        let y = &mut self[id].weapon_offset.y;
        *y = (*y - SWITCH_SPEED).max(RAISED);
        if *y == RAISED {
            self.set_weapon_state(id, SpriteLayer::Weapon, self.weapon_info(id).ready_state);
        }
    }

    #[doc(alias = "A_Lower")]
    fn move_weapon_down(&mut self, id: PlayerId) {
        let player = &mut self[id];
        player.weapon_offset.y = (player.weapon_offset.y + SWITCH_SPEED).min(LOWERED);
        if player.weapon_offset.y < LOWERED || player.life == Life::Dead {
            return;
        }
        if player.health == 0 {
            self.set_weapon_state(id, SpriteLayer::Weapon, StateId::NULL)
        } else {
            self.raise_weapon(id)
        }
    }

    /// Bobs the ready weapon, or lowers or fires it. Returns whether it fires.
    #[doc(alias = "A_WeaponReady")]
    fn run_ready_weapon(&mut self, id: PlayerId, layer: SpriteLayer) -> bool {
        let body = self[id].body;
        if matches!(self[body].state, StateId::PLAYER_ATTACK | StateId::PLAYER_FLASH) {
            self.set_state(body, StateId::PLAYER_STAND);
        }
        if self[id].weapon == Weapon::Chainsaw && self[id].weapon_sprites[layer].state == StateId::SAW_IDLE {
            self.play_from(body, Sound::SAW_IDLE);
        }
        let phase = self.world.time.wrapping_mul(128);
        let flags = self.weapon_info(id).flags;
        let player = &mut self[id];
        if player.next_weapon.is_some() || player.health == 0 {
            self.lower_weapon(id);
            return false;
        }
        // The launcher and the BFG would be deadly to fire by accident as they come up.
        let needs_fresh_press = player.holds_fire && flags.contains(WeaponFlags::NO_AUTO_FIRE);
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

    /// Goes on firing while the button is down. Returns whether it fires.
    #[doc(alias = "A_ReFire")]
    fn refire(&mut self, id: PlayerId) -> bool {
        let player = &mut self[id];
        player.is_refiring = player.keeps_firing();
        if player.is_refiring {
            return self.pull_trigger(id);
        }
        self.is_loaded(id);
        false
    }

    /// Starts an attack if there is ammo. Returns whether it fires, which is then for [`Self::set_weapon_state`] to do.
    #[doc(alias = "P_FireWeapon")]
    fn pull_trigger(&mut self, id: PlayerId) -> bool {
        let is_loaded = self.is_loaded(id);
        if is_loaded {
            self.set_state(self[id].body, StateId::PLAYER_ATTACK);
        }
        is_loaded
    }

    /// The ammo without which a weapon does not fire. A fist or a chainsaw that a patch has given ammo needs one round.
    pub(in crate::sim) fn ammo_needed(&self, weapon: Weapon) -> i32 {
        let info = &self.info.weapons[weapon];
        let patched = info.patched_ammo_per_shot.filter(|_| self.level() >= Compatibility::Mbf21);
        patched.unwrap_or(if matches!(weapon, Weapon::Fist | Weapon::Chainsaw) {
            1
        } else {
            info.ammo_per_shot
        })
    }

    pub(in crate::sim) fn has_ammo(&self, id: PlayerId) -> bool {
        self.weapon_info(id).ammo.is_none_or(|ammo| self[id].ammo[ammo] >= self.ammo_needed(self[id].weapon))
    }

    /// Whether the weapon has ammo for a shot. If not, v1.9 starts the change to the best weapon that has. From Boom on
    /// it is for the input to ask for that.
    #[doc(alias = "P_CheckAmmo")]
    fn is_loaded(&mut self, id: PlayerId) -> bool {
        /// The weapons from best to worst, each with the ammo that it must have more than. The super shotgun and the
        /// BFG ask for one too many.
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
        let is_loaded = self.has_ammo(id);
        if is_loaded || self.level() >= Compatibility::Boom {
            return is_loaded;
        }
        let ammo_left = self[id].ammo;
        let best = PREFERENCE.into_iter().find(|&(weapon, need)| {
            self.can_use_weapon(id, weapon) && need.is_none_or(|(ammo, least)| ammo_left[ammo] > least)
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
