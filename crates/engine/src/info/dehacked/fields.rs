//! The `key = value` lines of each kind of block. Keys arrive in lower case.

use enum_map::Enum;

use super::levels;
use super::names::{FRAME_FLAGS, THING_FLAGS, TRAITS, WEAPON_FLAGS, action_named, flag_named};
use super::patcher::{LineError, Patcher, unknown, with_number};
use super::rows::fixed_index;
use super::syntax::{Heading, integer, quoted, uncommented};
use crate::info::{Ammo, Flags, Sound, State, Traits, Weapon, WeaponFlags};
use crate::sim::Compatibility;

const NO_AMMO: i32 = 5;
/// The value that DeHackEd writes to turn "Monsters Infight" on: a byte of machine code.
const MONSTERS_INFIGHT: i32 = 221;
const BLOOD_COLORS: usize = 9;

/// Hands `set` the flags of a number, or of `names` and numbers joined by `+`, a bar, commas or spaces.
fn with_flags(
    value: &str,
    names: &str,
    set: impl FnOnce(i32) -> Result<(), LineError>,
) -> Result<(), LineError> {
    let mut bits = 0;
    let mut outcome = Ok(());
    for word in uncommented(value).split(['+', '|', ',', ' ', '\t']).filter(|word| !word.is_empty()) {
        match flag_named(names, word) {
            Some(flag) => bits |= flag as i32,
            None if word.starts_with(char::is_alphabetic) => outcome = Err(unknown(word)),
            None => {
                let added = with_number(word, |number| {
                    bits |= number;
                    Ok(())
                });
                outcome = outcome.and(added);
            }
        }
    }
    set(bits).and(outcome)
}

