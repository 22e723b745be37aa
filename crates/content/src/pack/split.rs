//! Which lumps travel together.

use std::collections::BTreeMap;
use std::sync::Arc;

use doom_engine::game::digest_of;
use doom_engine::game::{Assets, Game, Setup};
use doom_engine::map::{self, MapName};
use doom_engine::sim::{Options, Skill};
use doom_engine::wad::{Archive, LumpName, Piece, WadFile};

use super::index::{Pack, deflate};
use super::needs::lumps_of;
use crate::art::{Art, pictures_of};

/// A piece is unpacked when a lump of it is first needed, and a larger one would hold up a frame.
const PIECE_BYTES: usize = 384 << 10;
const TABLES: [&str; 10] = [
    "PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1", "TEXTURE2", "DEHACKED", "ANIMATED", "SWITCHES", "GRNROCK",
    "FLOOR7_2",
];

/// In the order of fetching.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Core,
    /// Menus, the title and its demos.
    Front,
    Sounds,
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

pub struct Packed {
    pub index: Vec<u8>,
    /// Each with its name.
    pub pieces: Vec<(String, Vec<u8>)>,
}

/// `name_of` makes a file's name from its content.
pub fn split(wad: &WadFile, name_of: impl Fn(&[u8]) -> String) -> Packed {
    let groups = groups_of(wad);
    let mut bins = BTreeMap::from([((Group::Core, 0), Vec::new())]);
    let mut sizes = BTreeMap::<Group, usize>::new();
    let mut bin_of = Vec::new();
    for (lump, group) in wad.lumps().zip(groups) {
        let size = sizes.entry(group).or_default();
        // What a level needs comes in as few requests as can be.
        let bin =
            (group, if matches!(group, Group::Core | Group::Level(..)) { 0 } else { *size / PIECE_BYTES });
        *size += lump.data.len();
        bins.entry(bin).or_default().extend(lump.data);
        bin_of.push(bin);
    }

    let numbers: BTreeMap<_, u32> = bins.keys().zip(0..).collect();
    let lumps = wad
        .lumps()
        .zip(&bin_of)
        .map(|(lump, bin)| (lump.name, numbers[bin], lump.data.len() as u32))
        .collect();
    let files: Vec<_> =
        bins.values().map(|bytes| deflate(bytes)).map(|file| (name_of(&file), file)).collect();
    let describe = |((name, file), bytes): (&(String, Vec<u8>), &Vec<u8>)| {
        Piece::new(name.clone(), crc32fast::hash(file), bytes.len() as u32)
    };
    let pieces = files.iter().zip(bins.values()).map(describe).collect();
    Packed {
        index: Pack { wad_name: wad.name().into(), digest: digest_of(wad), pieces, lumps }.to_bytes(),
        pieces: files,
    }
}

/// For each lump. A PWAD's pictures all go in its core: which level needs them depends on the IWAD.
fn groups_of(wad: &WadFile) -> Vec<Group> {
    let art = Assets::new(Archive::new(wad.clone(), []), &[])
        .ok()
        .and_then(|assets| Art::new(Arc::new(assets)).ok());
    let (mut level, mut is_in_range) = (None, false);
    let mut group_of = |name: LumpName, is_empty: bool| {
        level = name.to_string().parse().ok().or(level.filter(|_| map::is_part(name)));
        is_in_range = (is_in_range || name.as_bytes().ends_with(b"_START"))
            && !matches!(name.as_bytes(), b"P_END" | b"S_END" | b"F_END");
        match (level, name.as_bytes()) {
            _ if is_empty || TABLES.map(LumpName::new).contains(&name) => Group::Core,
            (Some(level), _) => Group::Level(level, LevelPart::Map),
            _ if is_in_range => {
                if art.is_some() {
                    Group::Rest
                } else {
                    Group::Core
                }
            }
            (_, [b'D', b'S', ..] | b"GENMIDI") => Group::Sounds,
            (_, [b'D', b'_' | b'P', ..] | [b'D', b'M', b'X', ..] | b"ENDOOM") => Group::Rest,
            _ if art.is_none() => Group::Core,
            (_, [b'S', b'T', ..]) => Group::Core,
            (_, [b'M', b'_', ..] | [b'D', b'E', b'M', b'O', ..] | b"TITLEPIC" | b"DMENUPIC") => Group::Front,
            _ => Group::Screens,
        }
    };
    let mut groups: Vec<Group> = wad.lumps().map(|lump| group_of(lump.name, lump.data.is_empty())).collect();
    if let Some(art) = &art {
        let mut maps: Vec<MapName> =
            wad.lumps().filter_map(|lump| lump.name.to_string().parse().ok()).collect();
        maps.sort();
        maps.into_iter().for_each(|map| claim_for_level(map, art, &mut groups));
    }
    groups
}

fn claim_for_level(map: MapName, art: &Art, groups: &mut [Group]) {
    let assets = &art.assets;
    let start =
        |skill| Game::new(assets.clone(), Setup::alone(map, Options { skill, ..Options::default() })).ok();
    let pictures = [Skill::Easy, Skill::Medium, Skill::Hard]
        .into_iter()
        .filter_map(start)
        .flat_map(|game| pictures_of(&game, art));
    let pictures =
        pictures.flat_map(|picture| lumps_of(assets, picture)).map(|lump| (lump, LevelPart::Pictures));
    let music = assets.info.music(&map.to_string()).and_then(|name| assets.archive.locate(name));
    for (lump, part) in pictures.chain(music.map(|lump| (lump, LevelPart::Music))) {
        if matches!(groups[lump.index], Group::Rest | Group::Screens) {
            groups[lump.index] = Group::Level(map, part);
        }
    }
}
