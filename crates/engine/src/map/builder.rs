//! Builds a BSP by cutting the map's walls in two, again and again, until each part is convex.
//!
//! Only a bounded number of cuts is tried at each step, and large parts are cut near their middle, so the
//! time grows as n log n. The arithmetic is exactly rounded, so every machine builds the same tree.

use glam::DVec2;

use super::bsp::MAX_DEPTH;
use super::lumps::{MAX_RECORDS, Problem};
use super::tree::{Tree, UncheckedSeg};
use super::{Child, Line, LineId, Map, Node, NodeId, SubsectorId};
use crate::math::{Bounds, Facing, Fixed, Point, Ray};
use crate::sorting::sort_by_key;

/// The distance, in map units, within which a point lies on a cut.
const TOLERANCE: f64 = 1.0 / 256.0;
/// How many walls are tried as the cut of one part.
const WALLS_TRIED: usize = 32;
/// The number of segments above which a part is cut along an axis.
const LARGE_PART: usize = 1024;
/// What splitting a wall costs, where one segment of imbalance costs 1.
const SPLIT_COST: usize = 16;
/// The comparisons allowed for each wall: ten times what real maps take. Heaps of crossing lines take more.
const WORK_PER_WALL: usize = 4096;

/// A stretch of one side of a line.
#[derive(Clone, Copy)]
struct Segment {
    ends: [DVec2; 2],
    line: LineId,
    facing: Facing,
}

/// A partition, in the whole units that a node stores.
#[derive(Clone, Copy)]
struct Cut {
    origin: DVec2,
    delta: DVec2,
    /// The unit vector towards the front.
    normal: DVec2,
}

enum Placing {
    Whole(Facing),
    /// The distances of the two ends in front of the cut.
    Across([f64; 2]),
}

impl Cut {
    fn new(origin: DVec2, delta: DVec2) -> Self {
        Self { origin, delta, normal: -delta.perp() / delta.length() }
    }

    fn along(line: &Line, facing: Facing) -> Self {
        let [start, end] = ends(line, facing);
        let is_too_long = (end - start).abs().max_element() > f64::from(i16::MAX);
        Self::new(start, if is_too_long { ((end - start) / 2.0).trunc() } else { end - start })
    }

    fn place(&self, segment: &Segment) -> Placing {
        let [start, end] = segment.ends;
        let (a, b) = ((start - self.origin).dot(self.normal), (end - self.origin).dot(self.normal));
        match (a > TOLERANCE || b > TOLERANCE, a < -TOLERANCE || b < -TOLERANCE) {
            (true, true) => Placing::Across([a, b]),
            (false, false) => Placing::Whole(Facing::back_if((end - start).dot(self.delta) < 0.0)),
            (_, is_behind) => Placing::Whole(Facing::back_if(is_behind)),
        }
    }

    /// How bad the cut is, or `None` when it leaves nothing on one side.
    fn cost(&self, segments: &[Segment]) -> Option<usize> {
        let mut whole = [0_usize; 2];
        let mut splits = 0;
        let mut slivers = 0;
        for segment in segments {
            match self.place(segment) {
                Placing::Whole(side) => whole[side as usize] += 1,
                Placing::Across([a, b]) => {
                    splits += 1;
                    slivers += usize::from(a.abs() < 1.0 || b.abs() < 1.0);
                }
            }
        }
        let is_slanted = self.delta.x != 0.0 && self.delta.y != 0.0;
        let cost =
            (splits + 2 * slivers) * SPLIT_COST + whole[0].abs_diff(whole[1]) + 4 * usize::from(is_slanted);
        (splits > 0 || !whole.contains(&0)).then_some(cost)
    }

    /// Splits the segments into those in front and those behind.
    fn divide(&self, segments: Vec<Segment>) -> [Vec<Segment>; 2] {
        let mut parts = [Vec::new(), Vec::new()];
        for segment in segments {
            match self.place(&segment) {
                Placing::Whole(side) => parts[side as usize].push(segment),
                Placing::Across([a, b]) => {
                    let [start, end] = segment.ends;
                    let crossing = start + (end - start) * (a / (a - b));
                    parts[usize::from(a < 0.0)].push(Segment { ends: [start, crossing], ..segment });
                    parts[usize::from(b < 0.0)].push(Segment { ends: [crossing, end], ..segment });
                }
            }
        }
        parts
    }
}

pub fn build(map: &Map) -> Result<Tree, Problem> {
    let mut segments = Vec::new();
    for (id, line) in map.lines.entries().filter(|(_, line)| line.start != line.end) {
        let sides = [Facing::Front, Facing::Back].into_iter().filter(|&facing| line.side(facing).is_some());
        segments.extend(sides.map(|facing| Segment { ends: ends(line, facing), line: id, facing }));
    }
    if segments.is_empty() {
        return Err("has no walls".into());
    }
    let mut builder =
        Builder { map, tree: Tree::default(), work_left: (segments.len() + 1024) * WORK_PER_WALL };
    builder.branch(segments, 0).ok_or("has too many lines that cross or overlap for nodes to be built")?;
    Ok(builder.tree)
}

