//! When each lump of a WAD is needed.

use std::sync::Arc;

use doom_engine::game::{Assets, Game, MapInfo, PORT_LUMPS, Setup};
use doom_engine::info::{Edition, Info};
use doom_engine::map::{self, MapName};
use doom_engine::sim::{Options, Skill};
use doom_engine::wad::{Archive, LumpName, WadFile};
use rustc_hash::FxHashSet;

use super::missing::lumps_of;
use crate::art::{Art, pictures_to_preload};

/// The lumps that every game reads as it starts.
const TABLES: [&str; 10] = [
    "PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1", "TEXTURE2", "DEHACKED", "GRNROCK", "FLOOR7_2", "COMPLVL",
    "OPTIONS",
];

/// When a lump is needed. Groups are fetched in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Group {
    /// What every game needs before it can start.
    Core,
    /// Menus, the title and its demos.
    Menus,
    Sounds,
    /// The graphics between levels and at the end.
    Screens,
    /// A map's own lumps, the pictures that no earlier map has, and its music.
    Level(MapName, LevelPart),
    Rest,
    /// The weapons that only a cheat gives, in a pack of some levels.
    Cheats,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LevelPart {
    Map,
    Pictures,
    Music,
}

/// The group of each lump. A PWAD's pictures all go in its core: which level needs them depends on the IWAD.
pub(super) fn groups_of(wad: &WadFile) -> Vec<Group> {
    let art = Assets::new(Archive::new(wad.clone(), []), &[])
        .ok()
        .and_then(|assets| Art::new(Arc::new(assets)).ok());
    let mut groups = groups_by_name(wad, art.is_some());
    if let Some(art) = &art {
        let mut maps: Vec<MapName> =
            wad.lumps().filter_map(|lump| lump.name.to_string().parse().ok()).collect();
        maps.sort();
        for map in maps {
            move_into_level(map, art, &mut groups);
        }
    }
    groups
}

/// The group of each lump as far as its name and place tell, before the levels claim their pictures and music.
pub(super) fn groups_by_name(wad: &WadFile, is_iwad: bool) -> Vec<Group> {
    // The map whose lumps are being read, and whether they lie between markers such as S_START and S_END.
    let mut level: Option<MapName> = None;
    let mut is_between_markers = false;
    // The songs of `UMAPINFO` and `MUSINFO` may have any name.
    let songs: FxHashSet<LumpName> =
        MapInfo::read(std::slice::from_ref(wad), &Info::new(Edition::Doom2)).songs().collect();
    let mut group_of = |name: LumpName, is_empty: bool| {
        if let Ok(map) = name.to_string().parse() {
            level = Some(map);
        } else if !map::is_map_lump(name) {
            level = None;
        }
        if name.as_bytes().ends_with(b"_START") {
            is_between_markers = true;
        } else if matches!(name.as_bytes(), b"P_END" | b"S_END" | b"F_END" | b"C_END") {
            is_between_markers = false;
        }
        match (level, name.as_bytes()) {
            _ if is_empty || TABLES.iter().chain(&PORT_LUMPS).any(|&table| name == table.into()) => {
                Group::Core
            }
            (Some(level), _) => Group::Level(level, LevelPart::Map),
            _ if is_between_markers && is_iwad => Group::Rest,
            _ if is_between_markers => Group::Core,
            _ if songs.contains(&name) => Group::Rest,
            (_, [b'D', b'S', ..] | b"GENMIDI") => Group::Sounds,
            (_, [b'D', b'_' | b'P', ..] | [b'D', b'M', b'X', ..] | b"ENDOOM") => Group::Rest,
            _ if !is_iwad => Group::Core,
            (_, [b'S', b'T', ..]) => Group::Core,
            (_, [b'M', b'_', ..] | [b'D', b'E', b'M', b'O', ..] | b"TITLEPIC" | b"DMENUPIC") => Group::Menus,
            _ => Group::Screens,
        }
    };
    wad.lumps().map(|lump| group_of(lump.name, lump.data.is_empty())).collect()
}

/// Moves a map's pictures and music into its groups, unless they are fetched earlier.
fn move_into_level(map: MapName, art: &Art, groups: &mut [Group]) {
    let assets = &art.assets;
    let start =
        |skill| Game::new(assets.clone(), Setup::alone(map, Options { skill, ..assets.options(None) })).ok();
    let pictures = [Skill::Easy, Skill::Medium, Skill::Hard]
        .into_iter()
        .filter_map(start)
        .flat_map(|game| pictures_to_preload(&game, art));
    let pictures =
        pictures.flat_map(|picture| lumps_of(assets, picture)).map(|lump| (lump, LevelPart::Pictures));
    let music = assets.info.music(&map.to_string()).into_iter().chain(assets.map_info.songs_of(map));
    let music = music.filter_map(|name| assets.archive.locate(name));
    for (lump, part) in pictures.chain(music.map(|lump| (lump, LevelPart::Music))) {
        if matches!(groups[lump.index], Group::Rest | Group::Screens) {
            groups[lump.index] = Group::Level(map, part);
        }
    }
}
