//! The layout of a map's lumps. An `Index` has 16 bits in the original's nodes, and 32 in the later formats.

use zerocopy::little_endian::{I16, I32, U16, U32};
use zerocopy::{FromBytes, Immutable};

use crate::math::{Bounds, Fixed, Point};

#[derive(Clone, Copy, FromBytes, Immutable)]
#[repr(C)]
pub struct PointRecord {
    x: I16,
    y: I16,
}

impl From<PointRecord> for Point {
    fn from(record: PointRecord) -> Self {
        Self::new(record.x.get().into(), record.y.get().into())
    }
}

#[derive(Clone, Copy, FromBytes, Immutable)]
#[repr(C)]
pub struct BoundsRecord([I16; 4]);

impl From<BoundsRecord> for Bounds {
    fn from(record: BoundsRecord) -> Self {
        let [top, bottom, left, right] = record.0.map(|edge| edge.get().into());
        Self { left, right, bottom, top }
    }
}

#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct ThingRecord {
    pub position: PointRecord,
    pub degrees: I16,
    pub editor_number: I16,
    pub flags: U16,
}

#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct LineRecord {
    pub start: U16,
    pub end: U16,
    pub flags: U16,
    pub special: U16,
    pub tag: U16,
    pub front: U16,
    pub back: U16,
}

#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct SideRecord {
    pub offset: PointRecord,
    pub upper: [u8; 8],
    pub lower: [u8; 8],
    pub middle: [u8; 8],
    pub sector: U16,
}

#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct SectorRecord {
    pub floor: I16,
    pub ceiling: I16,
    pub floor_flat: [u8; 8],
    pub ceiling_flat: [u8; 8],
    pub light: I16,
    pub special: U16,
    pub tag: U16,
}

#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct SegRecord<Index> {
    pub start: Index,
    pub end: Index,
    _angle: U16,
    pub line: U16,
    pub is_back: U16,
    pub offset: I16,
}

#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct SubsectorRecord<Index> {
    pub seg_count: U16,
    pub first_seg: Index,
}

#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct NodeRecord<Index, Place = PointRecord> {
    pub origin: Place,
    pub delta: Place,
    pub bounds: [BoundsRecord; 2],
    pub children: [Index; 2],
}

/// A point with fractions, as ZDoom's extended nodes have them.
#[derive(Clone, Copy, FromBytes, Immutable)]
#[repr(C)]
pub struct FinePointRecord([I32; 2]);

impl From<FinePointRecord> for Point {
    fn from(FinePointRecord([x, y]): FinePointRecord) -> Self {
        Self::new(Fixed(x.get()), Fixed(y.get()))
    }
}

#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct ExtendedSegRecord {
    pub start: U32,
    pub end: U32,
    pub line: U16,
    pub is_back: u8,
}

/// A seg of ZDoom's GL nodes. It ends where the next of its subsector starts.
#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct GlSegRecord<Index> {
    pub start: U32,
    /// The seg that runs the other way in the next subsector.
    pub partner: U32,
    /// Its line. All bits are set in a miniseg, which lies on none.
    pub line: Index,
    pub is_back: u8,
}
