//! Finds the sector at a point without walking the BSP from its root.

use crate::map::{Child, Map, SubsectorId};
use crate::math::{Fixed, Point, Ray};

/// The bits of a position within its tile, which is 32 units wide.
const TILE_MASK: i32 = (32 << 16) - 1;
/// The cache's width and height in tiles. Tiles that lie this many apart share a slot.
const GRID: usize = 128;

/// A cache of tiles lately asked about, each with its corner and the deepest part of the BSP that holds all of it.
#[derive(Clone, Default)]
pub struct SectorCache(Vec<Option<(Point, Child)>>);

impl SectorCache {
    /// The subsector at a point, which is always that of [`Map::subsector_at`].
    pub fn subsector_at(&mut self, map: &Map, point: Point) -> SubsectorId {
        self.0.resize(GRID * GRID, None);
        let corner = point.map(|axis| Fixed(axis.0 & !TILE_MASK));
        let [column, row] =
            [corner.x, corner.y].map(|axis| (axis.0 >> TILE_MASK.count_ones()) as usize % GRID);
        let slot = &mut self.0[row * GRID + column];
        let mut child = match *slot {
            Some((known, child)) if known == corner => child,
            _ => slot.insert((corner, node_of_tile(map, corner))).1,
        };
        loop {
            match child {
                Child::Leaf(subsector) => return subsector,
                Child::Node(id) => child = map.nodes[id].child(map.nodes[id].partition.partition_side(point)),
            }
        }
    }
}

fn node_of_tile(map: &Map, low: Point) -> Child {
    let mut child = map.root;
    while let Child::Node(id) = child
        && !cuts_tile(&map.nodes[id].partition, low)
    {
        child = map.nodes[id].child(map.nodes[id].partition.partition_side(low));
    }
    child
}

/// Whether a partition may pass through a tile.
///
/// For all its rounding, the side changes at most once along an axis, unless the distance overflows.
fn cuts_tile(partition: &Ray, low: Point) -> bool {
    let high = low.map(|axis| Fixed(axis.0 | TILE_MASK));
    let (from, to) = (low - partition.origin, high - partition.origin);
    let corners = [high, Point::new(low.x, high.y), Point::new(high.x, low.y)];
    from.x > to.x
        || from.y > to.y
        || corners.iter().any(|&corner| partition.partition_side(corner) != partition.partition_side(low))
}
