//! Which lines the player can see, whatever the camera shows.

use doom_engine::game::Game;
use doom_engine::map::{Child, LineId, Seg};
use glam::Vec2;

/// The width of the original's screen.
const COLUMNS: usize = 320;
const NEAREST: f32 = 0.01;

/// Walks the BSP from front to back until walls fill the view. `reach` is the tangent of half its width.
pub fn lines_in_sight(game: &Game, reach: f32) -> Vec<LineId> {
    let map = game.map();
    let body = game.body();
    let sectors = &game.world().sectors;
    let eye = body.position.units();
    let unturn = Vec2::from_angle(-body.angle.radians());
    let is_opaque = |seg: &Seg| {
        let front = &sectors[seg.front_sector];
        seg.back_sector
            .map(|back| &sectors[back])
            .is_none_or(|back| back.ceiling.min(front.ceiling) <= back.floor.max(front.floor))
    };
    let mut seen = Vec::new();
    let mut is_open = [true; COLUMNS];
    let mut pending = vec![map.root];
    while let Some(child) = pending.pop() {
        let subsector = match child {
            Child::Leaf(subsector) => &map.subsectors[subsector],
            Child::Node(node) => {
                let node = &map.nodes[node];
                let near = node.partition.partition_side(body.position);
                pending.extend([node.child(near.opposite()), node.child(near)]);
                continue;
            }
        };
        for seg in subsector.segs().map(|seg| &map.segs[seg]) {
            let [start, end] = [seg.start, seg.end].map(|point| unturn.rotate(point.units() - eye));
            let Some(columns) = columns(start, end, reach).and_then(|range| is_open.get_mut(range)) else {
                continue;
            };
            if columns.contains(&true) {
                seen.push(seg.line);
                if is_opaque(seg) {
                    columns.fill(false);
                }
            }
        }
        if !is_open.contains(&true) {
            break;
        }
    }
    seen
}

/// The columns that a seg covers, or `None` when it faces away or lies behind. Its ends are given as distances
/// ahead and to the left.
fn columns(start: Vec2, end: Vec2, reach: f32) -> Option<std::ops::Range<usize>> {
    if start.perp_dot(end) >= 0.0 || start.x.max(end.x) <= NEAREST {
        return None;
    }
    let column = |point: Vec2, other: Vec2| {
        let point = if point.x < NEAREST {
            point.lerp(other, (NEAREST - point.x) / (other.x - point.x))
        } else {
            point
        };
        let across = (1.0 - point.y / point.x.max(NEAREST) / reach) / 2.0;
        ((across * COLUMNS as f32).round() as usize).min(COLUMNS)
    };
    Some(column(start, end)..column(end, start))
}
