//! Estimates whether a view is too much for the original's renderer, whose limits Chocolate Doom keeps.

use glam::{IVec2, Vec2};
use rustc_hash::FxHashSet;

use super::Place;
use super::layout::{Fill, Layout};

/// It stops with an error past this many floors and ceilings, and leaves out walls past this many.
const MOST_PLANES: usize = 128;
const MOST_WALLS: usize = 256;
const VIEWPOINTS: usize = 24;
/// Across a quarter turn.
const RAYS: usize = 96;
const EYE_HEIGHT: i32 = 41;

/// A notice, if one of a few views across the level goes past a limit.
pub fn overflow(layout: &Layout) -> Option<String> {
    let plan = layout.plan;
    let open: Vec<Place> = plan.grid.places().filter(|&place| plan.is_open(place)).collect();
    // An odd step does not stay in one column of the usual sizes.
    let spread = open.iter().copied().step_by(open.len().div_ceil(VIEWPOINTS) | 1);
    let is_too_much = |&place: &Place| {
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().any(|ahead| {
            let (planes, walls) = view(layout, place, ahead);
            planes > MOST_PLANES || walls > MOST_WALLS
        })
    };
    let place = [plan.start].into_iter().chain(spread).find(is_too_much)?;
    Some(format!(
        "shows more from {place} than the original engine can draw; Chocolate Doom may stop or leave out walls"
    ))
}

/// How many planes and walls it takes. An edge counts where a ray crosses it and the ray before did not.
fn view(layout: &Layout, from: Place, ahead: Vec2) -> (usize, usize) {
    let (mut planes, mut walls) = (0, 0);
    let (mut before, mut edges) = (FxHashSet::default(), FxHashSet::default());
    for ray in 0..RAYS {
        let direction = ahead + ahead.perp() * ((ray as f32 + 0.5) / RAYS as f32 * 2.0 - 1.0);
        march(layout, from, direction, |edge, shows_floor| {
            let is_new = edges.insert(edge) && !before.contains(&edge);
            walls += usize::from(is_new);
            planes += usize::from(is_new && shows_floor);
        });
        before.clear();
        std::mem::swap(&mut before, &mut edges);
    }
    // A floor mostly lies behind two edges.
    (planes / 2, walls)
}

/// Reports each edge of a sector up to the first wall or door: its axis and place, and the area behind it.
fn march(
    layout: &Layout,
    from: Place,
    direction: Vec2,
    mut cross: impl FnMut((usize, i32, Option<usize>), bool),
) {
    let eye = layout.plan.cell(from).floor() + EYE_HEIGHT;
    let (mut cell, mut fill) = (IVec2::new(from.column as i32, from.row as i32), layout.whole(from));
    let stride = direction.abs().recip();
    let (mut next, mut lowest_slope) = (stride / 2.0, f32::MIN);
    loop {
        let axis = usize::from(next.y < next.x);
        let distance = next[axis];
        cell[axis] += direction[axis].signum() as i32;
        next[axis] += stride[axis];
        let behind = layout.whole(Place::new(cell.x as usize, cell.y as usize));
        let Some(Fill::Open(index)) = behind else { return cross((axis, cell[axis], None), false) };
        if std::mem::replace(&mut fill, behind) != behind {
            let area = &layout.areas[index];
            let slope = |distance: f32| (area.floor - eye) as f32 / distance;
            cross(
                (axis, cell[axis], Some(index)),
                area.floor < eye && slope(next.min_element()) > lowest_slope,
            );
            lowest_slope = lowest_slope.max(slope(distance));
            if area.floor >= area.ceiling {
                return;
            }
        }
    }
}
