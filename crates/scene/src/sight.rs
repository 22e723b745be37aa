//! How far a straight line gets through the level.

use doom_engine::map::{Child, Seg};
use glam::{FloatExt, Vec3};

use super::interpolation::InterpolatedWorld;
use super::polygon::Edge;

/// The share of the way between two points that lies before the first wall: 1 if there is none.
pub fn clear_share(world: &InterpolatedWorld, from: Vec3, to: Vec3) -> f32 {
    let map = world.map();
    let path = Edge { start: from.truncate(), end: to.truncate() };
    let stop_at = |seg: &Seg| {
        let wall = Edge::from(seg);
        let (before, after) = (wall.side_of(path.start), wall.side_of(path.end));
        if before <= 0.0 || after > 0.0 || path.faces(wall.start) == path.faces(wall.end) {
            return None;
        }
        let share = before / (before - after);
        let height = from.z.lerp(to.z, share);
        let is_open = |id| {
            let sector = world.sector(id);
            (sector.floor..sector.ceiling).contains(&height)
        };
        if is_open(seg.front_sector) && seg.back_sector.is_some_and(is_open) { None } else { Some(share) }
    };

    // The nearer side of each node comes first, so the first leaf with a stop has the nearest.
    let mut pending = vec![map.root];
    while let Some(child) = pending.pop() {
        match child {
            Child::Node(id) => {
                let side_of = |point| usize::from(!world.layout.partitions[id].faces(point));
                let (near, far) = (side_of(path.start), side_of(path.end));
                if far != near {
                    pending.push(map.nodes[id].children[far]);
                }
                pending.push(map.nodes[id].children[near]);
            }
            Child::Leaf(id) => {
                let stops = map.subsectors[id].segs().filter_map(|seg| stop_at(&map.segs[seg]));
                if let Some(share) = stops.reduce(f32::min) {
                    return share;
                }
            }
        }
    }
    1.0
}
