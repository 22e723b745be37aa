//! Where things that stand free in the level go in painter's order.
//!
//! One can stand in several leaves of the BSP, with a wall between them in the order. So it is cut into a
//! strip for each, and put together again wherever one place in the order suits neighbouring strips.
//!
//! The original draws a thing over a wall that it stands in front of, though its picture reaches into that wall. So
//! a strip in a leaf behind the thing's own is drawn with the thing's own, unless something really comes between.

use std::ops::Range;

use doom_engine::map::{Child, SubsectorId};
use doom_engine::sorting::{sort_by_key, sort_by_number};
use glam::Vec2;

use crate::interpolation::InterpolatedWorld;
use crate::order::PaintOrder;
use crate::polygon::{Edge, Polygon};
use crate::viewpoint::Viewpoint;
use crate::visibility::{Slit, Upright, Visibility};

/// Something that stands free, facing the camera.
pub struct Standing<T> {
    pub what: T,
    pub place: Upright,
    /// The heights within its sector. A nearer floor or ceiling may hide some of these, but never the rest.
    pub sector_heights: Range<f32>,
    /// Its distance ahead of the camera. What is nearer is drawn later.
    pub depth: f32,
    /// Whether it is drawn as one element, so that its exact visible part is needed.
    pub stays_whole: bool,
    /// Where a thing stands, and in which leaf, if it is drawn over the walls that it reaches into.
    pub origin: Option<(Vec2, SubsectorId)>,
}

/// A standing thing's visible part.
pub struct Placed<T> {
    pub what: T,
    pub place: Upright,
    /// Columns, in whole map units from its left, that share a place in the order.
    pub runs: Vec<(Range<u16>, PaintOrder)>,
    /// Its visible outline from left to right, if it stays whole.
    pub slits: Vec<Slit>,
}

struct Strip {
    owner: usize,
    columns: Range<u16>,
    /// The earliest and the latest place that it may have. `None` until it has been seen.
    places: Option<(PaintOrder, PaintOrder)>,
    slits: Vec<Slit>,
    /// Whether its own leaf has been walked.
    is_reached: bool,
}

/// The standing things in the camera's field of view, while the BSP is walked.
pub struct Strips<T> {
    standing: Vec<Standing<T>>,
    /// All strips. Those of one owner are together, from left to right.
    strips: Vec<Strip>,
    /// The index of each strip, sorted by its leaf.
    by_leaf: Vec<(SubsectorId, usize)>,
    /// The strips that lie outside their owners' leaves, sorted by those leaves.
    by_origin: Vec<(SubsectorId, usize)>,
    /// The strips that have their owner's place for now, and whose own leaves have yet to come.
    borrowing: Vec<usize>,
}

impl<T: Copy> Strips<T> {
    pub fn new(standing: Vec<Standing<T>>, world: &InterpolatedWorld) -> Self {
        let mut strips = Self {
            standing,
            strips: Vec::new(),
            by_leaf: Vec::new(),
            by_origin: Vec::new(),
            borrowing: Vec::new(),
        };
        for owner in 0..strips.standing.len() {
            let width = strips.standing[owner].place.edge.delta().length().round() as u16;
            strips.cut(world, owner, world.map().root, 0..width);
        }
        sort_by_key(&mut strips.by_leaf, |&(leaf, _)| leaf.0);
        sort_by_key(&mut strips.by_origin, |&(leaf, _)| leaf.0);
        strips
    }

    fn cut(&mut self, world: &InterpolatedWorld, owner: usize, mut child: Child, columns: Range<u16>) {
        let Edge { start, end } = self.standing[owner].edge(&columns);
        while !columns.is_empty() {
            let id = match child {
                Child::Node(id) => id,
                Child::Leaf(leaf) => {
                    self.by_leaf.push((leaf, self.strips.len()));
                    if let Some((_, home)) = self.standing[owner].origin
                        && home != leaf
                    {
                        self.by_origin.push((home, self.strips.len()));
                    }
                    return self.strips.push(Strip {
                        owner,
                        columns,
                        places: None,
                        slits: Vec::new(),
                        is_reached: false,
                    });
                }
            };
            let partition = world.layout.partitions[id];
            let children = world.map().nodes[id].children;
            let (left, right) = (partition.side_of(start), partition.side_of(end));
            if left * right < 0.0 {
                let middle = columns.start + (columns.len() as f32 * left / (left - right)).round() as u16;
                self.cut(world, owner, children[usize::from(left < 0.0)], columns.start..middle);
                return self.cut(world, owner, children[usize::from(right < 0.0)], middle..columns.end);
            }
            child = children[usize::from(left + right <= 0.0)];
        }
    }

