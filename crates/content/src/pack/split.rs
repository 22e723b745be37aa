//! Splits a WAD into pieces of lumps that are needed at the same time.

use std::collections::BTreeMap;

use doom_engine::checksum::crc32;
use doom_engine::game::{PORT_LUMPS, digest_of};
use doom_engine::info::has_only_plain_patches;
use doom_engine::map::requirement_of_maps;
use doom_engine::wad::{WadFile, is_png, toggle_column_offsets};

use super::Selection;
use super::groups::{Group, groups_by_name, groups_of};
use super::index::{PackIndex, StoredLump, StoredPiece, deflate};

/// The size at which a group goes on in another piece. A piece is unpacked when a lump of it is first needed,
/// and a larger one would hold up a frame.
const PIECE_BYTES: usize = 384 << 10;

/// The files of a pack.
pub struct Packed {
    pub index: Vec<u8>,
    /// The name and the content of each piece's file.
    pub pieces: Vec<(String, Vec<u8>)>,
}

/// Packs a WAD. `name_of` makes the name of a piece's file from its content.
pub fn split(wad: &WadFile, name_of: impl Fn(&[u8]) -> String) -> Packed {
    split_into(wad, &groups_of(wad), wad, &name_of)
}

/// Packs as much of one of a game's WADs as some levels need. Saves are the same as for the whole WAD.
pub fn split_selection(
    wad: &WadFile,
    is_iwad: bool,
    selection: &Selection,
    name_of: impl Fn(&[u8]) -> String,
) -> Packed {
    let trimmed = selection.trim(wad, is_iwad);
    let mut groups = groups_by_name(&trimmed, is_iwad);
    for (group, name) in groups.iter_mut().zip(trimmed.names()) {
        if matches!(group, Group::Sounds | Group::Rest) {
            *group = selection.group_of(name).unwrap_or(*group);
        }
    }
    split_into(&trimmed, &groups, wad, &name_of)
}

/// Packs `wad`, which is the `whole` WAD or a part of it.
fn split_into(wad: &WadFile, groups: &[Group], whole: &WadFile, name_of: &dyn Fn(&[u8]) -> String) -> Packed {
    // A piece's key is its group, and its number within the group.
    let mut contents = BTreeMap::from([((Group::Core, 0), Vec::new())]);
    let mut group_sizes = BTreeMap::<Group, usize>::new();
    let mut key_of_lump = Vec::new();
    for (lump, &group) in wad.lumps().zip(groups) {
        let group_size = group_sizes.entry(group).or_default();
        // What a level needs comes in as few requests as can be.
        let is_one_piece = matches!(group, Group::Core | Group::Level(..));
        let key = (group, if is_one_piece { 0 } else { *group_size / PIECE_BYTES });
        *group_size += lump.data.len();
        let mut stored = lump.data.to_vec();
        toggle_column_offsets(&mut stored);
        contents.entry(key).or_default().append(&mut stored);
        key_of_lump.push(key);
    }

    let piece_numbers: BTreeMap<_, u32> = contents.keys().zip(0..).collect();
    let mut index = PackIndex {
        wad_name: wad.name().into(),
        digest: digest_of(whole).0,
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
            checksum: crc32(&file),
            unpacked_size: content.len() as u32,
        });
        pieces.push((file_name, file));
    }
    let requirement = requirement_of_maps(whole);
    Packed {
        index: index.to_bytes(needs_readers(wad) || requirement.reason().is_some(), &requirement),
        pieces,
    }
}

/// Whether a WAD has a lump that the first download of the site cannot read.
fn needs_readers(wad: &WadFile) -> bool {
    !has_only_plain_patches(wad)
        || PORT_LUMPS.iter().any(|&name| wad.find(name).is_some())
        || wad
            .lumps()
            .any(|lump| is_png(lump.data) || matches!(lump.name.as_bytes(), b"COMPLVL" | b"OPTIONS"))
}
