//! The part of a game that some of its levels need.

use std::cell::LazyCell;
use std::sync::Arc;

use doom_engine::game::{Assets, AssetsError, Departure, Game, GameEnd, Setup};
use doom_engine::info::Info;
use doom_engine::map::{self, MapError, MapName};
use doom_engine::sim::{Options, Skill};
use doom_engine::wad::{Archive, LumpName, WadError, WadFile, write_wad};
use rustc_hash::{FxHashMap, FxHashSet};

use super::groups::{Group, LevelPart, groups_by_name};
use super::missing::lumps_of;
use super::needs::Needs;
use crate::art::{Art, pictures_around, pictures_to_preload};
use crate::image::PictureId;

/// The number of states in v1.9.
const ORIGINAL_STATES: usize = 967;
/// The patches by which the two games of Final DOOM are known.
const IDENTIFYING_PATCHES: [&str; 2] = ["REDTNT2", "CAMO1"];
/// The screens that have a song, as the table of music names them after `doom1-` or `doom2-`.
const SCREENS_WITH_SONGS: [&str; 5] = ["title", "intermission", "text", "cast", "e3-ending"];
/// The mnemonics of the flats behind the texts of the story, after `BGFLAT`.
const BACKDROPS: [&str; 10] = ["E1", "E2", "E3", "E4", "06", "11", "15", "20", "30", "31"];
/// The flat behind any other text.
const DEFAULT_BACKDROP: &str = "FLOOR4_8";

