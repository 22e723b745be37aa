//! The parts of a BSP tree.

use std::ops::Range;

use super::{IdVec, LineId, NodeId, SectorId, SegId, SideId, SubsectorId};
use crate::math::{Bounds, Facing, Fixed, Point, Ray};

/// The limit on a tree's depth, which lets a walk of it recurse. Real trees are under 100 deep.
pub(super) const MAX_DEPTH: usize = 1000;

/// The part of a line that borders one subsector.
#[derive(Clone, Debug)]
pub struct Seg {
    pub start: Point,
    pub end: Point,
    pub line: LineId,
    /// Which side of the line this is.
    pub facing: Facing,
    pub side: SideId,
    /// How far along that side it starts.
    pub offset: Fixed,
    pub front_sector: SectorId,
    /// The sector behind it, if the line is flagged two-sided and has both sides.
    pub back_sector: Option<SectorId>,
}

/// A convex piece of a sector: a leaf of the BSP.
#[derive(Clone, Debug)]
pub struct Subsector {
    pub sector: SectorId,
    pub(super) segs: Range<u32>,
}

impl Subsector {
    pub fn segs(&self) -> impl DoubleEndedIterator<Item = SegId> + ExactSizeIterator + use<> {
        self.segs.clone().map(SegId)
    }
}

/// A branch of the BSP.
#[derive(Clone, Debug)]
pub struct Node {
    pub partition: Ray,
    /// The front child, then the back one.
    pub children: [Child; 2],
    /// The box around each child's segs.
    pub bounds: [Bounds; 2],
}

impl Node {
    pub fn child(&self, facing: Facing) -> Child {
        self.children[facing as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Child {
    Node(NodeId),
    Leaf(SubsectorId),
}

impl Default for Child {
    fn default() -> Self {
        Self::Leaf(SubsectorId(0))
    }
}

/// Makes sure that every walk from the root ends, and soon.
pub(super) fn check_tree(nodes: &IdVec<NodeId, Node>, root: Child) -> Result<(), String> {
    let mut seen = nodes.map(|_| false);
    let mut pending = vec![(root, 0)];
    while let Some((child, depth)) = pending.pop() {
        let Child::Node(id) = child else { continue };
        if std::mem::replace(&mut seen[id], true) {
            return Err(format!("has nodes that do not form a tree: node {} is reached twice", id.0));
        }
        if depth >= MAX_DEPTH {
            return Err(format!("has nodes nested deeper than the limit of {MAX_DEPTH}"));
        }
        pending.extend(nodes[id].children.map(|child| (child, depth + 1)));
    }
    Ok(())
}
