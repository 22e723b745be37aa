//! Estimates whether a view is too much for the original's renderer, whose limits Chocolate Doom keeps.

use doom_engine::sim::EYE_HEIGHT;
use glam::{IVec2, Vec2};
use rustc_hash::FxHashSet;

use super::GridPosition;
use super::layout::{Fill, Layout};

/// The most floors and ceilings in one view. Past it the original stops with an error.
#[doc(alias = "MAXVISPLANES")]
const MAX_PLANES: usize = 128;
/// The most walls in one view. The original leaves out any more.
#[doc(alias = "MAXDRAWSEGS")]
const MAX_WALLS: usize = 256;
/// About how many cells are tried besides the start.
const VIEWPOINTS: usize = 24;
/// The number of rays across a view, which is a quarter turn wide.
const RAYS: usize = 96;

/// The border of a sector that a ray crosses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Edge {
    /// 0 when the ray enters another column, and 1 for another row.
    axis: usize,
    /// The number of that column or row.
    coordinate: i32,
    /// The index of the area behind it. `None` for a wall or a door.
    area_behind: Option<usize>,
}

/// A notice, if one of a few views across the level goes past a limit.
pub fn notice(layout: &Layout) -> Option<String> {
    let resolved = layout.resolved;
    let open: Vec<GridPosition> = resolved.grid.places().filter(|&place| resolved.is_open(place)).collect();
    // An odd step does not stay in one column of the usual sizes.
    let viewpoints = open.iter().copied().step_by(open.len().div_ceil(VIEWPOINTS) | 1);
    let is_too_much = |&place: &GridPosition| {
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
            .into_iter()
            .any(|ahead| exceeds_limits(layout, place, ahead))
    };
    let place = [resolved.start].into_iter().chain(viewpoints).find(is_too_much)?;
    Some(format!(
        "shows more from {place} than the original engine can draw; Chocolate Doom may stop or leave out walls"
    ))
}

/// Whether one view has too many planes or walls. An edge counts where a ray crosses it and the ray before did not.
fn exceeds_limits(layout: &Layout, from: GridPosition, ahead: Vec2) -> bool {
    let mut walls = 0;
    let mut floor_edges = 0;
    let mut previous_edges = FxHashSet::default();
    let mut edges = FxHashSet::default();
    for ray in 0..RAYS {
        let direction = ahead + ahead.perp() * ((ray as f32 + 0.5) / RAYS as f32 * 2.0 - 1.0);
        cast_ray(layout, from, direction, |edge, shows_floor| {
            if edges.insert(edge) && !previous_edges.contains(&edge) {
                walls += 1;
                floor_edges += usize::from(shows_floor);
            }
        });
        previous_edges.clear();
        std::mem::swap(&mut previous_edges, &mut edges);
    }
    // A floor mostly lies behind two edges.
    floor_edges / 2 > MAX_PLANES || walls > MAX_WALLS
}

/// Calls `cross` with each edge up to the first wall or door, and with whether the floor behind it can be seen.
fn cast_ray(layout: &Layout, from: GridPosition, direction: Vec2, mut cross: impl FnMut(Edge, bool)) {
    let eye = layout.resolved.cell(from).floor() + EYE_HEIGHT.to_int();
    let mut cell = IVec2::new(from.column as i32, from.row as i32);
    let mut fill = layout.whole_fill(from);
    // The distances along the ray between two borders of cells, and to the next one, for each axis.
    let stride = direction.abs().recip();
    let mut next = stride / 2.0;
    // Nearer floors hide all that lies below this slope.
    let mut lowest_slope = f32::MIN;
    loop {
        let axis = usize::from(next.y < next.x);
        let distance = next[axis];
        cell[axis] += direction[axis].signum() as i32;
        next[axis] += stride[axis];
        let edge = Edge { axis, coordinate: cell[axis], area_behind: None };
        let behind = layout.whole_fill(GridPosition::new(cell.x as usize, cell.y as usize));
        let Some(Fill::Open(index)) = behind else { return cross(edge, false) };
        if fill == behind {
            continue;
        }
        fill = behind;
        let area = &layout.areas[index];
        let slope = |distance: f32| (area.floor - eye) as f32 / distance;
        let shows_floor = area.floor < eye && slope(next.min_element()) > lowest_slope;
        cross(Edge { area_behind: Some(index), ..edge }, shows_floor);
        lowest_slope = lowest_slope.max(slope(distance));
        if area.floor >= area.ceiling {
            return;
        }
    }
}
