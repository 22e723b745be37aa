//! The game's tables. They are owned values, because a DeHackEd patch changes them.

mod action;
mod arguments;
mod cheat;
mod dehacked;
mod edition;
mod numbering;
mod requirement;
mod rules;
mod sound;
mod state;
mod strings;
mod table;
mod thing;
mod weapon;

use std::collections::BTreeMap;

use enum_map::EnumMap;

pub use action::{Action, Mbf21Action, Mbf21WeaponAction, MbfAction, ObjectAction, WeaponAction};
pub use arguments::References;
pub use cheat::Cheat;
pub(crate) use dehacked::include_patcher;
pub use dehacked::{PatchError, PatchText, has_only_plain_patches, is_patch};
pub use edition::{Edition, FinalDoom};
pub use requirement::Requirement;
pub use rules::Rules;
pub use sound::{Sound, SoundInfo};
pub use state::{State, StateId};
pub use strings::Strings;
pub use thing::{Flags, ThingInfo, ThingKind, Traits};
pub use weapon::{Ammo, AmmoInfo, Weapon, WeaponFlags, WeaponInfo};

use crate::wad::LumpName;
use numbering::Numbering;
use table::{rows, without_columns};

/// The table of states without their numbers and names, which would be a third of its download.
const STATES: &str = without_columns!(2, include_str!("tables/states.tsv"));

/// How often the game advances.
pub const TICS_PER_SECOND: i32 = 35;

/// All of the game's tables.
#[derive(Clone)]
pub struct Info {
    pub states: Vec<State>,
    pub things: Vec<ThingInfo>,
    pub weapons: EnumMap<Weapon, WeaponInfo>,
    pub ammo: EnumMap<Ammo, AmmoInfo>,
    pub sounds: Vec<SoundInfo>,
    /// Each switch's texture when off, then when on.
    pub switches: Vec<[LumpName; 2]>,
    pub animations: Vec<Animation>,
    pub strings: Strings,
    pub rules: Rules,
    /// The code of each cheat, in lower case.
    pub cheats: EnumMap<Cheat, String>,
    /// Sprites that are drawn from other lumps. A state keeps the old name, which decides what an item gives.
    pub renamed_sprites: BTreeMap<[u8; 4], [u8; 4]>,
    /// Warnings about what the patches ask for in vain, each starting with the name of its file.
    pub notices: Vec<String>,
    /// The lowest compatibility level at which all of the patches work.
    pub requirement: Requirement,
    state_numbers: Numbering,
    thing_numbers: Numbering,
    sound_numbers: Numbering,
    /// The sprites beyond those of DEHEXTRA.
    sprite_numbers: Numbering,
    par_seconds: Vec<(LumpName, i32)>,
    patched_par_seconds: BTreeMap<LumpName, i32>,
    music: Vec<(&'static str, LumpName)>,
}

/// An animated flat or texture: everything from `first` to `last` in WAD order, shown in turn.
#[derive(Clone, Debug)]
pub struct Animation {
    /// Whether its frames are flats rather than wall textures.
    pub is_flat: bool,
    pub first: LumpName,
    pub last: LumpName,
    pub tics_per_frame: u32,
}

impl Info {
    /// The tables of the unpatched game.
    pub fn new(edition: Edition) -> Self {
        let sounds: Vec<SoundInfo> = rows(include_str!("tables/sounds.tsv")).map(SoundInfo::read).collect();
        let weapons: Vec<_> = rows(include_str!("tables/weapons.tsv")).map(WeaponInfo::read).collect();
        let ammo: Vec<_> = rows(include_str!("tables/ammo.tsv")).map(AmmoInfo::read).collect();
        let states: Vec<_> = rows(STATES).enumerate().map(State::read).collect();
        let things: Vec<_> =
            rows(include_str!("tables/things.tsv")).map(|row| ThingInfo::read(row, &sounds)).collect();
        Self {
            state_numbers: Numbering::new(states.len()),
            thing_numbers: Numbering::new(things.len()),
            sound_numbers: Numbering::new(sounds.len() + 1),
            sprite_numbers: Numbering::new(0),
            states,
            things,
            weapons: EnumMap::from_fn(|weapon| weapons[weapon as usize]),
            ammo: EnumMap::from_fn(|kind| ammo[kind as usize]),
            sounds,
            switches: rows(include_str!("tables/switches.tsv"))
                .filter_map(|mut row| {
                    let pair = [row.text().into(), row.text().into()];
                    (row.parse::<Edition>() <= edition).then_some(pair)
                })
                .collect(),
            animations: rows(include_str!("tables/animations.tsv"))
                .map(|mut row| Animation {
                    is_flat: row.text() == "flat",
                    first: row.text().into(),
                    last: row.text().into(),
                    tics_per_frame: row.parse(),
                })
                .collect(),
            strings: Strings::default(),
            rules: Rules::default(),
            cheats: EnumMap::from_fn(|cheat: Cheat| cheat.code().into()),
            renamed_sprites: BTreeMap::new(),
            notices: Vec::new(),
            requirement: Requirement::default(),
            patched_par_seconds: BTreeMap::new(),
            par_seconds: rows(include_str!("tables/par-times.tsv"))
                .map(|mut row| (row.text().into(), row.parse()))
                .collect(),
            music: rows(include_str!("tables/music.tsv"))
                .map(|mut row| (row.text(), row.text().into()))
                .collect(),
        }
    }

