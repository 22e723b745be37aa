//! Regions: floors or ceilings that look alike and lie together, as a tree whose leaves are subsectors.

use std::sync::OnceLock;

use doom_engine::map::{Child, IdVec, Map, NodeId, SectorId, SubsectorId};
use doom_engine::math::Fixed;
use doom_engine::wad::LumpName;
use rustc_hash::FxHashMap;

use crate::layout::{Layout, Outline};
use crate::polygon::Rect;
use crate::surface::PlaneSide;

/// The longest side of a region. A longer one would be a large layer that is mostly empty.
const LONGEST_SIDE: f32 = 1024.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionId(pub(super) u32);

pub struct Region {
    pub bounds: Rect,
    /// Its subsectors, of which there is at least one.
    pub subsectors: Vec<SubsectorId>,
    pub parent: Option<RegionId>,
    /// The node whose partition runs through it, and its parts in front and behind.
    pub halves: Option<(NodeId, [RegionId; 2])>,
    outline: OnceLock<Outline>,
}

impl Region {
    pub fn outline(&self, layout: &Layout) -> &Outline {
        let outlines = || self.subsectors.iter().filter_map(|&id| layout.leaves[id].outline.as_ref());
        self.outline.get_or_init(|| Outline::new(outlines().flat_map(Outline::polygons).cloned().collect()))
    }
}

/// A plane's height, flat and light at the level's start. A sector that is likely to change keeps to itself.
type Appearance = (Fixed, LumpName, i16, Option<SectorId>);

pub struct Regions {
    all: Vec<Region>,
    of_leaf: IdVec<SubsectorId, Option<RegionId>>,
}

impl std::ops::Index<RegionId> for Regions {
    type Output = Region;

    fn index(&self, id: RegionId) -> &Region {
        &self.all[id.0 as usize]
    }
}

impl Regions {
    pub fn new(map: &Map, layout: &Layout, side: PlaneSide) -> Self {
        let mut regions = Self { all: Vec::new(), of_leaf: map.subsectors.map(|_| None) };
        regions.gather(map, layout, side, map.root);
        regions
    }

    /// The regions that a subsector is part of, from the smallest, which is itself.
    pub fn around(&self, subsector: SubsectorId) -> impl Iterator<Item = RegionId> {
        std::iter::successors(self.of_leaf[subsector], |&id| self[id].parent)
    }

    /// The largest regions below `child`.
    fn gather(
        &mut self,
        map: &Map,
        layout: &Layout,
        side: PlaneSide,
        child: Child,
    ) -> FxHashMap<Appearance, Vec<RegionId>> {
        match child {
            Child::Leaf(id) => {
                let alone = |outline: &Outline| self.add(outline.bounds(), vec![id], None);
                self.of_leaf[id] = layout.leaves[id].outline.as_ref().map(alone);
                let appearance = appearance_of(map, layout.leaf_sectors[id], side);
                self.of_leaf[id].map(|region| (appearance, vec![region])).into_iter().collect()
            }
            Child::Node(node) => {
                let [mut tops, behind] =
                    map.nodes[node].children.map(|child| self.gather(map, layout, side, child));
                for (appearance, backs) in behind {
                    let fronts = tops.entry(appearance).or_default();
                    let paired: Vec<_> =
                        backs.into_iter().map(|back| self.pair(node, fronts, back)).collect();
                    fronts.extend(paired);
                }
                tops
            }
        }
    }

    /// Takes the best partner for `back` out of `fronts`, if there is one.
    fn pair(&mut self, node: NodeId, fronts: &mut Vec<RegionId>, back: RegionId) -> RegionId {
        let unions = fronts.iter().map(|&front| self[front].bounds.union(self[back].bounds)).enumerate();
        let best = unions.min_by(|(_, a), (_, b)| a.longer_side().total_cmp(&b.longer_side()));
        let Some((index, bounds)) = best.filter(|(_, bounds)| bounds.longer_side() <= LONGEST_SIDE) else {
            return back;
        };
        let halves = [fronts.swap_remove(index), back];
        let subsectors = halves.iter().flat_map(|&half| self[half].subsectors.clone()).collect();
        let whole = self.add(bounds, subsectors, Some((node, halves)));
        for half in halves {
            self.all[half.0 as usize].parent = Some(whole);
        }
        whole
    }

    fn add(
        &mut self,
        bounds: Rect,
        subsectors: Vec<SubsectorId>,
        halves: Option<(NodeId, [RegionId; 2])>,
    ) -> RegionId {
        self.all.push(Region { bounds, subsectors, parent: None, halves, outline: OnceLock::new() });
        RegionId(self.all.len() as u32 - 1)
    }
}

fn appearance_of(map: &Map, id: SectorId, side: PlaneSide) -> Appearance {
    let sector = &map.sectors[id];
    let own = (sector.tag != 0 || sector.special != 0).then_some(id);
    match side {
        PlaneSide::Floor => (sector.floor, sector.floor_flat, sector.light, own),
        PlaneSide::Ceiling => (sector.ceiling, sector.ceiling_flat, sector.light, own),
    }
}