struct Builder<'a> {
    map: &'a Map,
    tree: Tree,
    work_left: usize,
}

impl Builder<'_> {
    /// Builds the tree of these segments. `None` when a limit is reached.
    fn branch(&mut self, segments: Vec<Segment>, depth: usize) -> Option<Child> {
        let cut = self.choose_cut(&segments);
        if self.work_left == 0 || depth >= MAX_DEPTH || self.tree.segs.len() + segments.len() > MAX_RECORDS {
            return None;
        }
        let Some(cut) = cut else { return Some(self.leaf(segments)) };
        let [front, back] = cut.divide(segments);
        let bounds = [bounds(&front), bounds(&back)];
        let children = [self.branch(front, depth + 1)?, self.branch(back, depth + 1)?];
        let partition = Ray { origin: point(cut.origin), delta: point(cut.delta) };
        self.tree.nodes.push(Node { partition, children, bounds });
        Some(Child::Node(NodeId(self.tree.nodes.len() as u32 - 1)))
    }

    /// The best cut, or `None` when the segments are convex.
    fn choose_cut(&mut self, segments: &[Segment]) -> Option<Cut> {
        let lines = &self.map.lines;
        let walls = |step| {
            segments.iter().step_by(step).map(|segment| Cut::along(&lines[segment.line], segment.facing))
        };
        let mut cuts = Vec::new();
        if segments.len() <= LARGE_PART {
            cuts.extend(walls(segments.len().div_ceil(WALLS_TRIED)));
        }
        if segments.len() <= WALLS_TRIED {
            return self.cheapest(cuts, segments);
        }
        // Walls alone would peel a round room one segment at a time.
        cuts.extend(axis_cuts(segments));
        self.cheapest(cuts, segments).or_else(|| self.cheapest(walls(1).collect(), segments))
    }

    fn cheapest(&mut self, cuts: Vec<Cut>, segments: &[Segment]) -> Option<Cut> {
        self.work_left = self.work_left.saturating_sub(cuts.len().saturating_mul(segments.len()));
        if self.work_left == 0 {
            return None;
        }
        cuts.into_iter()
            .filter_map(|cut| Some((cut.cost(segments)?, cut)))
            .min_by_key(|&(cost, _)| cost)
            .map(|(_, cut)| cut)
    }

    fn leaf(&mut self, mut segments: Vec<Segment>) -> Child {
        let Tree { vertices, segs, subsectors, .. } = &mut self.tree;
        // The first seg names the sector. A line with one sector on both sides may be a trick, so it yields.
        sort_by_key(&mut segments, |segment| {
            let line = &self.map.lines[segment.line];
            line.back_sector == Some(line.front_sector)
        });
        subsectors.push(segs.len() as u32..(segs.len() + segments.len()) as u32);
        for Segment { ends, line, facing } in segments {
            let first = vertices.len() as u32;
            vertices.extend(ends.map(point));
            segs.push(UncheckedSeg { ends: [first, first + 1], line, facing, offset: None });
        }
        Child::Leaf(SubsectorId(subsectors.len() as u32 - 1))
    }
}

/// Cuts along each axis, through vertices near the middle of the part.
fn axis_cuts(segments: &[Segment]) -> impl Iterator<Item = Cut> {
    [(0, DVec2::Y), (1, DVec2::X)].into_iter().flat_map(|(axis, direction)| {
        let sample = segments.iter().step_by(segments.len().div_ceil(256));
        let mut starts: Vec<DVec2> = sample.map(|segment| segment.ends[0].round()).collect();
        sort_by_key(&mut starts, |start| start[axis] as i32);
        (5..=11).map(move |sixteenths| Cut::new(starts[starts.len() * sixteenths / 16], direction * 64.0))
    })
}

fn ends(line: &Line, facing: Facing) -> [DVec2; 2] {
    let ends = if facing == Facing::Front { [line.start, line.end] } else { [line.end, line.start] };
    ends.map(|end| DVec2::new(end.x.to_int().into(), end.y.to_int().into()))
}

fn point(place: DVec2) -> Point {
    let fixed = (place * f64::from(Fixed::ONE.0)).round();
    Point::new(Fixed(fixed.x as i32), Fixed(fixed.y as i32))
}

fn bounds(segments: &[Segment]) -> Bounds {
    let ends = segments.iter().flat_map(|segment| segment.ends);
    let (low, high) = ends.fold((DVec2::MAX, DVec2::MIN), |(low, high), end| (low.min(end), high.max(end)));
    Bounds::between(point(low.floor()), point(high.ceil()))
}