    pub fn state(&self, id: StateId) -> &State {
        &self.states[usize::from(id.0)]
    }

    pub fn thing(&self, kind: ThingKind) -> &ThingInfo {
        &self.things[usize::from(kind.0)]
    }

    pub fn sound(&self, sound: Sound) -> &SoundInfo {
        &self.sounds[usize::from(sound.0) - 1]
    }

    /// The kind that v1.9 places for this number in a map.
    pub fn kind_numbered(&self, editor_number: i16) -> Option<ThingKind> {
        (0..ThingKind::PUSHER.0).map(ThingKind).find(|&kind| self.thing(kind).editor_number == editor_number)
    }

    /// The kind that Boom places for this number in a map: of several, the one with the highest number of its own.
    pub fn last_kind_numbered(&self, editor_number: i16) -> Option<ThingKind> {
        let kinds = self.kinds().filter(|&kind| self.thing(kind).editor_number == editor_number);
        kinds.max_by_key(|&kind| self.thing_number(kind)).filter(|_| editor_number != -1)
    }

    pub fn kinds(&self) -> impl Iterator<Item = ThingKind> + use<> {
        (0..self.things.len() as u16).map(ThingKind)
    }

    /// The kind that UMAPINFO means by a name such as `BaronOfHell`, or `Deh_Actor_150` for the 151st.
    pub fn thing_named(&self, name: &str) -> Option<ThingKind> {
        if let Some(number) = name.to_ascii_lowercase().strip_prefix("deh_actor_") {
            return self.thing_numbers.index(number.parse().ok()?).map(ThingKind);
        }
        let mut names = rows(include_str!("tables/actor-names.tsv"));
        names.position(|mut row| row.text().eq_ignore_ascii_case(name)).map(|index| ThingKind(index as u16))
    }

    /// The par time for normal play.
    pub fn patched_par_seconds(&self, map: impl Into<LumpName>) -> Option<i32> {
        let map = map.into();
        self.patched_par_seconds.get(&map).copied().or_else(|| self.par_seconds(map))
    }

    /// The original's par time. Demos need it, because it decides how long the tally takes.
    pub fn par_seconds(&self, map: impl Into<LumpName>) -> Option<i32> {
        let map = map.into();
        self.par_seconds.iter().find(|(name, _)| *name == map).map(|&(_, seconds)| seconds)
    }

    /// The lump of every song that the game may ask for.
    pub fn songs(&self) -> impl Iterator<Item = LumpName> {
        self.music.iter().map(|&(_, lump)| lump)
    }

    /// The music lump for a map (`E1M1`) or a screen (`doom2-title`), as `tables/music.tsv` names them.
    pub fn music(&self, place: &str) -> Option<LumpName> {
        self.music.iter().find(|(name, _)| *name == place).map(|&(_, lump)| lump)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_edition_has_the_switches_of_those_before_it() {
        let editions = [Edition::Shareware, Edition::Registered, Edition::Ultimate, Edition::Doom2];
        assert_eq!(editions.map(|edition| Info::new(edition).switches.len()), [19, 29, 29, 40]);
    }

    #[test]
    fn looks_up_maps_and_sounds() {
        let info = Info::new(Edition::Doom2);
        assert_eq!(info.par_seconds("MAP17"), Some(420));
        assert_eq!(info.music("E4M1"), Some("D_E3M4".into()));
        assert_eq!(info.sound(Sound::TELEPORT).lump, "DSTELEPT".into());
        assert_eq!(info.kind_numbered(3001), Some(ThingKind::IMP));
    }
}
