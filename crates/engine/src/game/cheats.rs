//! The cheat codes: noticing that one was typed, and what it does.

use super::{Game, Music, Phase, Setup};
use crate::info::{Cheat, Edition, Info, Weapon};
use crate::map::{Map, MapError, MapName};
use crate::sim::{Event, Item, Power, Skill};

/// A cheat that has been typed in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheatCode {
    pub cheat: Cheat,
    /// The two digits after the code for a level or a song; otherwise 0.
    pub number: u8,
}

/// The part of a cheat that lies outside the game's state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheatRequest {
    /// Go on with [`Game::warped_to`] this map.
    Warp(MapName),
    /// Play this until [`Game::music`] next changes.
    Play(Music),
    /// Step the automap on: all lines, all things too, and back.
    RevealMap,
    Show(String),
}

/// Finds cheat codes in what a player types.
///
/// It watches characters rather than keys, so that the codes work on any keyboard layout.
#[derive(Clone, Debug, Default)]
pub struct CheatMatcher {
    recent: String,
}

impl CheatMatcher {
    /// Takes the next character, and returns the code that it completes.
    pub fn press(&mut self, character: char, info: &Info) -> Option<CheatCode> {
        let longest = info.cheats.values().map(String::len).max().unwrap_or(0);
        while self.recent.len() > longest + 1 {
            self.recent.remove(0);
        }
        self.recent.push(character.to_ascii_lowercase());
        let codes = info.cheats.iter().filter(|(_, text)| !text.is_empty());
        let typed = codes.filter_map(|(cheat, text)| Some((self.just_typed(cheat, text)?, text.len())));
        typed.max_by_key(|&(_, length)| length).map(|(code, _)| code)
    }

    /// Whether the latest character went on with a code, and so should not also act as a key.
    pub fn is_typing_code(&self, info: &Info) -> bool {
        const SHORTEST_PREFIX: usize = 3;
        let typed = self.recent.as_bytes();
        let recent = self.recent.trim_end_matches(|c: char| c.is_ascii_digit());
        let has_number =
            |cheat| matches!(cheat, Cheat::Warp | Cheat::Music) && typed.len() - recent.len() <= 2;
        info.cheats.iter().filter(|(_, text)| text.len() >= SHORTEST_PREFIX).any(|(cheat, text)| {
            (SHORTEST_PREFIX..=text.len()).any(|length| typed.ends_with(&text.as_bytes()[..length]))
                || has_number(cheat) && recent.ends_with(text)
        })
    }

    fn just_typed(&self, cheat: Cheat, text: &str) -> Option<CheatCode> {
        let (before, number) = match (cheat, self.recent.as_bytes()) {
            (Cheat::Warp | Cheat::Music, [before @ .., tens @ b'0'..=b'9', ones @ b'0'..=b'9']) => {
                (before, (tens - b'0') * 10 + (ones - b'0'))
            }
            (Cheat::Warp | Cheat::Music, _) => return None,
            (_, all) => (all, 0),
        };
        before.ends_with(text.as_bytes()).then_some(CheatCode { cheat, number })
    }
}

impl Game {
    /// Applies a cheat to the viewer. Its message is among the events of the next tic.
    #[doc(alias = "ST_Responder")]
    pub fn cheat(&mut self, CheatCode { cheat, number }: CheatCode) -> Option<CheatRequest> {
        if !self.allows(cheat) {
            return None;
        }
        let is_harmless = matches!(cheat, Cheat::Music | Cheat::Position | Cheat::PowerMenu | Cheat::Warp);
        self.local.has_cheated |= !is_harmless;
        let message = match cheat {
            Cheat::Warp => {
                let map = self.map_numbered(number);
                let archive = &self.assets.archive;
                let has_map = archive.lump(map).is_some() && !Map::is_left_out(archive, map);
                return has_map.then_some(CheatRequest::Warp(map));
            }
            Cheat::Music => {
                let song = self.song_numbered(number);
                self.queue_message(if song.is_some() { "STSTR_MUS" } else { "STSTR_NOMUS" });
                return song.map(CheatRequest::Play);
            }
            Cheat::RevealMap => return Some(CheatRequest::RevealMap),
            Cheat::Position => return Some(CheatRequest::Show(self.position_text())),
            Cheat::God => self.toggle_god(),
            Cheat::NoClip | Cheat::NoClipOld => self.toggle_no_clip(),
            Cheat::Ammo => self.give_weapons_and_ammo(false),
            Cheat::AmmoAndKeys => self.give_weapons_and_ammo(true),
            Cheat::Chainsaw => self.give_chainsaw(),
            Cheat::PowerMenu => "STSTR_BEHOLD",
            Cheat::Invulnerability => self.toggle_power(Power::Invulnerability),
            Cheat::Berserk => self.toggle_power(Power::Berserk),
            Cheat::Invisibility => self.toggle_power(Power::Invisibility),
            Cheat::RadiationSuit => self.toggle_power(Power::RadiationSuit),
            Cheat::ComputerMap => self.toggle_power(Power::ComputerMap),
            Cheat::LightAmplifier => self.toggle_power(Power::LightAmplifier),
        };
        self.queue_message(message);
        None
    }