/// Why levels cannot be selected. Every message starts with the name of a file.
#[derive(Debug, thiserror::Error)]
pub enum SelectionError {
    #[error(transparent)]
    Assets(#[from] AssetsError),
    #[error(transparent)]
    Wad(#[from] WadError),
    #[error(transparent)]
    Map(#[from] MapError),
}

/// Some levels of a game, and the pictures, sounds and songs that they need.
pub struct Selection {
    maps: Vec<MapName>,
    /// The lumps that are needed, each with its group if its name does not tell that.
    lumps: FxHashMap<LumpName, Option<Group>>,
}

impl Selection {
    /// Selects `maps` of a game. Each of `grids` is a PWAD that will be laid over the game, with a level in place of
    /// its first map.
    pub fn new(
        iwad: &WadFile,
        pwads: &[WadFile],
        maps: &[MapName],
        grids: &[WadFile],
    ) -> Result<Self, SelectionError> {
        let art_with = |grid: Option<&WadFile>| -> Result<Art, SelectionError> {
            let archive = Archive::new(iwad.clone(), pwads.iter().chain(grid).cloned());
            Ok(Art::new(Arc::new(Assets::new(archive, &[])?))?)
        };
        let art = art_with(None)?;
        let assets = &art.assets;
        let mut selection = Self { maps: maps.to_vec(), lumps: FxHashMap::default() };
        let mut needs = Needs::new(&assets.info);
        for grid in grids {
            selection.add_level(assets.first_map(), &art_with(Some(grid))?, &mut needs)?;
        }
        selection.maps.sort();
        for map in selection.maps.clone() {
            selection.add_level(map, &art, &mut needs)?;
        }
        selection.add_screens(assets);
        selection.add_needs(&needs, assets, None);
        for (weapon, _) in &assets.info.weapons {
            needs.add_weapon(weapon);
        }
        selection.add_needs(&needs, assets, Some(Group::Cheats));
        Ok(selection)
    }

    /// One of the game's WADs, without the lumps that are not needed.
    ///
    /// A map that is left out of the IWAD keeps its marker, since the markers say which edition's rules apply.
    pub(super) fn trim(&self, wad: &WadFile, is_iwad: bool) -> WadFile {
        let mut is_map_kept = false;
        let mut kept = Vec::new();
        for (lump, group) in wad.lumps().zip(groups_by_name(wad, is_iwad)) {
            if let Ok(map) = lump.name.to_string().parse() {
                is_map_kept = self.maps.contains(&map);
                if is_map_kept || is_iwad {
                    kept.push((lump.name, if is_map_kept { lump.data } else { &[] }));
                }
                continue;
            }
            let is_optional = matches!(group, Group::Sounds | Group::Rest) || is_level_name(lump.name);
            let is_kept = if map::is_map_lump(lump.name) {
                is_map_kept
            } else {
                !is_optional || self.lumps.contains_key(&lump.name)
            };
            if is_kept {
                kept.push((lump.name, lump.data));
            }
        }
        WadFile::parse(wad.name(), write_wad(kept)).expect("what was just written is a WAD")
    }

    /// The group in which a lump is needed, unless its name tells that.
    pub(super) fn group_of(&self, lump: LumpName) -> Option<Group> {
        self.lumps.get(&lump).copied().flatten()
    }

    fn add_level(&mut self, map: MapName, art: &Art, needs: &mut Needs) -> Result<(), MapError> {
        let assets = &art.assets;
        for skill in [Skill::Easy, Skill::Medium, Skill::Hard] {
            let game =
                Game::new(assets.clone(), Setup::alone(map, Options { skill, ..assets.options(None) }))?;
            for picture in pictures_to_preload(&game, art) {
                self.add_picture(picture, assets, Some(Group::Level(map, LevelPart::Pictures)));
            }
            if let Some(song) = game.music() {
                self.add(song.lump, Some(Group::Level(map, LevelPart::Music)));
            }
            // These include the things of a game for several players, which a demo may be.
            let numbers: FxHashSet<i16> = game.map().things.iter().map(|thing| thing.editor_number).collect();
            for number in numbers {
                // A link or a demo may choose any compatibility level, and those differ in what a number means.
                for kind in [assets.info.kind_numbered(number), assets.info.last_kind_numbered(number)]
                    .into_iter()
                    .flatten()
                {
                    needs.add_thing(kind);
                }
            }
        }
        for song in assets.map_info.songs_of(map) {
            self.add(song, Some(Group::Level(map, LevelPart::Music)));
        }
        for picture in pictures_around(map, assets) {
            self.add_picture(picture, assets, Some(Group::Screens));
        }
        if (Departure { assets, map, is_secret: false }).game_end() == Some(GameEnd::Cast) {
            needs.add_every_thing();
        }
        if let Some(picture) = assets.level_name_picture(map) {
            self.add(picture, None);
        }
        Ok(())
    }

    fn add_screens(&mut self, assets: &Assets) {
        let info = &assets.info;
        for screen in SCREENS_WITH_SONGS {
            for song in ["doom1", "doom2"].iter().filter_map(|game| info.music(&format!("{game}-{screen}"))) {
                self.add(song, Some(Group::Screens));
            }
        }
        for flat in BACKDROPS.iter().filter_map(|ending| info.strings.get(&format!("BGFLAT{ending}"))) {
            self.add(flat.into(), None);
        }
        if assets.map_info.levels().next().is_some() {
            self.add(DEFAULT_BACKDROP.into(), None);
        }
        for episode in &assets.map_info.episodes {
            self.add(episode.picture, None);
        }
        for name in IDENTIFYING_PATCHES.into_iter().chain(["GENMIDI"]) {
            self.add(name.into(), None);
        }
    }

    fn add_needs(&mut self, needs: &Needs, assets: &Assets, group: Option<Group>) {
        for sprite in needs.sprites() {
            self.add_picture(PictureId::Sprite(sprite, 0), assets, group);
        }
        for &sound in &needs.sounds {
            self.add(assets.info.sound(sound).lump, group);
        }
    }

    fn add_picture(&mut self, picture: PictureId, assets: &Assets, group: Option<Group>) {
        for at in lumps_of(assets, picture) {
            if let Some(lump) = assets.archive.files()[at.file].lumps_from(at.index).next() {
                self.add(lump.name, group);
            }
        }
    }

    /// A lump stays in the group that needed it first.
    fn add(&mut self, lump: LumpName, group: Option<Group>) {
        self.lumps.entry(lump).or_insert(group);
    }
}

fn is_level_name(lump: LumpName) -> bool {
    lump.as_bytes().starts_with(b"WILV") || lump.as_bytes().starts_with(b"CWILV")
}

/// Fails if the IWAD was packed for other levels, and lacks a picture of this one. Its monsters would be invisible.
pub fn check_packed_for(map: MapName, art: &Art) -> Result<(), String> {
    let assets = &art.assets;
    let iwad = assets.archive.iwad();
    let is_bare_marker = |(name, next): (LumpName, LumpName)| {
        !map::is_map_lump(next) && name.to_string().parse::<MapName>().is_ok()
    };
    if !iwad.is_packed() || !iwad.names().zip(iwad.names().skip(1)).any(is_bare_marker) {
        return Ok(());
    }
    // A level that cannot start says so itself.
    let Ok(game) = Game::new(assets.clone(), Setup::alone(map, assets.options(None))) else { return Ok(()) };
    let unpatched = LazyCell::new(|| Info::new(assets.edition));
    let is_original =
        |sprite| unpatched.states.iter().take(ORIGINAL_STATES).any(|state| state.sprite == sprite);
    for picture in pictures_to_preload(&game, art) {
        let (name, lump_count) = match picture {
            // No IWAD has the sprites that later engines add, such as the dog's.
            PictureId::Sprite(sprite, _) if lumps_of(assets, picture).is_empty() && !is_original(sprite) => {
                continue;
            }
            PictureId::Sprite(sprite, _) | PictureId::SpriteFrame { sprite, .. } => {
                (LumpName::from_bytes(&sprite), 1)
            }
            PictureId::Flat(name) | PictureId::Graphic(name) | PictureId::Table(name) => (name, 1),
            PictureId::Wall(name) | PictureId::Masked(name) | PictureId::Sky(name) => {
                (name, assets.textures.get(name).map_or(0, |texture| texture.patches.len()))
            }
        };
        if lumps_of(assets, picture).len() < lump_count {
            let (level, pack) = (&game.map().file, iwad.name());
            return Err(format!(
                "{level}: needs the picture {name}, which the pack of {pack} lacks. Pack it again with this level."
            ));
        }
    }
    Ok(())
}
