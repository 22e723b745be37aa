use doom_engine::game::{Game, net_frags};
use doom_engine::info::{Ammo, Weapon};
use doom_engine::sim::Key;
use enum_map::{Enum, EnumMap};

use super::Face;

/// What the status bar shows, and what else a host may ask about the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub health: i32,
    pub armor: i32,
    pub weapon: Weapon,
    /// The ammunition of the weapon in hand, or `None` when it needs none.
    pub ammo: Option<i32>,
    /// How much there is of each kind, and how much there is room for.
    pub ammo_counts: [(i32, i32); Ammo::LENGTH],
    pub keys: EnumMap<Key, bool>,
    /// Which of the weapons numbered 2 to 7 are owned.
    pub arms: [bool; 6],
    /// The frags, which take the place of the arms in a deathmatch.
    pub frags: Option<i32>,
    pub face: Face,
    /// Each of these three is the player's count and the level's total.
    pub kills: (i32, i32),
    pub items: (i32, i32),
    pub secrets: (i32, i32),
}

impl Status {
    pub fn of(game: &Game, face: Face) -> Self {
        let world = game.world();
        let player = game.player();
        let mut arms = std::array::from_fn(|slot| player.weapons[Weapon::from_usize(slot + 1)]);
        arms[1] |= player.weapons[Weapon::SuperShotgun];
        Self {
            health: player.health,
            armor: player.armor,
            weapon: player.weapon,
            ammo: game.assets().info.weapons[player.weapon].ammo.map(|ammo| player.ammo[ammo]),
            ammo_counts: player.ammo.map(|ammo, count| (count, player.max_ammo[ammo])).into_array(),
            keys: player.keys,
            arms,
            frags: world.game.options.deathmatch.map(|_| net_frags(game.viewer(), player.frags)),
            face,
            kills: (player.score.kills, world.totals.kills),
            items: (player.score.items, world.totals.items),
            secrets: (player.score.secrets, world.totals.secrets),
        }
    }

    /// For blue, yellow and red, the number of the picture to show. A skull hides the card of its colour.
    pub fn key_icons(&self) -> [Option<u8>; 3] {
        [0, 1, 2].map(|card| [card + 3, card].into_iter().find(|&key| self.keys[Key::from_usize(key.into())]))
    }
}
