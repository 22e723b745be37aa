//! The shapes that drawing needs and a WAD does not store.

use std::ops::Range;
use std::sync::Arc;

use doom_engine::map::{Child, IdVec, Map, NodeId, SectorId, Seg, SegId, SubsectorId};
use doom_engine::math::Facing;
use doom_engine::sim::door_sectors;
use glam::Vec2;

use super::order::PaintOrder;
use super::polygon::{Edge, Polygon, Rect};
use super::tricks::{pit_surroundings, sector_drawn_in};

/// Floors overlap their neighbours by this much, or the seams would show.
const FLOOR_OVERLAP: f32 = 1.0;

/// The floor plan of a subsector.
#[derive(Default)]
pub struct Leaf {
    pub polygon: Polygon,
    /// What is drawn: a little more than the polygon. `None` when that has no area.
    pub outline: Option<Outline>,
}

/// The shape of a floor or a ceiling. Most are made once, and are then quick to compare.
#[derive(Clone, Debug)]
pub struct Outline(Arc<(Rect, Vec<Polygon>)>);

impl Outline {
    pub(super) fn new(polygons: Vec<Polygon>) -> Self {
        let bounds = Rect::around(polygons.iter().flat_map(|polygon| polygon.0.iter().copied()));
        Self(Arc::new((bounds.rounded_out(), polygons)))
    }

    /// Its bounds, in whole units.
    pub fn bounds(&self) -> Rect {
        self.0.0
    }

    pub fn polygons(&self) -> &[Polygon] {
        &self.0.1
    }
}

impl PartialEq for Outline {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

/// A node or a leaf, with everything below it.
#[derive(Clone, Copy)]
pub struct Subtree {
    /// Its bounds, which include its floors; the WAD's boxes only cover the segs.
    pub bounds: Rect,
    pub leaf_count: i32,
    parent: Option<NodeId>,
}

pub struct Layout {
    pub leaves: IdVec<SubsectorId, Leaf>,
    /// The sector that is drawn in each leaf, and in front of each seg.
    pub leaf_sectors: IdVec<SubsectorId, SectorId>,
    pub seg_sectors: IdVec<SegId, SectorId>,
    /// The neighbour whose floor is drawn over a pit without lower textures.
    pub pit_surroundings: IdVec<SectorId, Option<SectorId>>,
    pub is_door: IdVec<SectorId, bool>,
    pub partitions: IdVec<NodeId, Edge>,
    /// The range from the lowest floor to the highest ceiling at the level's start.
    pub heights: Range<f32>,
    leaf_trees: IdVec<SubsectorId, Subtree>,
    node_trees: IdVec<NodeId, Subtree>,
}

impl Layout {
    pub fn new(map: &Map) -> Self {
        let bounds = Rect::around(map.lines.iter().flat_map(|line| [line.start.units(), line.end.units()]));
        let whole = Subtree { bounds, leaf_count: 1, parent: None };
        let lowest = map.sectors.iter().map(|sector| sector.floor).min().unwrap_or_default();
        let highest = map.sectors.iter().map(|sector| sector.ceiling).max().unwrap_or_default();
        let mut layout = Self {
            leaves: map.subsectors.map(|_| Leaf::default()),
            leaf_sectors: map.subsectors.map(|subsector| subsector.sector),
            seg_sectors: map.segs.map(|seg| seg.front_sector),
            pit_surroundings: pit_surroundings(map),
            is_door: door_sectors(map),
            partitions: map.nodes.map(|node| node.partition.into()),
            heights: lowest.units()..highest.units(),
            leaf_trees: map.subsectors.map(|_| whole),
            node_trees: map.nodes.map(|_| whole),
        };
        layout.carve(map, map.root, None, bounds.into());
        for (id, subsector) in map.subsectors.entries() {
            let sector = sector_drawn_in(id, map, &layout);
            layout.leaf_sectors[id] = sector;
            for seg in subsector.segs() {
                layout.seg_sectors[seg] = sector;
            }
        }
        layout
    }

    pub fn leaf_at(&self, point: Vec2, map: &Map) -> SubsectorId {
        let mut child = map.root;
        loop {
            match child {
                Child::Leaf(leaf) => return leaf,
                Child::Node(id) => {
                    child = map.nodes[id].children[usize::from(!self.partitions[id].faces(point))]
                }
            }
        }
    }

    pub fn subtree(&self, child: Child) -> Subtree {
        match child {
            Child::Node(id) => self.node_trees[id],
            Child::Leaf(id) => self.leaf_trees[id],
        }
    }

    /// The place that a walk from `eye` gives a subsector, whether it gets there or not.
    pub fn order_of(&self, subsector: SubsectorId, map: &Map, eye: Vec2) -> PaintOrder {
        let mut child = Child::Leaf(subsector);
        let mut rank = 0;
        while let Some(parent) = self.subtree(child).parent {
            let far = map.nodes[parent].children[usize::from(self.partitions[parent].faces(eye))];
            rank += if far == child { 0 } else { self.subtree(far).leaf_count };
            child = Child::Node(parent);
        }
        PaintOrder::of_leaf(rank)
    }

    /// Hands each child its share of `region`, so that floors follow from the BSP even in unclosed sectors.
    fn carve(&mut self, map: &Map, child: Child, parent: Option<NodeId>, region: Polygon) {
        match child {
            Child::Node(id) => {
                let partition = self.partitions[id];
                let [front, back] = map.nodes[id].children;
                self.carve(map, front, Some(id), region.clipped(partition));
                self.carve(map, back, Some(id), region.clipped(partition.reversed()));
                let front = self.subtree(front);
                let back = self.subtree(back);
                let leaf_count = front.leaf_count + back.leaf_count;
                self.node_trees[id] = Subtree { bounds: front.bounds.union(back.bounds), leaf_count, parent };
            }
            Child::Leaf(id) => {
                let segs = || map.subsectors[id].segs().map(|seg| &map.segs[seg]);
                let ends: Vec<Vec2> = segs().flat_map(|seg| [seg.start.units(), seg.end.units()]).collect();
                let polygon = segs().fold(region, |rest, seg| rest.clipped(line_of(map, seg)));
                let bounds = polygon.bounds().union(Rect::around(ends));
                self.leaf_trees[id] = Subtree { bounds, leaf_count: 1, parent };
                let outline =
                    (polygon.area() > 0.0).then(|| Outline::new(vec![polygon.grown(FLOOR_OVERLAP)]));
                self.leaves[id] = Leaf { polygon, outline };
            }
        }
    }
}

/// The line of a seg, in the seg's direction. It is truer than the seg, whose ends are rounded to whole units.
fn line_of(map: &Map, seg: &Seg) -> Edge {
    let line = Edge::from(map.lines[seg.line].ray());
    if seg.facing == Facing::Front { line } else { line.reversed() }
}
