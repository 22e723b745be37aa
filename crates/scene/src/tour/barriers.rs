//! The lines that stop a visitor. Steps do not, however high.

use doom_engine::map::LineFlags;
use glam::Vec2;

use super::buckets::Buckets;
use crate::interpolation::InterpolatedWorld;
use crate::polygon::Edge;

/// How near a visitor may come to a barrier. A player needs 16, so every way that he can take is open.
pub const CLEARANCE: f32 = 10.0;
pub const HEADROOM: f32 = 56.0;
/// From this far away a wall no longer fills the picture.
pub const AMPLE_ROOM: f32 = 32.0;
const TALLEST_STAIR: f32 = 24.0;

#[derive(Default)]
pub struct Barriers {
    pub edges: Vec<Edge>,
    buckets: Buckets,
    /// High steps, which can be crossed but are no place to stand.
    ledges: Vec<Edge>,
    ledge_buckets: Buckets,
    /// Whether every line runs along an axis.
    pub is_square: bool,
}

impl Barriers {
    pub fn new(world: &InterpolatedWorld) -> Self {
        let mut barriers = Self { is_square: true, ..Self::default() };
        for line in world.map().lines.iter() {
            let edge = Edge { start: line.start.units(), end: line.end.units() };
            barriers.is_square &= edge.start.cmpeq(edge.end).any();
            let front = world.sector(line.front_sector);
            let back =
                line.across_from(line.front_sector).map(|sector| world.sector(sector)).filter(|back| {
                    !line.flags.contains(LineFlags::BLOCKING)
                        && front.ceiling.min(back.ceiling) - front.floor.max(back.floor) >= HEADROOM
                });
            let (edges, buckets) = match back {
                None => (&mut barriers.edges, &mut barriers.buckets),
                Some(back) if (back.floor - front.floor).abs() > TALLEST_STAIR => {
                    (&mut barriers.ledges, &mut barriers.ledge_buckets)
                }
                Some(_) => continue,
            };
            buckets.add_edge(edges.len(), edge);
            edges.push(edge);
        }
        barriers
    }

    /// Whether a visitor fits there.
    pub fn has_room_at(&self, point: Vec2) -> bool {
        self.buckets.near([point], CLEARANCE).all(|index| self.edges[index].distance_to(point) >= CLEARANCE)
    }

    /// The distance to the nearest barrier or ledge, up to [`AMPLE_ROOM`].
    pub fn room_at(&self, point: Vec2) -> f32 {
        let walls = self.buckets.near([point], AMPLE_ROOM).map(|index| self.edges[index]);
        let ledges = self.ledge_buckets.near([point], AMPLE_ROOM).map(|index| self.ledges[index]);
        walls.chain(ledges).map(|edge| edge.distance_to(point)).fold(AMPLE_ROOM, f32::min)
    }

    /// Whether the straight way between two points crosses no barrier, and passes no corner within `margin`.
    pub fn is_path_clear(&self, start: Vec2, end: Vec2, margin: f32) -> bool {
        let way = Edge { start, end };
        let straddles = |a: Edge, b: Edge| a.faces(b.start) != a.faces(b.end);
        !self.buckets.near([start, end], margin).map(|index| self.edges[index]).any(|edge| {
            (straddles(way, edge) && straddles(edge, way))
                || way.distance_to(edge.start).min(way.distance_to(edge.end)) < margin
        })
    }
}
