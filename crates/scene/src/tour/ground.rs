//! Everywhere that a visitor can get to, as spots on a fine lattice.

use doom_engine::map::LineId;
use doom_engine::math::Point;
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

use super::MAX_STOPS;
use super::barriers::{Barriers, HEADROOM};
use super::buckets::Buckets;
use crate::interpolation::InterpolatedWorld;
use crate::polygon::Edge;

/// The distance between spots. It is less than twice the clearance, so no barrier fits between two neighbours.
pub const SPACING: f32 = 16.0;
/// The most spots in a tour. Even in the open, a stop covers only 25.
const MAX_SPOTS: usize = 25 * MAX_STOPS;

/// A teleport between two spots.
pub struct Teleport {
    pub from: usize,
    pub to: usize,
    /// The way in which one walks into it.
    pub heading: Vec2,
}

pub struct Ground {
    /// The player's start, which is the first spot.
    origin: Vec2,
    pub spots: Vec<IVec2>,
    indices: FxHashMap<IVec2, usize>,
    pub teleports: Vec<Teleport>,
}

impl Ground {
    /// Flood-fills from the player's start. It gives `None` when there are too many spots.
    pub fn flood(
        world: &InterpolatedWorld,
        barriers: &Barriers,
        teleports: &[(LineId, Point)],
    ) -> Option<Self> {
        let origin = world.game.body().position.units();
        let mut ground =
            Self { origin, spots: Vec::new(), indices: FxHashMap::default(), teleports: Vec::new() };
        let mut teleporters = Buckets::default();
        let mut unused = Vec::new();
        for &(line, target) in teleports {
            let edge = Edge::from(world.map().lines[line].ray());
            teleporters.add_edge(unused.len(), edge);
            unused.push(Some((edge, target.units())));
        }
        // A map that is not closed must not let the flood out.
        let is_free = |point: Vec2| {
            let leaf = world.map().subsector_at(Point::from_units(point));
            let polygon = &world.layout.leaves[leaf].polygon;
            let sector = world.sector(world.map().subsectors[leaf].sector);
            barriers.has_room_at(point)
                && sector.ceiling - sector.floor >= HEADROOM
                && !polygon.0.is_empty()
                && polygon.distance_to(point) < SPACING / 2.0
        };

        ground.add(IVec2::ZERO);
        let mut next = 0;
        while let Some(&spot) = ground.spots.get(next) {
            let here = ground.point_of(spot);
            for neighbour in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| spot + step) {
                let there = ground.point_of(neighbour);
                // Only the start can be too near a barrier.
                if ground.index_of(neighbour).is_none()
                    && is_free(there)
                    && (next > 0 || barriers.is_path_clear(here, there, 1.0))
                {
                    ground.add(neighbour);
                }
            }
            for teleporter in teleporters.near([here], SPACING) {
                let is_reached = |(edge, _): &mut (Edge, Vec2)| {
                    edge.faces(here)
                        && edge.distance_to(here) <= SPACING
                        && barriers.is_path_clear(here, edge.at(0.5), 0.0)
                };
                let Some((edge, target)) = unused[teleporter].take_if(is_reached) else { continue };
                let corner = ((target - origin) / SPACING).floor().as_ivec2();
                let around = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|step| corner + step);
                let is_arrival = |point| is_free(point) && barriers.is_path_clear(target, point, 0.0);
                if let Some(arrival) = around.into_iter().find(|&spot| is_arrival(ground.point_of(spot))) {
                    let to = ground.add(arrival);
                    ground.teleports.push(Teleport { from: next, to, heading: edge.delta().perp() });
                }
            }
            next += 1;
            if ground.spots.len() > MAX_SPOTS {
                return None;
            }
        }
        Some(ground)
    }

    pub fn point(&self, index: usize) -> Vec2 {
        self.point_of(self.spots[index])
    }

    pub fn index_of(&self, spot: IVec2) -> Option<usize> {
        self.indices.get(&spot).copied()
    }

    fn point_of(&self, spot: IVec2) -> Vec2 {
        self.origin + spot.as_vec2() * SPACING
    }

    fn add(&mut self, spot: IVec2) -> usize {
        *self.indices.entry(spot).or_insert_with(|| {
            self.spots.push(spot);
            self.spots.len() - 1
        })
    }
}
