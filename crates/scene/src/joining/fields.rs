//! Floors or ceilings that look alike and lie together, as a tree whose leaves are subsectors.

use std::sync::OnceLock;

use doom_engine::map::{Child, IdVec, Map, NodeId, SectorId, SubsectorId};
use doom_engine::math::Fixed;
use doom_engine::wad::LumpName;
use rustc_hash::FxHashMap;

use crate::layout::{Layout, Outline};
use crate::polygon::Rect;
use crate::surface::PlaneSide;

/// A longer one would be a large layer that is mostly empty.
const LONGEST_SIDE: f32 = 1024.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldId(pub(super) u32);

pub struct Field {
    pub bounds: Rect,
    /// Never empty.
    pub subsectors: Vec<SubsectorId>,
    pub parent: Option<FieldId>,
    /// The node whose partition runs through it, and its parts in front and behind.
    pub halves: Option<(NodeId, [FieldId; 2])>,
    outline: OnceLock<Outline>,
}

impl Field {
    pub fn outline(&self, layout: &Layout) -> &Outline {
        let outlines = || self.subsectors.iter().filter_map(|&id| layout.leaves[id].outline.as_ref());
        self.outline.get_or_init(|| Outline::new(outlines().flat_map(Outline::polygons).cloned().collect()))
    }
}

/// Height, flat and light at the level's start. A sector that is likely to change keeps to itself.
type Look = (Fixed, LumpName, i16, Option<SectorId>);

pub struct Fields {
    all: Vec<Field>,
    of_leaf: IdVec<SubsectorId, Option<FieldId>>,
}

impl std::ops::Index<FieldId> for Fields {
    type Output = Field;

    fn index(&self, id: FieldId) -> &Field {
        &self.all[id.0 as usize]
    }
}

impl Fields {
    pub fn new(map: &Map, layout: &Layout, side: PlaneSide) -> Self {
        let mut fields = Self { all: Vec::new(), of_leaf: map.subsectors.map(|_| None) };
        fields.gather(map, layout, side, map.root);
        fields
    }

    /// The fields that a subsector is part of, from the smallest, which is itself.
    pub fn around(&self, subsector: SubsectorId) -> impl Iterator<Item = FieldId> {
        std::iter::successors(self.of_leaf[subsector], |&id| self[id].parent)
    }

    /// The largest fields below `child`.
    fn gather(
        &mut self,
        map: &Map,
        layout: &Layout,
        side: PlaneSide,
        child: Child,
    ) -> FxHashMap<Look, Vec<FieldId>> {
        match child {
            Child::Leaf(id) => {
                let alone = |outline: &Outline| self.add(outline.bounds(), vec![id], None);
                self.of_leaf[id] = layout.leaves[id].outline.as_ref().map(alone);
                let look = look_of(map, layout.leaf_sectors[id], side);
                self.of_leaf[id].map(|field| (look, vec![field])).into_iter().collect()
            }
            Child::Node(node) => {
                let [mut tops, behind] =
                    map.nodes[node].children.map(|child| self.gather(map, layout, side, child));
                for (look, backs) in behind {
                    let fronts = tops.entry(look).or_default();
                    let paired: Vec<_> =
                        backs.into_iter().map(|back| self.pair(node, fronts, back)).collect();
                    fronts.extend(paired);
                }
                tops
            }
        }
    }

    /// Takes the best partner for `back` out of `fronts`, if there is one.
    fn pair(&mut self, node: NodeId, fronts: &mut Vec<FieldId>, back: FieldId) -> FieldId {
        let unions = fronts.iter().map(|&front| self[front].bounds.union(self[back].bounds)).enumerate();
        let best = unions.min_by(|(_, a), (_, b)| a.longer_side().total_cmp(&b.longer_side()));
        let Some((index, bounds)) = best.filter(|(_, bounds)| bounds.longer_side() <= LONGEST_SIDE) else {
            return back;
        };
        let halves = [fronts.swap_remove(index), back];
        let subsectors = halves.iter().flat_map(|&half| self[half].subsectors.clone()).collect();
        let whole = self.add(bounds, subsectors, Some((node, halves)));
        halves.iter().for_each(|half| self.all[half.0 as usize].parent = Some(whole));
        whole
    }

    fn add(
        &mut self,
        bounds: Rect,
        subsectors: Vec<SubsectorId>,
        halves: Option<(NodeId, [FieldId; 2])>,
    ) -> FieldId {
        self.all.push(Field { bounds, subsectors, parent: None, halves, outline: OnceLock::new() });
        FieldId(self.all.len() as u32 - 1)
    }
}

fn look_of(map: &Map, id: SectorId, side: PlaneSide) -> Look {
    let sector = &map.sectors[id];
    let own = (sector.tag != 0 || sector.special != 0).then_some(id);
    match side {
        PlaneSide::Floor => (sector.floor, sector.floor_flat, sector.light, own),
        PlaneSide::Ceiling => (sector.ceiling, sector.ceiling_flat, sector.light, own),
    }
}
