//! The `key = value` lines of each kind of block. Keys arrive in lower case.

use enum_map::Enum;

use super::names::{LATER_FLAGS, action_named, cheat_named, flag_named};
use super::patcher::{LineError, Patcher, SkipReason, unknown, with_number};
use super::syntax::{integer, quoted, uncommented};
use crate::info::{Ammo, Flags, Sound, StateId, Weapon};

const BRIGHT_BIT: i32 = 0x8000;
const NO_AMMO: i32 = 5;
/// The value that DeHackEd writes to turn "Monsters Infight" on: a byte of machine code.
const MONSTERS_INFIGHT: i32 = 221;
/// Boom's sprite without any pictures.
const INVISIBLE: [u8; 4] = *b"TNT1";

// How far later engines extend the tables. A number beyond these is a mistake.
const LATER_THINGS: i32 = 251;
const LATER_STATES: i32 = 4000;
const LATER_SPRITES: i32 = 245;
const LATER_SOUNDS: i32 = 700;

fn later(what: String) -> LineError {
    LineError::Skipped(SkipReason::LaterEngine, what)
}

impl Patcher {
    /// `number` as an index into a table that has `length` rows here, and `later_length` in later engines.
    fn index(&self, kind: &str, number: i32, length: usize, later_length: i32) -> Result<usize, LineError> {
        match usize::try_from(number) {
            Ok(index) if index < length => Ok(index),
            Ok(_) if number < later_length || self.is_unbounded => Err(later(format!("{kind} {number}"))),
            _ => Err(format!("there is no {kind} {number}").into()),
        }
    }

    pub fn state_id(&self, number: i32) -> Result<StateId, LineError> {
        self.index("frame", number, self.info.states.len(), LATER_STATES).map(|index| StateId(index as u16))
    }

    /// The index of a thing, which patches count from 1.
    pub fn thing_index(&self, number: i32) -> Result<usize, LineError> {
        let number = self.index("thing", number, self.info.things.len() + 1, LATER_THINGS)?;
        number.checked_sub(1).ok_or_else(|| LineError::from(String::from("there is no thing 0")))
    }

    fn sound(&self, number: i32) -> Result<Option<Sound>, LineError> {
        let number = self.index("sound", number, self.info.sounds.len() + 1, LATER_SOUNDS)?;
        Ok((number > 0).then_some(Sound(number as u8)))
    }

