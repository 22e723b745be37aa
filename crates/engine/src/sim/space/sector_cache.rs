//! Finds the sector at a point without walking the BSP from its root.

use crate::map::{Child, Map, SectorId, SubsectorId};
use crate::math::{Facing, Fixed, Point, Ray};

/// The bits of a position within its tile, which is 32 units wide.
const TILE_MASK: i32 = (32 << 16) - 1;
/// The cache's width and height in tiles. Tiles that lie this many apart share a slot.
const GRID: usize = 128;
/// How many partitions within each other may cut a tile that counts as lying in one sector.
const MOST_CUTS: u32 = 5;

/// A cache of the tiles lately asked about.
#[derive(Clone, Default)]
pub struct SectorCache(Vec<Option<Tile>>);

#[derive(Clone, Copy)]
struct Tile {
    corner: Point,
    /// The deepest part of the BSP that holds all of it.
    start: Child,
    /// Its sector, if it is known to have only one.
    sector: Option<SectorId>,
}

impl SectorCache {
    /// The sector at a point, which is always that of [`Map::sector_at`].
    pub fn sector_at(&mut self, map: &Map, point: Point) -> SectorId {
        let tile = self.tile_at(map, point);
        tile.sector.unwrap_or_else(|| map.subsectors[map.subsector_below(tile.start, point)].sector)
    }

    /// The subsector at a point, which is always that of [`Map::subsector_at`].
    pub fn subsector_at(&mut self, map: &Map, point: Point) -> SubsectorId {
        map.subsector_below(self.tile_at(map, point).start, point)
    }

    #[inline(always)]
    fn tile_at(&mut self, map: &Map, point: Point) -> Tile {
        if self.0.is_empty() {
            self.0 = vec![None; GRID * GRID];
        }
        let corner = point.map(|axis| Fixed(axis.0 & !TILE_MASK));
        let [column, row] =
            [corner.x, corner.y].map(|axis| (axis.0 >> TILE_MASK.count_ones()) as usize % GRID);
        match &mut self.0[row * GRID + column] {
            Some(tile) if tile.corner == corner => *tile,
            slot => *slot.insert(Tile::new(map, corner)),
        }
    }
}

impl Tile {
    #[cold]
    fn new(map: &Map, corner: Point) -> Self {
        let start = node_of_tile(map, map.root, corner);
        Self { corner, start, sector: only_sector(map, start, corner, MOST_CUTS) }
    }
}

/// The sector of all the leaves below `child` that a tile may reach, if they share one.
fn only_sector(map: &Map, child: Child, low: Point, cuts_left: u32) -> Option<SectorId> {
    let node = match node_of_tile(map, child, low) {
        Child::Leaf(subsector) => return Some(map.subsectors[subsector].sector),
        Child::Node(id) => &map.nodes[id],
    };
    let sector_on = |side| only_sector(map, node.child(side), low, cuts_left.checked_sub(1)?);
    sector_on(Facing::Front).filter(|&front| Some(front) == sector_on(Facing::Back))
}

/// The deepest part of the BSP, from `child` down, that holds all of a tile.
fn node_of_tile(map: &Map, mut child: Child, low: Point) -> Child {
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
