//! The numbers of the rules that a patch can change.

use super::ThingKind;

/// The numbers that a patch's `Misc` block changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub start_health: i32,
    pub start_bullets: i32,
    /// The most that health bonuses add up to.
    pub max_health: i32,
    /// `max_health` if a patch has set it. Boom takes that as the limit for medikits, and twice it for bonuses.
    pub patched_max_health: Option<i32>,
    /// The most that armour bonuses add up to.
    pub max_armor: i32,
    pub green_armor_class: i32,
    pub blue_armor_class: i32,
    pub max_soulsphere: i32,
    pub soulsphere_health: i32,
    pub megasphere_health: i32,
    pub god_mode_health: i32,
    /// The points and the class of armour that the cheat for ammo gives.
    pub ammo_cheat_armor: (i32, i32),
    /// The points and the class of armour that the cheat for ammo and keys gives.
    pub keys_cheat_armor: (i32, i32),
    /// Whether missiles hurt monsters of the kind that fired them.
    pub monsters_infight: bool,
    /// The kind that takes the dog's place as the player's helper.
    pub helper: Option<ThingKind>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            start_health: 100,
            start_bullets: 50,
            max_health: 200,
            patched_max_health: None,
            max_armor: 200,
            green_armor_class: 1,
            blue_armor_class: 2,
            max_soulsphere: 200,
            soulsphere_health: 100,
            megasphere_health: 200,
            god_mode_health: 100,
            ammo_cheat_armor: (200, 2),
            keys_cheat_armor: (200, 2),
            monsters_infight: false,
            helper: None,
        }
    }
}
