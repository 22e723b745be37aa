//! Going through the weapons in turn, with the commands that the original has.

use doom_engine::info::Edition;
use doom_engine::info::Weapon::{self, *};
use doom_engine::sim::{Player, Power};

/// The weapons in the order in which the wheel goes through them.
const ORDER: [Weapon; 9] = [Chainsaw, Fist, Pistol, SuperShotgun, Shotgun, Chaingun, Launcher, Plasma, Bfg];

/// The next weapon that the player can change to, or the previous one.
pub fn neighbouring_weapon(player: &Player, edition: Edition, is_forwards: bool) -> Option<Weapon> {
    let owns = |weapon| player.weapons[weapon] && edition.has_weapon(weapon);
    // Two weapons that share a number give the weaker only to a player who holds the stronger.
    let can_reach = |weapon| match weapon {
        Fist => !owns(Chainsaw) || player.weapon == Chainsaw && player.has(Power::Berserk),
        Shotgun => !owns(SuperShotgun) || player.weapon == SuperShotgun,
        SuperShotgun => player.weapon != SuperShotgun,
        _ => true,
    };
    let start = ORDER.iter().position(|&weapon| weapon == player.next_weapon.unwrap_or(player.weapon))?;
    let step = if is_forwards { 1 } else { ORDER.len() - 1 };
    let mut others = (1..ORDER.len()).map(|count| ORDER[(start + count * step) % ORDER.len()]);
    others.find(|&weapon| owns(weapon) && can_reach(weapon))
}
