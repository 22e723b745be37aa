//! Taking items. Each `give` says whether the player had any use for the gift.

use enum_map::Enum;

use super::{Item, PlayerId, Power};
use crate::info::{Ammo, Edition, Flags, Rules, TICS_PER_SECOND, Weapon, WeaponFlags};
use crate::math::Fixed;
use crate::sim::{Compatibility, Deathmatch, Event, ObjectId, Simulation, Skill, Source};

const FLASH: i32 = 6;
const FULL_HEALTH: i32 = 100;
const REACH_BELOW: Fixed = Fixed::from_int(8);

/// An amount of ammo, in halves of the smallest pickup.
#[derive(Clone, Copy)]
struct HalfClips(i32);

impl Simulation<'_> {
    #[doc(alias = "P_TouchSpecialThing")]
    pub(in crate::sim) fn touch_item(&mut self, toucher: ObjectId, object: ObjectId) {
        let is_in_reach = (-REACH_BELOW..=self[toucher].height).contains(&(self[object].z - self[toucher].z));
        if !is_in_reach || self[toucher].health <= 0 {
            return;
        }
        let Some(id) = self[toucher].player else { return };
        let Some((item, message)) = Item::with_sprite(self.info.state(self[object].state).sprite) else {
            return;
        };
        let is_dropped = self[object].has(Flags::DROPPED);

        if self.options().is_multiplayer && self.share_item(id, item, message, is_dropped) {
            return;
        }
        let has_message = !matches!(item, Item::Key(key) if self[id].keys[key]);
        if !self.give(id, item, is_dropped) {
            return;
        }
        self[id].score.items += i32::from(self[object].has(Flags::COUNTS_AS_ITEM));
        self[id].pickup_flash += FLASH;
        self.remove(object);
        self.play_pickup_sound(id, item);
        self.push_event(Event::Pickup(id, item));
        if has_message {
            self.push_event(Event::Message(id, message));
        }
    }

    /// Gives an item that stays for the other players, and returns whether it is such an item.
    fn share_item(&mut self, id: PlayerId, item: Item, message: &'static str, is_dropped: bool) -> bool {
        let deathmatch = self.options().deathmatch;
        match item {
            Item::Key(key) if self[id].keys[key] => return true,
            Item::Key(_) => {
                self.give(id, item, false);
                self.push_event(Event::Message(id, message));
            }
            Item::Weapon(_) if is_dropped || deathmatch == Some(Deathmatch::ItemsReturn) => return false,
            Item::Weapon(weapon) if self[id].weapons[weapon] => return true,
            Item::Weapon(weapon) => {
                self.give_weapon(id, weapon, HalfClips(if deathmatch.is_some() { 10 } else { 4 }));
                self[id].pickup_flash += FLASH;
                self.play_pickup_sound(id, item);
            }
            _ => return false,
        }
        self.push_event(Event::Pickup(id, item));
        true
    }

    /// Plays the sound of taking an item, which in v1.9 the other players do not hear.
    fn play_pickup_sound(&mut self, id: PlayerId, item: Item) {
        let is_private = self.level() == Compatibility::Vanilla;
        self.play(item.sound(), if is_private { Source::Player(id) } else { Source::Object(self[id].body) });
    }

    /// The most health that medikits give, and the most that bonuses do. Boom takes a patch's figure for the first.
    fn health_limits(&self) -> (i32, i32) {
        match self.info.rules.patched_max_health {
            Some(limit) if self.level() >= Compatibility::Boom => (limit, limit.saturating_mul(2)),
            _ => (FULL_HEALTH, self.info.rules.max_health),
        }
    }

    /// Gives an item. A clip or a weapon that a monster dropped has half the ammo.
    pub fn give(&mut self, id: PlayerId, item: Item, is_dropped: bool) -> bool {
        let rules = self.info.rules;
        // In v1.9 a patch changes the classes of the two suits, but not of the bonus and the megasphere.
        let classes = if self.level() == Compatibility::Vanilla { Rules::default() } else { rules };
        match item {
            Item::GreenArmor => return self.give_armor(id, rules.green_armor_class),
            Item::BlueArmor => return self.give_armor(id, rules.blue_armor_class),
            Item::Stimpack => return self.give_health(id, 10),
            Item::Medikit => return self.give_health(id, 25),
            Item::Power(power) => return self.give_power(id, power),
            Item::Clip(Ammo::Bullets) if is_dropped => {
                return self.give_ammo(id, Ammo::Bullets, HalfClips(1));
            }
            Item::Clip(ammo) => return self.give_ammo(id, ammo, HalfClips(2)),
            Item::Box(ammo) => return self.give_ammo(id, ammo, HalfClips(10)),
            Item::Weapon(weapon) => {
                return self.give_weapon(id, weapon, HalfClips(if is_dropped { 2 } else { 4 }));
            }

            Item::ArmorBonus => {
                self[id].armor = self[id].armor.saturating_add(1).min(rules.max_armor);
                if self[id].armor_class <= 0 {
                    self[id].armor_class = classes.green_armor_class;
                }
            }
            Item::HealthBonus => self.add_health(id, 1, self.health_limits().1),
            Item::Soulsphere => self.add_health(id, rules.soulsphere_health, rules.max_soulsphere),
            Item::Megasphere if self.edition() != Edition::Doom2 => return false,
            Item::Megasphere => {
                self.set_health(id, rules.megasphere_health);
                self.give_armor(id, classes.blue_armor_class);
            }
            Item::Backpack => self.give_backpack(id),
            Item::Key(key) if self[id].keys[key] => {}
            Item::Key(key) => {
                self[id].keys[key] = true;
                self[id].pickup_flash = FLASH;
            }
        }
        true
    }

    pub fn set_health(&mut self, id: PlayerId, health: i32) {
        let body = self[id].body;
        self[id].health = health;
        self[body].health = health;
    }

    fn add_health(&mut self, id: PlayerId, points: i32, limit: i32) {
        self.set_health(id, self[id].health.saturating_add(points).min(limit));
    }

    fn give_health(&mut self, id: PlayerId, points: i32) -> bool {
        let (limit, _) = self.health_limits();
        let is_hurt = self[id].health < limit;
        if is_hurt {
            self.add_health(id, points, limit);
        }
        is_hurt
    }

    fn give_armor(&mut self, id: PlayerId, class: i32) -> bool {
        let player = &mut self[id];
        let points = class.saturating_mul(100);
        let is_better = player.armor < points;
        if is_better {
            player.armor = points;
            player.armor_class = class;
        }
        is_better
    }

    fn give_power(&mut self, id: PlayerId, power: Power) -> bool {
        let body = self[id].body;
        self[id].powers[power] = match power {
            Power::Invulnerability => 30 * TICS_PER_SECOND,
            Power::RadiationSuit => 60 * TICS_PER_SECOND,
            Power::LightAmplifier => 120 * TICS_PER_SECOND,
            Power::Invisibility => {
                self[body].flags.insert(Flags::SHADOW);
                60 * TICS_PER_SECOND
            }
            Power::Berserk => {
                self.give_health(id, FULL_HEALTH);
                if self[id].weapon != Weapon::Fist {
                    self[id].next_weapon = Some(Weapon::Fist);
                }
                1
            }
            Power::ComputerMap if self[id].has(power) => return false,
            Power::ComputerMap => 1,
        };
        true
    }

    fn give_backpack(&mut self, id: PlayerId) {
        if !std::mem::replace(&mut self[id].has_backpack, true) {
            for max in self[id].max_ammo.values_mut() {
                *max = max.saturating_mul(2);
            }
        }
        for ammo in (0..Ammo::LENGTH).map(Ammo::from_usize) {
            self.give_ammo(id, ammo, HalfClips(2));
        }
    }

    fn give_weapon(&mut self, id: PlayerId, weapon: Weapon, load: HalfClips) -> bool {
        let took_ammo = self.info.weapons[weapon].ammo.is_some_and(|ammo| self.give_ammo(id, ammo, load));
        let is_new = !std::mem::replace(&mut self[id].weapons[weapon], true);
        if is_new {
            self[id].next_weapon = Some(weapon);
        }
        is_new || took_ammo
    }

    /// Gives ammo. The first of a kind of ammo brings out its weapon, if the player holds only a weak one.
    fn give_ammo(&mut self, id: PlayerId, ammo: Ammo, HalfClips(halves): HalfClips) -> bool {
        let doubling = if matches!(self.options().skill, Skill::Gentle | Skill::Nightmare) { 2 } else { 1 };
        let rounds = (self.info.ammo[ammo].clip.saturating_mul(halves) / 2).saturating_mul(doubling);
        let player = &mut self[id];
        let old = player.ammo[ammo];
        if old == player.max_ammo[ammo] {
            return false;
        }
        player.ammo[ammo] = old.saturating_add(rounds).min(player.max_ammo[ammo]);
        if self.level() >= Compatibility::Mbf21 {
            self[id].next_weapon = self.weapon_for_new_ammo(id, ammo, old).or(self[id].next_weapon);
            return true;
        }
        let player = &mut self[id];
        let better: &[Weapon] = match (ammo, player.weapon) {
            _ if old != 0 => &[],
            (Ammo::Bullets, Weapon::Fist) => &[Weapon::Chaingun, Weapon::Pistol],
            (Ammo::Shells, Weapon::Fist | Weapon::Pistol) => &[Weapon::Shotgun],
            (Ammo::Cells, Weapon::Fist | Weapon::Pistol) => &[Weapon::Plasma],
            (Ammo::Rockets, Weapon::Fist) => &[Weapon::Launcher],
            _ => &[],
        };
        player.next_weapon =
            better.iter().copied().find(|&weapon| player.weapons[weapon]).or(player.next_weapon);
        true
    }

    /// The best weapon that more ammo has just made usable, if the flags of MBF21 allow the change.
    fn weapon_for_new_ammo(&self, id: PlayerId, ammo: Ammo, old: i32) -> Option<Weapon> {
        let player = &self[id];
        let held = self.weapon_info(id);
        if !held.flags.contains(WeaponFlags::AUTO_SWITCH_FROM) || held.ammo == Some(ammo) {
            return None;
        }
        (player.weapon as usize + 1..Weapon::LENGTH).rev().map(Weapon::from_usize).find(|&weapon| {
            let info = &self.info.weapons[weapon];
            let need = self.ammo_needed(weapon);
            player.weapons[weapon]
                && info.ammo == Some(ammo)
                && !info.flags.contains(WeaponFlags::NO_AUTO_SWITCH_TO)
                && old < need
                && need <= player.ammo[ammo]
        })
    }
}