    /// Starts a new game on `map` with the same options. It counts as cheated.
    pub fn warped_to(&self, map: MapName) -> Result<Self, MapError> {
        let mut game = Self::new(self.assets.clone(), Setup::alone(map, self.world().game.options))?;
        game.local.has_cheated = true;
        game.queue_message("STSTR_CLEV");
        Ok(game)
    }

    fn allows(&self, cheat: Cheat) -> bool {
        let options = self.world().game.options;
        matches!(self.phase(), Phase::Level)
            && match cheat {
                Cheat::RevealMap => options.deathmatch.is_none(),
                Cheat::Warp => !options.is_multiplayer,
                _ => !options.is_multiplayer && options.skill != Skill::Nightmare,
            }
    }

    fn queue_message(&mut self, mnemonic: &'static str) {
        self.queued_events.push(Event::Message(self.viewer(), mnemonic));
    }

    fn map_numbered(&self, number: u8) -> MapName {
        match self.assets.edition {
            Edition::Doom2 => MapName::Numbered(number),
            _ => MapName::Episode { episode: number / 10, map: number % 10 },
        }
    }

    fn song_numbered(&self, number: u8) -> Option<Music> {
        let place = match self.map_numbered(number) {
            MapName::Numbered(33) => "doom2-text",
            MapName::Numbered(34) => "doom2-title",
            MapName::Numbered(35) => "doom2-intermission",
            map => &map.to_string(),
        };
        Music::of(place, &self.assets).filter(|song| self.assets.archive.lump(song.lump).is_some())
    }

    fn position_text(&self) -> String {
        let body = self.body();
        let degrees = (u64::from(body.angle.0) * 360) >> 32;
        format!("x {}, y {}, angle {degrees}", body.position.x.to_int(), body.position.y.to_int())
    }

    fn toggle_god(&mut self) -> &'static str {
        let id = self.viewer();
        let health = self.assets.info.rules.god_mode_health;
        self.shared.world[id].is_god ^= true;
        if !self.player().is_god {
            return "STSTR_DQDOFF";
        }
        self.simulation().set_health(id, health);
        "STSTR_DQDON"
    }

    fn toggle_no_clip(&mut self) -> &'static str {
        let player = &mut self.shared.world[self.local.viewer];
        player.has_no_clip ^= true;
        if player.has_no_clip { "STSTR_NCON" } else { "STSTR_NCOFF" }
    }

    fn give_weapons_and_ammo(&mut self, with_keys: bool) -> &'static str {
        let player = &mut self.shared.world[self.local.viewer];
        let rules = self.assets.info.rules;
        let (armor, class) = if with_keys { rules.keys_cheat_armor } else { rules.ammo_cheat_armor };
        player.armor = armor;
        player.armor_class = class;
        player.ammo = player.max_ammo;
        player.weapons.as_mut_slice().fill(true);
        if with_keys {
            player.keys.as_mut_slice().fill(true);
        }
        if with_keys { "STSTR_KFAADDED" } else { "STSTR_FAADDED" }
    }

    /// Gives the chainsaw. The original means to make the player invulnerable too, but does so for one tic.
    fn give_chainsaw(&mut self) -> &'static str {
        let player = &mut self.shared.world[self.local.viewer];
        player.weapons[Weapon::Chainsaw] = true;
        player.powers[Power::Invulnerability] = 1;
        "STSTR_CHOPPERS"
    }

    /// Gives a power, or takes it away by leaving it one tic. The map does not count down, so it stays.
    fn toggle_power(&mut self, power: Power) -> &'static str {
        let id = self.viewer();
        let next_weapon = self.player().next_weapon;
        if self.player().has(power) {
            self.shared.world[id].powers[power] = i32::from(power != Power::Berserk);
        } else {
            self.simulation().give(id, Item::Power(power), false);
            // Only the berserk pack itself brings out the fist.
            self.shared.world[id].next_weapon = next_weapon;
        }
        "STSTR_BEHOLDX"
    }
}
