//! Where the stops are: on a lattice where there is room, and wherever else it takes to reach every corner.

use doom_engine::sorting::{sort_by_key, sort_by_number};
use glam::{IVec2, Vec2};

use super::barriers::{Barriers, CLEARANCE};
use super::buckets::Buckets;
use super::ground::{Ground, SPACING, Teleport};
use super::{LONGEST_STEP, MAX_STOPS};

/// The farthest that a spot is from a stop. So the stops of two neighbouring spots are at most a step apart.
const REACH: f32 = (LONGEST_STEP - SPACING) / 2.0;
/// The spacing of the lattice, in spots. A square map most likely has cells of 64 units, with the start in the
/// middle of one.
const STRIDE: i32 = 5;
const SQUARE_STRIDE: i32 = 4;
const LEAST_ROOM_ON_LATTICE: f32 = 16.0;

#[derive(Default)]
pub struct Places {
    pub points: Vec<Vec2>,
    buckets: Buckets,
    /// The teleports, between places and not spots.
    pub teleports: Vec<Teleport>,
}

impl Places {
    /// Chooses the places, or gives `None` when it takes too many.
    pub fn choose(ground: &Ground, barriers: &Barriers) -> Option<Self> {
        let mut places = Self::default();
        let stride = if barriers.is_square { SQUARE_STRIDE } else { STRIDE };
        let room: Vec<f32> =
            (0..ground.spots.len()).map(|spot| barriers.room_at(ground.point(spot))).collect();
        for (index, &spot) in ground.spots.iter().enumerate() {
            if index == 0 || (spot % stride == IVec2::ZERO && room[index] >= LEAST_ROOM_ON_LATTICE) {
                places.add(ground.point(index));
            }
        }

        let mut roomiest_first: Vec<usize> = (0..ground.spots.len()).collect();
        sort_by_number(&mut roomiest_first, |&spot| -room[spot]);
        let mut owners = vec![0; ground.spots.len()];
        for &spot in &roomiest_first {
            let point = ground.point(spot);
            let mut near: Vec<usize> = places.within(point, REACH).collect();
            sort_by_key(&mut near, |&place| places.points[place].distance_squared(point) as i32);
            let owner = near.into_iter().find(|&place| can_walk(barriers, places.points[place], point));
            owners[spot] = owner.unwrap_or_else(|| places.add(point));
            if places.points.len() > MAX_STOPS {
                return None;
            }
        }

        // One spot that sees both sides is the better bridge, so all of those come first.
        for may_take_two in [false, true] {
            for &spot in &roomiest_first {
                let neighbours = [IVec2::X, IVec2::Y].map(|step| ground.index_of(ground.spots[spot] + step));
                for other in neighbours.into_iter().flatten().filter(|&other| owners[other] != owners[spot]) {
                    let [from, to] = [spot, other].map(|spot| places.points[owners[spot]]);
                    places.bridge(
                        [from, ground.point(spot), ground.point(other), to],
                        may_take_two,
                        barriers,
                    );
                }
            }
        }
        let between_owners = |way: &Teleport| Teleport { from: owners[way.from], to: owners[way.to], ..*way };
        places.teleports = ground.teleports.iter().map(between_owners).collect();
        (places.points.len() <= MAX_STOPS).then_some(places)
    }

    pub fn within(&self, point: Vec2, reach: f32) -> impl Iterator<Item = usize> {
        self.buckets.near([point], reach).filter(move |&place| self.points[place].distance(point) <= reach)
    }

    /// Adds what it takes to get round a corner between two places, on a way that passes two spots.
    fn bridge(&mut self, [from, first, second, to]: [Vec2; 4], may_take_two: bool, barriers: &Barriers) {
        let joins = |point: Vec2| [from, to].into_iter().all(|end| can_walk(barriers, end, point));
        if can_walk(barriers, from, to)
            || self.within(from, LONGEST_STEP).any(|place| joins(self.points[place]))
        {
            return;
        }
        let near = |end: Vec2| {
            let points = self.within(end, LONGEST_STEP).map(|place| self.points[place]);
            points.filter(move |&point| can_walk(barriers, end, point))
        };
        if near(from).any(|one| near(to).any(|other| can_walk(barriers, one, other))) {
            return;
        }
        match [first, second].into_iter().find(|&point| joins(point)) {
            Some(point) => _ = self.add(point),
            None if may_take_two => _ = [first, second].map(|point| self.add(point)),
            None => {}
        }
    }

    fn add(&mut self, point: Vec2) -> usize {
        let known = self.within(point, 0.0).next();
        known.unwrap_or_else(|| {
            self.buckets.add_point(self.points.len(), point);
            self.points.push(point);
            self.points.len() - 1
        })
    }
}

/// Whether one step can lead from one spot to another. Neighbours may pass a corner more closely.
pub fn can_walk(barriers: &Barriers, from: Vec2, to: Vec2) -> bool {
    let distance = from.distance(to);
    distance <= LONGEST_STEP
        && barriers.is_path_clear(from, to, if distance > SPACING { CLEARANCE } else { 1.0 })
}
