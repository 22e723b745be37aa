//! Splits a WAD into pieces of lumps that are needed at the same time.

use std::collections::BTreeMap;
use std::sync::Arc;

use doom_engine::game::{Assets, Game, Setup, digest_of};
use doom_engine::map::{self, MapName};
use doom_engine::sim::{Options, Skill};
use doom_engine::wad::{Archive, LumpName, WadFile};

use super::index::{PackIndex, StoredLump, StoredPiece, deflate};
use super::missing::lumps_of;
use crate::art::{Art, pictures_to_preload};

/// The size at which a group goes on in another piece. A piece is unpacked when a lump of it is first needed,
/// and a larger one would hold up a frame.
const PIECE_BYTES: usize = 384 << 10;
/// The lumps that every game reads as it starts.
const TABLES: [&str; 10] = [
    "PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1", "TEXTURE2", "DEHACKED", "ANIMATED", "SWITCHES", "GRNROCK",
    "FLOOR7_2",
];

/// When a lump is needed. Groups are fetched in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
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
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LevelPart {
    Map,
    Pictures,
    Music,
}

/// The files of a pack.
pub struct Packed {
    pub index: Vec<u8>,
    /// The name and the content of each piece's file.
    pub pieces: Vec<(String, Vec<u8>)>,
}

/// Packs a WAD. `name_of` makes the name of a piece's file from its content.
pub fn split(wad: &WadFile, name_of: impl Fn(&[u8]) -> String) -> Packed {
    // A piece's key is its group, and its number within the group.
    let mut contents = BTreeMap::from([((Group::Core, 0), Vec::new())]);
    let mut group_sizes = BTreeMap::<Group, usize>::new();
    let mut key_of_lump = Vec::new();
    for (lump, group) in wad.lumps().zip(groups_of(wad)) {
        let group_size = group_sizes.entry(group).or_default();
        // What a level needs comes in as few requests as can be.
        let is_one_piece = matches!(group, Group::Core | Group::Level(..));
        let key = (group, if is_one_piece { 0 } else { *group_size / PIECE_BYTES });
        *group_size += lump.data.len();
        contents.entry(key).or_default().extend(lump.data);
        key_of_lump.push(key);
    }

    let piece_numbers: BTreeMap<_, u32> = contents.keys().zip(0..).collect();
    let mut index = PackIndex {
        wad_name: wad.name().into(),
        digest: digest_of(wad).0,
        pieces: Vec::new(),
        lumps: Vec::new(),
    };
    for (lump, key) in wad.lumps().zip(&key_of_lump) {
        let size = lump.data.len() as u32;
        index.lumps.push(StoredLump { name: lump.name.padded(), piece: piece_numbers[key], size });
    }
    let mut pieces = Vec::new();
    for content in contents.values() {
        let file = deflate(content);
        let file_name = name_of(&file);
        index.pieces.push(StoredPiece {
            file_name: file_name.clone(),
            checksum: crc32fast::hash(&file),
            unpacked_size: content.len() as u32,
        });
        pieces.push((file_name, file));
    }
    Packed { index: index.to_bytes(), pieces }
}

/// The group of each lump. A PWAD's pictures all go in its core: which level needs them depends on the IWAD.
fn groups_of(wad: &WadFile) -> Vec<Group> {
    let art = Assets::new(Archive::new(wad.clone(), []), &[])
        .ok()
        .and_then(|assets| Art::new(Arc::new(assets)).ok());
    // The map whose lumps are being read, and whether they lie between markers such as S_START and S_END.
    let mut level: Option<MapName> = None;
    let mut is_between_markers = false;
    let mut group_of = |name: LumpName, is_empty: bool| {
        if let Ok(map) = name.to_string().parse() {
            level = Some(map);
        } else if !map::is_map_lump(name) {
            level = None;
        }
        if name.as_bytes().ends_with(b"_START") {
            is_between_markers = true;
        } else if matches!(name.as_bytes(), b"P_END" | b"S_END" | b"F_END") {
            is_between_markers = false;
        }
        match (level, name.as_bytes()) {
            _ if is_empty || TABLES.map(LumpName::new).contains(&name) => Group::Core,
            (Some(level), _) => Group::Level(level, LevelPart::Map),
            _ if is_between_markers && art.is_some() => Group::Rest,
            _ if is_between_markers => Group::Core,
            (_, [b'D', b'S', ..] | b"GENMIDI") => Group::Sounds,
            (_, [b'D', b'_' | b'P', ..] | [b'D', b'M', b'X', ..] | b"ENDOOM") => Group::Rest,
            _ if art.is_none() => Group::Core,
            (_, [b'S', b'T', ..]) => Group::Core,
            (_, [b'M', b'_', ..] | [b'D', b'E', b'M', b'O', ..] | b"TITLEPIC" | b"DMENUPIC") => Group::Menus,
            _ => Group::Screens,
        }
    };
    let mut groups: Vec<Group> = wad.lumps().map(|lump| group_of(lump.name, lump.data.is_empty())).collect();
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

/// Moves a map's pictures and music into its groups, unless they are fetched earlier.
fn move_into_level(map: MapName, art: &Art, groups: &mut [Group]) {
    let assets = &art.assets;
    let start =
        |skill| Game::new(assets.clone(), Setup::alone(map, Options { skill, ..Options::default() })).ok();
    let pictures = [Skill::Easy, Skill::Medium, Skill::Hard]
        .into_iter()
        .filter_map(start)
        .flat_map(|game| pictures_to_preload(&game, art));
    let pictures =
        pictures.flat_map(|picture| lumps_of(assets, picture)).map(|lump| (lump, LevelPart::Pictures));
    let music = assets.info.music(&map.to_string()).and_then(|name| assets.archive.locate(name));
    for (lump, part) in pictures.chain(music.map(|lump| (lump, LevelPart::Music))) {
        if matches!(groups[lump.index], Group::Rest | Group::Screens) {
            groups[lump.index] = Group::Level(map, part);
        }
    }
}
