//! Which weapon the controls ask for. v1.9 settles some of that in the game; Boom leaves all of it to them.

use doom_engine::game::{Assets, Game};
use doom_engine::info::Weapon::{self, *};
use doom_engine::sim::{Compatibility, Player, Power};

/// The weapons in the order in which the wheel goes through them.
const ORDER: [Weapon; 9] = [Chainsaw, Fist, Pistol, SuperShotgun, Shotgun, Chaingun, Launcher, Plasma, Bfg];
/// The weapons from best to worst, for when the one in hand runs dry.
const PREFERENCE: [Weapon; 9] =
    [Plasma, SuperShotgun, Chaingun, Shotgun, Pistol, Chainsaw, Launcher, Bfg, Fist];

/// The weapons of a game's viewer.
pub struct Arsenal<'a> {
    player: &'a Player,
    assets: &'a Assets,
    level: Compatibility,
}

impl<'a> Arsenal<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { player: game.player(), assets: game.assets(), level: game.world().game.options.rules.level }
    }

    /// Whether a command names exactly one weapon, and an empty weapon stays in hand until a command does.
    pub fn takes_exact_weapons(&self) -> bool {
        self.level >= Compatibility::Boom
    }

    /// The next weapon that the player can change to, or the previous one.
    pub fn neighbour(&self, is_forwards: bool) -> Option<Weapon> {
        let player = self.player;
        // In v1.9, two weapons that share a number give the weaker only to a player who holds the stronger.
        let can_reach = |weapon| match weapon {
            _ if self.takes_exact_weapons() => true,
            Fist => !self.owns(Chainsaw) || player.weapon == Chainsaw && player.has(Power::Berserk),
            Shotgun => !self.owns(SuperShotgun) || player.weapon == SuperShotgun,
            SuperShotgun => player.weapon != SuperShotgun,
            _ => true,
        };
        let start = ORDER.iter().position(|&weapon| weapon == player.next_weapon.unwrap_or(player.weapon))?;
        let step = if is_forwards { 1 } else { ORDER.len() - 1 };
        let mut others = (1..ORDER.len()).map(|count| ORDER[(start + count * step) % ORDER.len()]);
        others.find(|&weapon| self.owns(weapon) && can_reach(weapon))
    }

    /// What a weapon's key gives: the stronger weapon that shares it, unless that is in hand.
    pub fn on_key_of(&self, weapon: Weapon) -> Weapon {
        let stronger = match weapon {
            Fist => Chainsaw,
            Shotgun => SuperShotgun,
            _ => return weapon,
        };
        if self.owns(stronger) && self.player.weapon != stronger { stronger } else { weapon }
    }

    /// The best weapon that can fire, if the one in hand cannot and no other is on its way.
    pub fn in_place_of_empty(&self) -> Option<Weapon> {
        if self.can_fire(self.player.weapon) || self.player.next_weapon.is_some() {
            return None;
        }
        PREFERENCE.into_iter().find(|&weapon| self.owns(weapon) && self.can_fire(weapon))
    }

    fn owns(&self, weapon: Weapon) -> bool {
        self.player.weapons[weapon] && self.assets.edition.has_weapon(weapon)
    }

    fn can_fire(&self, weapon: Weapon) -> bool {
        let info = &self.assets.info.weapons[weapon];
        let patched = info.patched_ammo_per_shot.filter(|_| self.level >= Compatibility::Mbf21);
        info.ammo.is_none_or(|ammo| self.player.ammo[ammo] >= patched.unwrap_or(info.ammo_per_shot))
    }
}
