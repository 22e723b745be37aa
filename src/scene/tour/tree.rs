//! The BSP without what is never seen, and which of its parts each stop hides.

use rustc_hash::FxHashMap;

use super::Directions;
use super::rooms::Room;
use super::sight::Sight;
use crate::map::{Child, IdVec, SubsectorId};
use crate::scene::moment::Moment;
use crate::scene::polygon::Edge;

/// HTML parsers nest no deeper than 512.
const MAX_DEPTH: usize = 400;
/// A limit takes room in the page, so it must hide this many surfaces, summed over the directions. To draw a
/// hidden surface does no harm: nearer ones are painted over it.
const WORTH_A_LIMIT: usize = 12;

pub type PartId = usize;

pub enum Part {
    Room(Room),
    /// The child on the visitor's side is painted last.
    Split {
        partition: Edge,
        front: PartId,
        back: PartId,
    },
}

pub struct Tree {
    /// Children come before their parents.
    pub parts: Vec<Part>,
    parents: Vec<Option<PartId>>,
    surface_counts: Vec<usize>,
    of_leaves: IdVec<SubsectorId, Option<PartId>>,
}

impl Tree {
    pub(super) fn new(
        moment: &Moment,
        rooms: &IdVec<SubsectorId, Room>,
        sights: &[Sight],
    ) -> Result<Self, String> {
        let mut seen = rooms.map(|_| None);
        for &(leaf, _) in sights.iter().flat_map(|sight| &sight.leaves) {
            seen[leaf] = Some(&rooms[leaf]);
        }
        let of_leaves = rooms.map(|_| None);
        let mut tree = Self { parts: Vec::new(), parents: Vec::new(), surface_counts: Vec::new(), of_leaves };
        tree.grow(moment.map().root, moment, &mut seen);
        match (0..tree.parts.len()).all(|part| tree.lineage(part).count() <= MAX_DEPTH) {
            true => Ok(tree),
            false => Err(format!("has nodes nested deeper than the limit for a page, {MAX_DEPTH}")),
        }
    }

    /// `None` when there is nothing to see.
    pub fn root(&self) -> Option<PartId> {
        self.parts.len().checked_sub(1)
    }

    pub fn rooms(&self) -> impl Iterator<Item = &Room> {
        self.parts.iter().filter_map(|part| if let Part::Room(room) = part { Some(room) } else { None })
    }

    pub(super) fn limits(&self, sight: &Sight) -> Vec<(PartId, Directions)> {
        let mut needed: FxHashMap<PartId, Directions> = FxHashMap::default();
        for &(leaf, directions) in &sight.leaves {
            for part in self.of_leaves[leaf].into_iter().flat_map(|part| self.lineage(part)) {
                let known = needed.entry(part).or_default();
                if *known & directions == directions {
                    break;
                }
                *known |= directions;
            }
        }
        let mut limits = Vec::new();
        let mut pending = Vec::from_iter(self.root().map(|root| (root, Directions::MAX)));
        while let Some((part, mut shown)) = pending.pop() {
            let needed = needed.get(&part).copied().unwrap_or(0);
            if (shown & !needed).count_ones() as usize * self.surface_counts[part] >= WORTH_A_LIMIT {
                limits.push((part, needed));
                shown = needed;
            }
            if let (&Part::Split { front, back, .. }, 1..) = (&self.parts[part], shown) {
                pending.extend([(front, shown), (back, shown)]);
            }
        }
        limits
    }

    /// From a part up to the root.
    fn lineage(&self, part: PartId) -> impl Iterator<Item = PartId> {
        std::iter::successors(Some(part), |&part| self.parents[part])
    }

    fn grow(
        &mut self,
        child: Child,
        moment: &Moment,
        seen: &mut IdVec<SubsectorId, Option<&Room>>,
    ) -> Option<PartId> {
        let (part, surface_count) = match child {
            Child::Leaf(leaf) => {
                let room = seen[leaf].take()?;
                self.of_leaves[leaf] = Some(self.parts.len());
                (Part::Room(room.clone()), room.surface_count())
            }
            Child::Node(id) => {
                let children = moment.map().nodes[id].children.map(|child| self.grow(child, moment, seen));
                let [Some(front), Some(back)] = children else { return children[0].or(children[1]) };
                [self.parents[front], self.parents[back]] = [Some(self.parts.len()); 2];
                let split = Part::Split { partition: moment.layout.partitions[id], front, back };
                (split, self.surface_counts[front] + self.surface_counts[back])
            }
        };
        self.parts.push(part);
        self.parents.push(None);
        self.surface_counts.push(surface_count);
        self.root()
    }
}
