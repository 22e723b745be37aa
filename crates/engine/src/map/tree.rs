//! Checks a BSP that was read or built, and joins it to its map.

use std::ops::Range;

use super::lumps::{Problem, read_each};
use super::{Child, IdVec, Line, LineId, Map, Node, Seg, Subsector, bsp};
use crate::math::{Facing, Fixed, Point};

/// A BSP from any source, whose indices have not been checked yet. The last node is the root.
#[derive(Default)]
pub struct Tree {
    pub vertices: Vec<Point>,
    pub segs: Vec<UncheckedSeg>,
    /// The subsectors, each as a range of `segs`. The seg at its start gives its sector, even if it is empty.
    pub subsectors: Vec<Range<u32>>,
    pub nodes: Vec<Node>,
    /// Whether it came in the only format that the original reads.
    pub is_classic: bool,
}

pub struct UncheckedSeg {
    pub ends: [u32; 2],
    pub line: LineId,
    pub facing: Facing,
    /// How far along its side it starts, or `None` when that is to be measured.
    pub offset: Option<Fixed>,
}

impl Tree {
    /// Whether a line lost its back after the nodes were built.
    pub fn is_stale(&self, lines: &IdVec<LineId, Line>) -> bool {
        let lacks_side = |seg: &UncheckedSeg| Some(lines.get(seg.line.index())?.side(seg.facing).is_none());
        self.segs.iter().any(|seg| lacks_side(seg) == Some(true))
    }

    /// Checks every index, and makes this the BSP of `map`.
    pub fn link(self, map: &mut Map) -> Result<(), Problem> {
        map.segs = read_each(&self.segs, "seg", |seg| self.link_seg(seg, map))?;
        map.subsectors = read_each(&self.subsectors, "subsector", |segs| {
            let seg = |index: u32| map.segs.get(index as usize).ok_or_else(|| format!("seg {index}"));
            let sector = seg(segs.start)?.front_sector;
            segs.clone().next_back().map(seg).transpose()?;
            Ok(Subsector { sector, segs: segs.clone() })
        })?;
        map.nodes = read_each(&self.nodes, "node", |node| {
            for child in node.children {
                match child {
                    Child::Leaf(id) if id.index() >= map.subsectors.len() => {
                        return Err(format!("subsector {}", id.0));
                    }
                    Child::Node(id) if id.index() >= self.nodes.len() => {
                        return Err(format!("node {}", id.0));
                    }
                    _ => {}
                }
            }
            Ok(node.clone())
        })?;
        map.root = map.nodes.ids().next_back().map(Child::Node).unwrap_or_default();
        bsp::check_tree(&map.nodes, map.root)
    }

    fn link_seg(&self, seg: &UncheckedSeg, map: &Map) -> Result<Seg, String> {
        let &UncheckedSeg { line: id, facing, .. } = seg;
        let line = map.lines.get(id.index()).ok_or_else(|| format!("line {}", id.0))?;
        let side = line.side(facing).ok_or_else(|| format!("the back of line {}", id.0))?;
        let other_side = if line.is_two_sided() { line.side(facing.opposite()) } else { None };
        let vertex = |index: u32| self.vertices.get(index as usize).ok_or_else(|| format!("vertex {index}"));
        let (start, end) = (*vertex(seg.ends[0])?, *vertex(seg.ends[1])?);
        let side_start = if facing == Facing::Front { line.start } else { line.end };
        Ok(Seg {
            start,
            end,
            line: id,
            facing,
            side,
            offset: seg.offset.unwrap_or_else(|| distance(side_start, start)),
            front_sector: map.sides[side].sector,
            back_sector: other_side.map(|side| map.sides[side].sector),
        })
    }
}

/// The distance between two points. It wraps, which a repeating texture does not show.
fn distance(a: Point, b: Point) -> Fixed {
    let squared = |a: Fixed, b: Fixed| u128::from(a.0.abs_diff(b.0)).pow(2);
    Fixed((squared(a.x, b.x) + squared(a.y, b.y)).isqrt() as i32)
}