impl Patcher<'_> {
    /// Applies a line whose value is a number or a set of flags.
    pub fn set_field(&mut self, block: Heading, key: &str, value: &str) -> Result<(), LineError> {
        let names = match (block, key) {
            (Heading::Thing(_), "bits") => Some(THING_FLAGS),
            (Heading::Thing(_), "mbf21 bits") => Some(TRAITS),
            (Heading::Frame(_), "mbf21 bits") => Some(FRAME_FLAGS),
            (Heading::Weapon(_), "mbf21 bits") => Some(WEAPON_FLAGS),
            _ => None,
        };
        let set = |number| {
            self.set_number(block, key, number)?;
            self.require(levels::of_field(block, key, number), key, value);
            Ok(())
        };
        match names {
            Some(names) => with_flags(value, names, set),
            None => with_number(value, set),
        }
    }

    /// Notes that a line calls for a compatibility level.
    fn require(&mut self, level: Compatibility, key: &str, value: &str) {
        self.requirement.raise(
            level,
            "",
            format_args!("has {}", quoted(&format!("{key} = {}", uncommented(value)))),
        );
    }

    fn set_number(&mut self, block: Heading, key: &str, value: i32) -> Result<(), LineError> {
        match block {
            Heading::Thing(number) => self.set_thing(number, key, value),
            Heading::Frame(number) => self.set_frame(number, key, value),
            Heading::Pointer(number) if key == "codep frame" => self.copy_action(number, value),
            Heading::Weapon(number) => self.set_weapon(number, key, value),
            Heading::Ammo(number) => self.set_ammo(number, key, value),
            Heading::Sound(number) => self.set_sound(number, key, value),
            Heading::Misc => self.set_rule(key, value),
            Heading::Helper if key == "type" => {
                self.info.rules.helper = self.thing_or_none(value)?;
                Ok(())
            }
            _ => Err(unknown(key)),
        }
    }

    fn set_thing(&mut self, number: i32, key: &str, value: i32) -> Result<(), LineError> {
        let index = usize::from(self.thing(number)?.0);
        let mut thing = self.info.things[index].clone();
        let group = || fixed_index("group", value, usize::MAX).map(|_| Some(value));
        match key {
            "id #" => thing.editor_number = i16::try_from(value).unwrap_or(-1),
            "hit points" => thing.health = value,
            "reaction time" => thing.reaction_time = value,
            "pain chance" => thing.pain_chance = value,
            "speed" => thing.speed = value,
            "width" => thing.radius.0 = value,
            "height" => thing.height.0 = value,
            "mass" => thing.mass = value,
            "missile damage" => thing.damage = value,
            "initial frame" => thing.spawn_state = self.state(value)?,
            "first moving frame" => thing.see_state = self.state(value)?,
            "injury frame" => thing.pain_state = self.state(value)?,
            "close attack frame" => thing.melee_state = self.state(value)?,
            "far attack frame" => thing.missile_state = self.state(value)?,
            "death frame" => thing.death_state = self.state(value)?,
            "exploding frame" => thing.gib_state = self.state(value)?,
            "respawn frame" => thing.raise_state = self.state(value)?,
            "alert sound" => thing.see_sound = self.sound(value)?,
            "attack sound" => thing.attack_sound = self.sound(value)?,
            "pain sound" => thing.pain_sound = self.sound(value)?,
            "death sound" => thing.death_sound = self.sound(value)?,
            "action sound" => thing.active_sound = self.sound(value)?,
            "bits" => (thing.flags, thing.is_translucent) = (Flags::from_bits_retain(value as u32), false),
            "mbf21 bits" => thing.traits = Traits::from_bits_truncate(value as u32),
            "dropped item" => thing.drops = self.thing_or_none(value)?,
            "infighting group" => thing.infighting_group = group()?,
            "splash group" => thing.splash_group = group()?,
            "projectile group" => {
                thing.projectile_group = Some(if value < 0 { -1 } else { value.saturating_add(1) });
            }
            "rip sound" => thing.rip_sound = self.sound(value)?,
            "fast speed" => thing.fast_speed = Some(value).filter(|&speed| speed != -1),
            "melee range" => thing.melee_range.0 = value,
            "blood color" => thing.blood_color = fixed_index("blood colour", value, BLOOD_COLORS)? as u8,
            _ => return Err(unknown(key)),
        }
        self.info.things[index] = thing;
        Ok(())
    }

    fn set_frame(&mut self, number: i32, key: &str, value: i32) -> Result<(), LineError> {
        let index = usize::from(self.state(number)?.0);
        let mut state = self.info.states[index];
        let mut outcome = Ok(());
        match key {
            "duration" => state.tics = value,
            "next frame" => state.next = self.state(value)?,
            "unknown 1" => state.weapon_offset[0] = value,
            "unknown 2" => state.weapon_offset[1] = value,
            "sprite number" => match self.sprite(value) {
                Ok(sprite) => state.sprite = sprite,
                Err(error) => (state.sprite, outcome) = (State::INVISIBLE, Err(error)),
            },
            "sprite subnumber" => {
                state.set_subnumber(value).ok_or_else(|| format!("there is no sprite subnumber {value}"))?;
            }
            "mbf21 bits" => state.is_halved_when_fast = value & 1 != 0,
            // An address in the original program, which old editors wrote back unchanged.
            "action pointer" => {}
            _ => match *key.as_bytes() {
                [b'a', b'r', b'g', b's', digit @ b'1'..=b'8'] => {
                    state.args[usize::from(digit - b'1')] = value;
                    state.patched_args |= 1 << (digit - b'1');
                }
                _ => return Err(unknown(key)),
            },
        }
        self.info.states[index] = state;
        outcome
    }

    fn copy_action(&mut self, frame: i32, source: i32) -> Result<(), LineError> {
        let frame = self.state(frame)?;
        let source = self.original.states.get(fixed_index("frame", source, usize::MAX)?);
        self.info.states[usize::from(frame.0)].action = source.and_then(|state| state.action);
        Ok(())
    }

    /// Applies a line such as `frame 12 = Look`.
    pub fn set_action(&mut self, key: &str, name: &str) -> Result<(), LineError> {
        let frame = self.state(integer(key.strip_prefix("frame").ok_or_else(|| unknown(key))?)?)?;
        let name = uncommented(name);
        let action = action_named(name).ok_or_else(|| unknown(name))?;
        self.info.states[usize::from(frame.0)].action = action;
        self.require(levels::of_action(action), key, name);
        Ok(())
    }

    fn set_weapon(&mut self, number: i32, key: &str, value: i32) -> Result<(), LineError> {
        let id = Weapon::from_usize(fixed_index("weapon", number, Weapon::LENGTH)?);
        let mut weapon = self.info.weapons[id];
        match key {
            "ammo type" => {
                weapon.ammo = match value {
                    4 | NO_AMMO => None,
                    number => Some(Ammo::from_usize(fixed_index("ammo", number, Ammo::LENGTH)?)),
                };
                // A fist or a saw that is given ammo needs one round, like any other weapon.
                if weapon.ammo.is_some() && self.original.weapons[id].ammo.is_none() {
                    weapon.ammo_per_shot = 1;
                }
            }
            // DeHackEd has these two the wrong way round.
            "deselect frame" => weapon.raise_state = self.state(value)?,
            "select frame" => weapon.lower_state = self.state(value)?,
            "bobbing frame" => weapon.ready_state = self.state(value)?,
            "shooting frame" => weapon.fire_state = self.state(value)?,
            "firing frame" => weapon.flash_state = self.state(value)?,
            "ammo per shot" => weapon.patched_ammo_per_shot = Some(value),
            "mbf21 bits" => weapon.flags = WeaponFlags::from_bits_truncate(value as u32),
            _ => return Err(unknown(key)),
        }
        self.info.weapons[id] = weapon;
        Ok(())
    }

    fn set_ammo(&mut self, number: i32, key: &str, value: i32) -> Result<(), LineError> {
        let id = Ammo::from_usize(fixed_index("ammo", number, Ammo::LENGTH)?);
        match key {
            "max ammo" => self.info.ammo[id].max = value,
            "per ammo" => self.info.ammo[id].clip = value,
            _ => return Err(unknown(key)),
        }
        Ok(())
    }

    fn set_sound(&mut self, number: i32, key: &str, value: i32) -> Result<(), LineError> {
        match (key, self.sound(number)?) {
            ("value", Some(Sound(number))) => {
                self.info.sounds[usize::from(number) - 1].priority = value.clamp(0, 255) as u8;
            }
            // The others are addresses, or fields that the original never reads.
            _ if ["value", "offset", "zero", "neg. one"].iter().any(|start| key.starts_with(start)) => {}
            _ => return Err(unknown(key)),
        }
        Ok(())
    }

    fn set_rule(&mut self, key: &str, value: i32) -> Result<(), LineError> {
        let rules = &mut self.info.rules;
        let rule = match key {
            "initial health" => &mut rules.start_health,
            "initial bullets" => &mut rules.start_bullets,
            "max health" => {
                rules.patched_max_health = Some(value);
                &mut rules.max_health
            }
            "max armor" => &mut rules.max_armor,
            "green armor class" => &mut rules.green_armor_class,
            "blue armor class" => &mut rules.blue_armor_class,
            "max soulsphere" => &mut rules.max_soulsphere,
            "soulsphere health" => &mut rules.soulsphere_health,
            "megasphere health" => &mut rules.megasphere_health,
            "god mode health" => &mut rules.god_mode_health,
            "idfa armor" => &mut rules.ammo_cheat_armor.0,
            "idfa armor class" => &mut rules.ammo_cheat_armor.1,
            "idkfa armor" => &mut rules.keys_cheat_armor.0,
            "idkfa armor class" => &mut rules.keys_cheat_armor.1,
            "bfg cells/shot" => {
                let bfg = &mut self.info.weapons[Weapon::Bfg];
                bfg.patched_ammo_per_shot = bfg.patched_ammo_per_shot.map(|_| value);
                &mut bfg.ammo_per_shot
            }
            "monsters infight" => {
                rules.monsters_infight = value == MONSTERS_INFIGHT;
                return Ok(());
            }
            _ => return Err(unknown(key)),
        };
        *rule = value;
        Ok(())
    }
}
