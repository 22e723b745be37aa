//! A level as its WAD describes it. Every index is checked once, on loading, and is an id from then on.

mod blockmap;
mod boom;
mod bsp;
mod builder;
mod error;
mod gl_segs;
mod id;
mod load;
mod lumps;
mod marker;
mod name;
mod nodes;
mod notices;
mod parts;
mod records;
mod reject;
mod requirement;
mod tags;
mod tree;
mod write;

pub use blockmap::{Blockmap, Cell};
pub use bsp::{Child, Node, Seg, Subsector};
pub use error::MapError;
pub use id::{Id, IdVec, LineId, NodeId, SectorId, SegId, SideId, SubsectorId};
pub use lumps::{ForeignFormat, MapLumps, is_map_lump};
pub use marker::Marker;
pub use name::{BadMapName, MapName};
pub use parts::{Line, LineFlags, Sector, Side, Thing, ThingFlags};
pub use reject::Reject;
pub use requirement::{level_of_line_type, requirement_of_maps};
pub use tags::TagIndex;

use crate::math::Point;

/// What never changes while a level is played. Heights, lights and textures are those at its start.
#[derive(Default)]
pub struct Map {
    pub name: MapName,
    /// The name of the file that holds it, for error messages.
    pub file: String,
    pub lines: IdVec<LineId, Line>,
    pub sides: IdVec<SideId, Side>,
    pub sectors: IdVec<SectorId, Sector>,
    pub segs: IdVec<SegId, Seg>,
    pub subsectors: IdVec<SubsectorId, Subsector>,
    pub nodes: IdVec<NodeId, Node>,
    pub root: Child,
    pub things: Vec<Thing>,
    pub blockmap: Blockmap,
    pub reject: Reject,
    pub sector_tags: TagIndex,
    pub line_tags: TagIndex,
}

impl Map {
    /// The subsector at a point. Every point has one, even outside the level.
    #[doc(alias = "R_PointInSubsector")]
    pub fn subsector_at(&self, point: Point) -> SubsectorId {
        self.subsector_below(self.root, point)
    }

    /// The subsector at a point that is known to lie in this part of the BSP.
    pub(crate) fn subsector_below(&self, mut child: Child, point: Point) -> SubsectorId {
        loop {
            match child {
                Child::Leaf(subsector) => return subsector,
                Child::Node(id) => {
                    let node = &self.nodes[id];
                    child = node.child(node.partition.partition_side(point));
                }
            }
        }
    }

    pub fn sector_at(&self, point: Point) -> SectorId {
        self.subsectors[self.subsector_at(point)].sector
    }

    /// The sector across each two-sided line of `sector`, repeats included.
    #[doc(alias = "getNextSector")]
    pub fn neighbours(&self, sector: SectorId) -> impl Iterator<Item = SectorId> {
        self.sectors[sector].lines.iter().filter_map(move |&line| self.lines[line].across_from(sector))
    }

    #[doc(alias = "P_FindSectorFromLineTag")]
    pub fn sectors_tagged(&self, tag: u16) -> impl Iterator<Item = SectorId> {
        self.sector_tags.find(tag).map(SectorId)
    }

    pub fn lines_tagged(&self, tag: u16) -> impl Iterator<Item = LineId> {
        self.line_tags.find(tag).map(LineId)
    }

    /// The sector that gives another its fake floor and ceiling.
    pub fn fake_heights(&self, sector: SectorId) -> Option<SectorId> {
        self.sectors[sector].fake_heights.map(|line| self.lines[line].front_sector)
    }
}
