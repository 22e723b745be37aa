//! The BSP without what is never seen, and which of its parts each stop hides.

use doom_engine::map::{Child, IdVec, NodeId, SubsectorId};
use rustc_hash::FxHashMap;

use super::Directions;
use super::rooms::Room;
use super::sight::Sight;
use crate::interpolation::InterpolatedWorld;
use crate::polygon::Edge;

/// The deepest nesting of parts. HTML parsers nest no deeper than 512.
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
    /// All parts. Children come before their parents.
    pub parts: Vec<Part>,
    parents: Vec<Option<PartId>>,
    surface_counts: Vec<usize>,
    parts_of: ByChild<Option<PartId>>,
}

/// A value for each node and each leaf of the BSP.
struct ByChild<T> {
    nodes: IdVec<NodeId, T>,
    leaves: IdVec<SubsectorId, T>,
}

impl<T: Copy + Default> ByChild<T> {
    fn new(world: &InterpolatedWorld) -> Self {
        let map = world.map();
        Self { nodes: map.nodes.map(|_| T::default()), leaves: map.subsectors.map(|_| T::default()) }
    }

    fn get(&self, child: Child) -> T {
        match child {
            Child::Node(id) => self.nodes[id],
            Child::Leaf(id) => self.leaves[id],
        }
    }

    fn set(&mut self, child: Child, value: T) {
        match child {
            Child::Node(id) => self.nodes[id] = value,
            Child::Leaf(id) => self.leaves[id] = value,
        }
    }
}

/// The directions in which a stop sees a part.
#[derive(Clone, Copy, Default)]
struct Need {
    whole: Directions,
    /// Some of it, or all.
    partly: Directions,
}

impl Tree {
    pub(super) fn new(
        world: &InterpolatedWorld,
        rooms: &IdVec<SubsectorId, Room>,
        sights: &[Sight],
    ) -> Result<Self, String> {
        let mut is_seen = ByChild::new(world);
        for &(child, _) in sights.iter().flat_map(|sight| &sight.seen) {
            is_seen.set(child, true);
        }
        let parts_of = ByChild::new(world);
        let mut tree = Self { parts: Vec::new(), parents: Vec::new(), surface_counts: Vec::new(), parts_of };
        tree.add_subtree(world.map().root, world, rooms, &mut is_seen);
        if (0..tree.parts.len()).all(|part| tree.ancestors(part).count() <= MAX_DEPTH) {
            Ok(tree)
        } else {
            Err(format!("has nodes nested deeper than the limit for a page, {MAX_DEPTH}"))
        }
    }

    /// The root, or `None` when there is nothing to see.
    pub fn root(&self) -> Option<PartId> {
        self.parts.len().checked_sub(1)
    }

    pub fn rooms(&self) -> impl Iterator<Item = &Room> {
        self.parts.iter().filter_map(|part| if let Part::Room(room) = part { Some(room) } else { None })
    }

    pub(super) fn limits(&self, sight: &Sight) -> Vec<(PartId, Directions)> {
        let mut needs: FxHashMap<PartId, Need> = FxHashMap::default();
        for &(child, directions) in &sight.seen {
            let Some(seen) = self.parts_of.get(child) else { continue };
            needs.entry(seen).or_default().whole |= directions;
            for part in self.ancestors(seen) {
                let known = &mut needs.entry(part).or_default().partly;
                if *known & directions == directions {
                    break;
                }
                *known |= directions;
            }
        }
        let mut limits = Vec::new();
        let mut pending = Vec::from_iter(self.root().map(|root| (root, Directions::MAX, 0)));
        while let Some((part, mut shown, inherited)) = pending.pop() {
            let need = needs.get(&part).copied().unwrap_or_default();
            let needed = need.partly | inherited;
            if (shown & !needed).count_ones() as usize * self.surface_counts[part] >= WORTH_A_LIMIT {
                limits.push((part, needed));
                shown = needed;
            }
            // Otherwise its children need what it does, and have less to hide.
            if let (&Part::Split { front, back, .. }, 1..) = (&self.parts[part], need.partly) {
                pending.extend([front, back].map(|child| (child, shown, need.whole | inherited)));
            }
        }
        limits
    }

    /// A part and its ancestors, up to the root.
    fn ancestors(&self, part: PartId) -> impl Iterator<Item = PartId> {
        std::iter::successors(Some(part), |&part| self.parents[part])
    }

    fn add_subtree(
        &mut self,
        child: Child,
        world: &InterpolatedWorld,
        rooms: &IdVec<SubsectorId, Room>,
        is_seen: &mut ByChild<bool>,
    ) -> Option<PartId> {
        let (part, surface_count) = match child {
            // Damaged nodes may lead to one leaf twice.
            Child::Leaf(_) if !is_seen.get(child) || self.parts_of.get(child).is_some() => return None,
            Child::Leaf(leaf) => (Part::Room(rooms[leaf].clone()), rooms[leaf].surface_count()),
            Child::Node(id) => {
                let children = world.map().nodes[id].children.map(|below| {
                    is_seen.set(below, is_seen.get(below) || is_seen.get(child));
                    self.add_subtree(below, world, rooms, is_seen)
                });
                let [Some(front), Some(back)] = children else { return children[0].or(children[1]) };
                [self.parents[front], self.parents[back]] = [Some(self.parts.len()); 2];
                let split = Part::Split { partition: world.layout.partitions[id], front, back };
                (split, self.surface_counts[front] + self.surface_counts[back])
            }
        };
        self.parts_of.set(child, Some(self.parts.len()));
        self.parts.push(part);
        self.parents.push(None);
        self.surface_counts.push(surface_count);
        self.root()
    }
}