    /// Places the strips in a leaf that the walk has reached. The leaf's walls must not have narrowed the view yet.
    pub fn look_into(&mut self, leaf: SubsectorId, order: PaintOrder, visibility: &impl Visibility) {
        for index in listed_under(&self.by_leaf, leaf) {
            let strip = &mut self.strips[index];
            strip.is_reached = true;
            if strip.places.is_none() {
                strip.look(&self.standing[strip.owner], order, visibility);
            }
        }
        self.borrowing.retain(|&index| !self.strips[index].is_reached);
        for index in listed_under(&self.by_origin, leaf) {
            let strip = &mut self.strips[index];
            if !strip.is_reached {
                strip.look(&self.standing[strip.owner], order, visibility);
                self.borrowing.extend(strip.places.map(|_| index));
            }
        }
    }

    /// Takes note of a seg that hides something. A strip that is really behind it has to wait for its own leaf.
    pub fn pass(&mut self, seg: Edge, viewpoint: &Viewpoint) {
        let eye = viewpoint.camera.ground();
        self.borrowing.retain(|&index| {
            let strip = &mut self.strips[index];
            let owner = &self.standing[strip.owner];
            let own = owner.edge(&strip.columns);
            let is_wholly_nearer = own.faces(seg.start) && own.faces(seg.end);
            let is_in_front = is_wholly_nearer || owner.origin.is_some_and(|(origin, _)| !seg.faces(origin));
            let is_hidden = is_in_front && Polygon(vec![eye, own.start, own.end]).is_crossed_by(seg);
            if is_hidden {
                strip.places = None;
            }
            !is_hidden
        });
    }

    /// Gives each visible strip the latest place that is before those of the nearer things over it.
    pub fn place(self, viewpoint: &Viewpoint) -> Vec<Placed<T>> {
        let to_view = viewpoint.camera.to_view();
        let is_seen = |strips: &&[Strip]| strips.iter().any(|strip| strip.places.is_some());
        let mut seen: Vec<&[Strip]> =
            self.strips.chunk_by(|a, b| a.owner == b.owner).filter(is_seen).collect();
        sort_by_number(&mut seen, |strips| self.standing[strips[0].owner].depth);

        let mut taken: Vec<(Range<f32>, PaintOrder)> = Vec::new();
        let place = |strips: &[Strip]| {
            let owner = &self.standing[strips[0].owner];
            let across = |columns: &Range<u16>| {
                let Edge { start, end } = owner.edge(columns);
                let [left, right] = [start, end].map(|end: Vec2| to_view(end.extend(owner.place.bottom)));
                left.x / left.z.max(1.0)..right.x / right.z.max(1.0)
            };
            let whole = 0..strips[strips.len() - 1].columns.end;
            let mut runs: Vec<(Range<u16>, PaintOrder, PaintOrder)> = Vec::new();
            for Strip { columns, places, .. } in strips {
                let Some((earliest, latest)) = *places else { continue };
                let own = across(if owner.stays_whole { &whole } else { columns });
                let over = taken.iter().filter(|(other, _)| other.start < own.end && own.start < other.end);
                let latest =
                    over.map(|(_, order)| order.just_before()).fold(latest, PaintOrder::min).max(earliest);
                match runs.last_mut() {
                    Some((run, from, to))
                        if run.end == columns.start && earliest <= *to && *from <= latest =>
                    {
                        run.end = columns.end;
                        *from = earliest.max(*from);
                        *to = latest.min(*to);
                    }
                    _ => runs.push((columns.clone(), earliest, latest)),
                }
            }
            taken.extend(runs.iter().map(|(columns, _, order)| (across(columns), *order)));
            Placed {
                what: owner.what,
                place: owner.place,
                runs: runs.into_iter().map(|(columns, _, order)| (columns, order)).collect(),
                slits: strips.iter().flat_map(|strip| strip.slits.iter().copied()).collect(),
            }
        };
        seen.into_iter().map(place).collect()
    }
}

impl Strip {
    /// Finds its places as seen from a leaf that has this `order`.
    fn look<T>(&mut self, owner: &Standing<T>, order: PaintOrder, visibility: &impl Visibility) {
        let place = Upright { edge: owner.edge(&self.columns), ..owner.place };
        self.places = visibility
            .sprite(place, owner.sector_heights.clone(), order)
            .map(|latest| (order.first_sprite(), latest));
        if owner.stays_whole && self.places.is_some() {
            let shift = |slit: Slit| Slit { along: slit.along + f32::from(self.columns.start), ..slit };
            self.slits = visibility.slits(place).into_iter().map(shift).collect();
        }
    }
}

/// The strips under one leaf, in a list that is sorted by leaf.
fn listed_under(list: &[(SubsectorId, usize)], leaf: SubsectorId) -> impl Iterator<Item = usize> {
    let first = list.partition_point(|&(other, _)| other < leaf);
    list[first..].iter().take_while(move |&&(other, _)| other == leaf).map(|&(_, index)| index)
}

impl<T> Standing<T> {
    fn edge(&self, columns: &Range<u16>) -> Edge {
        let Edge { start, end } = self.place.edge;
        let at = |column| start + (end - start).normalize_or_zero() * f32::from(column);
        Edge { start: at(columns.start), end: at(columns.end) }
    }
}
