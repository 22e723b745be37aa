//! The layout of a map's lumps.

use zerocopy::little_endian::{I16, U16};
use zerocopy::{FromBytes, Immutable};

use crate::math::{Bounds, Point};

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
pub struct SegRecord {
    pub start: U16,
    pub end: U16,
    _angle: U16,
    pub line: U16,
    pub is_back: U16,
    pub offset: I16,
}

#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct SubsectorRecord {
    pub seg_count: U16,
    pub first_seg: U16,
}

#[derive(FromBytes, Immutable)]
#[repr(C)]
pub struct NodeRecord {
    pub origin: PointRecord,
    pub delta: PointRecord,
    pub bounds: [BoundsRecord; 2],
    pub children: [U16; 2],
}
