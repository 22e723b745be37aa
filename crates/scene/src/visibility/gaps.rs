//! The gaps that missing textures leave.
//!
//! The original paints each floor from its far edge down to whatever has been painted in front of it. Where the
//! step up to a floor has no texture, that floor so runs on towards the eye, over the place of the step. Mappers
//! make deep water, unseen steps and hidden shafts of this. For ceilings, read up for down.

use glam::Vec2;

use super::columns::Columns;
use crate::polygon::Polygon;

/// Differences of nearness below this share are rounding.
const TOLERANCE: f32 = 1e-4;
/// How far the outline reaches under its neighbours, as a share of its depth, so that no seam shows.
const OVERLAP: f32 = 0.015;

/// The part of a plane that fills a gap in one column of the picture, between two nearnesses.
#[derive(Clone, Copy)]
pub struct Filling {
    pub column: usize,
    pub nearness: Vec2,
}

/// Joins fillings, which go from left to right, into four-sided parts of their plane.
pub fn outline_of(fillings: &[Filling], columns: &Columns) -> Vec<Polygon> {
    let mut parts = Vec::new();
    for run in fillings.chunk_by(|left, right| left.column + 1 == right.column) {
        let turns = |&index: &usize| {
            let straight = run[index - 1].nearness.midpoint(run[index + 1].nearness);
            !straight.abs_diff_eq(run[index].nearness, TOLERANCE * straight.max_element())
        };
        let mut start = 0;
        for end in (1..run.len().saturating_sub(1)).filter(turns).chain([run.len() - 1]) {
            let corner = |Filling { column, nearness }: Filling, shift: f32| {
                let depths = Vec2::new(1.0 - OVERLAP, 1.0 + OVERLAP) / nearness;
                depths.to_array().map(|depth| columns.position(column as f32 + shift, depth))
            };
            let [near_left, far_left] = corner(run[start], -1.5);
            let [near_right, far_right] = corner(run[end], 1.5);
            parts.push(Polygon(vec![near_left, far_left, far_right, near_right]));
            start = end;
        }
    }
    parts
}
