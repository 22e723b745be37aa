//! Finds the lumps of a map, and their records.

use zerocopy::{FromBytes, Immutable};

use super::IdVec;
use super::records::{SectorRecord, SideRecord};
use crate::wad::{Lump, LumpName};

const MAP_LUMPS: [&str; 15] = [
    "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "SECTORS", "REJECT",
    "BLOCKMAP", "BEHAVIOR", "TEXTMAP", "LEAFS", "LIGHTS", "MACROS",
];

/// Whether a lump after a map's marker belongs to the map.
pub fn is_map_lump(name: LumpName) -> bool {
    MAP_LUMPS.map(LumpName::new).contains(&name)
}

/// The limit on lines, sides and sectors, which are referred to by 16 bits.
const MAX_INDEXED: usize = 1 << 16;
/// The limit on things and on the parts of the BSP. The largest maps have about a quarter of this.
pub const MAX_RECORDS: usize = 1 << 20;

/// What is wrong, worded to follow the map's name.
pub type Problem = String;

/// A format of maps that is not supported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum ForeignFormat {
    Hexen,
    #[strum(to_string = "UDMF")]
    Udmf,
    #[strum(to_string = "Doom 64")]
    Doom64,
}

/// The lumps of one map, not yet read.
pub struct MapLumps<'a>(Vec<Lump<'a>>);

impl<'a> MapLumps<'a> {
    /// Takes as many of the lumps after a marker as belong to its map.
    pub fn new(following: impl IntoIterator<Item = Lump<'a>>) -> Self {
        Self(following.into_iter().take(MAP_LUMPS.len()).take_while(|lump| is_map_lump(lump.name)).collect())
    }

    /// Whether the lump before this one is a map's marker.
    pub fn is_first(lump: Option<Lump>) -> bool {
        lump.is_some_and(|lump| matches!(lump.name.as_bytes(), b"THINGS" | b"TEXTMAP"))
    }

    pub fn foreign_format(&self) -> Option<ForeignFormat> {
        [
            ("TEXTMAP", ForeignFormat::Udmf),
            ("BEHAVIOR", ForeignFormat::Hexen),
            ("LEAFS", ForeignFormat::Doom64),
        ]
        .into_iter()
        .find_map(|(name, format)| self.find(name).map(|_| format))
    }

    /// The flat of each floor.
    pub fn floors(&self) -> impl Iterator<Item = LumpName> + use<'a> {
        let sectors = self.records::<SectorRecord>("SECTORS").unwrap_or_default();
        sectors.iter().map(|sector| LumpName::from_bytes(&sector.floor_flat))
    }

    /// The textures of every side and the flats of every sector.
    pub fn pictures(&self) -> impl Iterator<Item = LumpName> + use<'a> {
        let sides = self.records::<SideRecord>("SIDEDEFS").unwrap_or_default();
        let sectors = self.records::<SectorRecord>("SECTORS").unwrap_or_default();
        let walls = sides.iter().flat_map(|side| [side.upper, side.middle, side.lower]);
        let flats = sectors.iter().flat_map(|sector| [sector.floor_flat, sector.ceiling_flat]);
        walls.chain(flats).map(|name| LumpName::from_bytes(&name))
    }

    /// Each vertex as it is stored.
    pub fn vertex_records(&self) -> &'a [[u8; 4]] {
        self.data("VERTEXES").as_chunks().0
    }

    fn find(&self, name: &str) -> Option<&'a [u8]> {
        self.0.iter().find(|lump| lump.name == name.into()).map(|lump| lump.data)
    }

    /// The bytes of a lump. A missing one reads as empty.
    pub(super) fn data(&self, name: &str) -> &'a [u8] {
        self.find(name).unwrap_or_default()
    }

    pub(super) fn words(&self, name: &str) -> Vec<u16> {
        self.data(name).as_chunks().0.iter().copied().map(u16::from_le_bytes).collect()
    }

    pub(super) fn records<R: FromBytes + Immutable>(&self, name: &str) -> Result<&'a [R], Problem> {
        records(self.data(name), name)
    }
}

/// The records of a lump. Bytes after the last whole one are ignored, as in the original.
pub fn records<'a, R: FromBytes + Immutable>(data: &'a [u8], name: &str) -> Result<&'a [R], Problem> {
    let count = data.len() / size_of::<R>();
    let limit = if matches!(name, "LINEDEFS" | "SIDEDEFS" | "SECTORS") { MAX_INDEXED } else { MAX_RECORDS };
    match <[R]>::ref_from_prefix_with_elems(data, count) {
        Ok((records, _)) if count <= limit => Ok(records),
        _ => Err(format!("has {count} {name}; the limit is {limit}")),
    }
}

/// Converts every record. `read` fails with the name of whatever the record refers to in vain.
pub fn read_each<R, I, T>(
    records: &[R],
    kind: &str,
    read: impl Fn(&R) -> Result<T, String>,
) -> Result<IdVec<I, T>, Problem> {
    let read = |(index, record)| {
        read(record)
            .map_err(|missing| format!("is broken: {kind} {index} needs {missing}, which does not exist"))
    };
    records.iter().enumerate().map(read).collect()
}