    pub fn set_thing(&mut self, number: i32, key: &str, value: i32) -> Result<(), LineError> {
        let index = self.thing_index(number)?;
        let mut thing = self.info.things[index].clone();
        let state = || self.state_id(value);
        let sound = || self.sound(value);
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
            "initial frame" => thing.spawn_state = state()?,
            "first moving frame" => thing.see_state = state()?,
            "injury frame" => thing.pain_state = state()?,
            "close attack frame" => thing.melee_state = state()?,
            "far attack frame" => thing.missile_state = state()?,
            "death frame" => thing.death_state = state()?,
            "exploding frame" => thing.gib_state = state()?,
            "respawn frame" => thing.raise_state = state()?,
            "alert sound" => thing.see_sound = sound()?,
            "attack sound" => thing.attack_sound = sound()?,
            "pain sound" => thing.pain_sound = sound()?,
            "death sound" => thing.death_sound = sound()?,
            "action sound" => thing.active_sound = sound()?,
            _ => return Err(unknown(key)),
        }
        self.info.things[index] = thing;
        Ok(())
    }

    /// Sets a thing's flags from a number, or from names and numbers joined by `+`, a bar, commas or spaces.
    pub fn set_flags(&mut self, thing: usize, value: &str) -> Result<(), LineError> {
        let mut bits = 0;
        let mut outcome = Ok(());
        for word in uncommented(value).split(['+', '|', ',', ' ', '\t']).filter(|word| !word.is_empty()) {
            match flag_named(word) {
                Some(flag) => bits |= flag,
                None if word.starts_with(char::is_alphabetic) => outcome = Err(unknown(word)),
                None => {
                    let added = with_number(word, |number| {
                        bits |= number as u32;
                        Ok(())
                    });
                    outcome = outcome.and(added);
                }
            }
        }
        self.info.things[thing].flags = Flags::from_bits_retain(bits);
        outcome?;
        if bits & LATER_FLAGS == 0 { Ok(()) } else { Err(later(format!("flag {:#x}", bits & LATER_FLAGS))) }
    }

    pub fn set_frame(&mut self, number: i32, key: &str, value: i32) -> Result<(), LineError> {
        let index = usize::from(self.state_id(number)?.0);
        let mut state = self.info.states[index];
        let mut outcome = Ok(());
        match key {
            "duration" => state.tics = value,
            "next frame" => state.next = self.state_id(value)?,
            "unknown 1" => state.weapon_offset[0] = value,
            "unknown 2" => state.weapon_offset[1] = value,
            "sprite number" => match self.index("sprite", value, self.sprites.len(), LATER_SPRITES) {
                Ok(sprite) => state.sprite = self.sprites[sprite],
                Err(error) => {
                    state.sprite = INVISIBLE;
                    outcome = Err(error);
                }
            },
            "sprite subnumber" => {
                let frame = value & !BRIGHT_BIT;
                state.frame =
                    frame.try_into().map_err(|_| format!("there is no sprite subnumber {value}"))?;
                state.bright = frame != value;
            }
            // An address in the original program, which old editors wrote back unchanged.
            "action pointer" => {}
            _ => return Err(unknown(key)),
        }
        self.info.states[index] = state;
        outcome
    }

    pub fn copy_action(&mut self, frame: i32, source: i32) -> Result<(), LineError> {
        let frame = self.state_id(frame)?;
        let source = self.state_id(source)?;
        self.info.states[usize::from(frame.0)].action = self.original.state(source).action;
        Ok(())
    }

    /// Applies a line such as `frame 12 = Look`.
    pub fn set_action(&mut self, key: &str, name: &str) -> Result<(), LineError> {
        let frame = self.state_id(integer(key.strip_prefix("frame").ok_or_else(|| unknown(key))?)?)?;
        let name = uncommented(name);
        let action = action_named(name);
        self.info.states[usize::from(frame.0)].action = action.flatten();
        action.map(drop).ok_or_else(|| later(format!("code pointer {}", quoted(name))))
    }

    pub fn set_weapon(&mut self, number: i32, key: &str, value: i32) -> Result<(), LineError> {
        let id = Weapon::from_usize(self.index("weapon", number, Weapon::LENGTH, 0)?);
        let mut weapon = self.info.weapons[id];
        let state = || self.state_id(value);
        match key {
            "ammo type" => {
                weapon.ammo = match value {
                    4 | NO_AMMO => None,
                    number => Some(Ammo::from_usize(self.index("ammo", number, Ammo::LENGTH, 0)?)),
                };
                // A fist or a saw that is given ammo needs one round, like any other weapon.
                if weapon.ammo.is_some() && self.original.weapons[id].ammo.is_none() {
                    weapon.ammo_per_shot = 1;
                }
            }
            // DeHackEd has these two the wrong way round.
            "deselect frame" => weapon.raise_state = state()?,
            "select frame" => weapon.lower_state = state()?,
            "bobbing frame" => weapon.ready_state = state()?,
            "shooting frame" => weapon.fire_state = state()?,
            "firing frame" => weapon.flash_state = state()?,
            _ => return Err(unknown(key)),
        }
        self.info.weapons[id] = weapon;
        Ok(())
    }

    pub fn set_ammo(&mut self, number: i32, key: &str, value: i32) -> Result<(), LineError> {
        let id = Ammo::from_usize(self.index("ammo", number, Ammo::LENGTH, 0)?);
        match key {
            "max ammo" => self.info.ammo[id].max = value,
            "per ammo" => self.info.ammo[id].clip = value,
            _ => return Err(unknown(key)),
        }
        Ok(())
    }

    pub fn set_sound(&mut self, number: i32, key: &str, value: i32) -> Result<(), LineError> {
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

    pub fn set_cheat(&mut self, key: &str, value: &str) -> Result<(), LineError> {
        let cheat = cheat_named(key).ok_or_else(|| unknown(key))?;
        // The byte 255 ends a code that is shorter than the one it replaces.
        let code: String = value.chars().take_while(char::is_ascii).collect();
        if !code.is_empty() {
            self.info.cheats[cheat] = code.to_ascii_lowercase();
        }
        Ok(())
    }

    pub fn set_rule(&mut self, key: &str, value: i32) -> Result<(), LineError> {
        let rules = &mut self.info.rules;
        let rule = match key {
            "initial health" => &mut rules.start_health,
            "initial bullets" => &mut rules.start_bullets,
            "max health" => &mut rules.max_health,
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
            "bfg cells/shot" => &mut self.info.weapons[Weapon::Bfg].ammo_per_shot,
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
