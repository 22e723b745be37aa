//! The definitions of wall textures.

use std::collections::{HashMap, HashSet};

use zerocopy::little_endian::{I16, U16, U32};
use zerocopy::{FromBytes, Immutable, KnownLayout};

use super::{Archive, Lump, LumpName, WadError};

/// The limit on one texture's patches, of which real ones have at most 64.
///
/// Definitions may overlap in their lump, so its size is no bound.
const MAX_PATCHES: usize = 1024;
const MAX_ALL_PATCHES: usize = 1 << 20;
const MAX_TEXTURES: usize = 1 << 15;

#[derive(FromBytes, Immutable, KnownLayout)]
#[repr(C)]
struct TextureRecord {
    name: [u8; 8],
    _flags: U32,
    width: U16,
    height: U16,
    _column_directory: U32,
    patch_count: U16,
}

#[derive(FromBytes, Immutable, KnownLayout)]
#[repr(C)]
struct PatchRecord {
    x: I16,
    y: I16,
    patch: U16,
    _unused: U32,
}

/// A wall texture, as the patches that it is made of.
pub struct Texture {
    pub name: LumpName,
    pub width: u16,
    pub height: u16,
    pub patches: Vec<Placement>,
}

impl Texture {
    /// The width at which it repeats. The original finds a column by masking, so that is a power of two.
    pub fn repeat(&self) -> u16 {
        self.width.checked_ilog2().map_or(0, |bits| 1 << bits)
    }
}

/// Where a patch's top left corner lies in a texture.
pub struct Placement {
    pub patch: LumpName,
    pub x: i16,
    pub y: i16,
}

/// The definitions of TEXTURE1 and TEXTURE2.
pub struct Textures {
    list: Vec<Texture>,
    by_name: HashMap<LumpName, usize>,
}

impl Textures {
    pub fn read(archive: &Archive) -> Result<Self, WadError> {
        let last_names = archive.required("PNAMES")?;
        archive.required("TEXTURE1")?;
        // A lump counts patches by the PNAMES of its own file, which a later one may have rearranged.
        let newest_first = |name: &'static str| {
            let files = archive.files().iter().rev();
            files.filter_map(move |file| Some((file.find(name)?, file.find("PNAMES").unwrap_or(last_names))))
        };
        let (mut first, mut second) = (newest_first("TEXTURE1"), newest_first("TEXTURE2"));
        let mut patches_left = MAX_ALL_PATCHES;
        let mut list = Vec::new();
        for (lump, names) in first.next().into_iter().chain(second.next()) {
            list.extend(read_list(lump, names, &mut patches_left)?);
        }
        // The original sees no more than that. The lumps that these replaced supply what they left out.
        let mut known: HashSet<LumpName> = list.iter().map(|texture| texture.name).collect();
        for (lump, names) in first.chain(second) {
            let textures = read_list(lump, names, &mut patches_left).unwrap_or_default();
            list.extend(textures.into_iter().filter(|texture| known.insert(texture.name)));
        }
        // Unlike lumps, the first of two textures with one name wins.
        let by_name = list.iter().enumerate().rev().map(|(index, texture)| (texture.name, index)).collect();
        Ok(Self { list, by_name })
    }

    pub fn get(&self, name: LumpName) -> Option<&Texture> {
        self.by_name.get(&name).map(|&index| &self.list[index])
    }

    /// The textures in WAD order, which defines the frames of an animation. The original takes the first for "no
    /// texture".
    pub fn all(&self) -> &[Texture] {
        &self.list
    }
}

fn read_list(lump: Lump, patch_names: Lump, patches_left: &mut usize) -> Result<Vec<Texture>, WadError> {
    let offsets = counted::<U32>(lump)?;
    let patch_names = counted(patch_names)?;
    if offsets.len() > MAX_TEXTURES {
        return Err(lump.broken(format!("has {} textures; the limit is {MAX_TEXTURES}", offsets.len())));
    }
    let read = |offset: &U32| {
        let texture = read_texture(lump, offset.get() as usize, patch_names)?;
        *patches_left = (patches_left.checked_sub(texture.patches.len().max(1)))
            .ok_or_else(|| lump.broken(format!("places more than the limit of {MAX_ALL_PATCHES} patches")))?;
        Ok(texture)
    };
    offsets.iter().map(read).collect()
}

/// The records of a lump that starts with their number.
fn counted<T: FromBytes + Immutable>(lump: Lump<'_>) -> Result<&[T], WadError> {
    U32::read_from_prefix(lump.data)
        .ok()
        .and_then(|(count, rest)| <[T]>::ref_from_prefix_with_elems(rest, count.get() as usize).ok())
        .map(|(records, _)| records)
        .ok_or_else(|| lump.broken("is cut short"))
}

fn read_texture(lump: Lump, offset: usize, patch_names: &[[u8; 8]]) -> Result<Texture, WadError> {
    let cut_short = || lump.broken("is cut short");
    let (record, rest) = lump
        .data
        .get(offset..)
        .and_then(|data| TextureRecord::ref_from_prefix(data).ok())
        .ok_or_else(cut_short)?;
    let name = LumpName::from_bytes(&record.name);
    let count = usize::from(record.patch_count.get());
    if count > MAX_PATCHES {
        return Err(lump.broken(format!("gives {name} {count} patches; the limit is {MAX_PATCHES}")));
    }
    let (patches, _) = <[PatchRecord]>::ref_from_prefix_with_elems(rest, count).map_err(|_| cut_short())?;
    let place = |record: &PatchRecord| {
        let patch = LumpName::from_bytes(patch_names.get(usize::from(record.patch.get()))?);
        Some(Placement { patch, x: record.x.get(), y: record.y.get() })
    };
    let patches = patches.iter().filter_map(place).collect();
    Ok(Texture { name, width: record.width.get(), height: record.height.get(), patches })
}
