//! Finds the outside of a model, since files do not wind their faces reliably.

use glam::DMat3;
use rustc_hash::FxHashMap;

use super::join::{EdgeIndex, vertex_key};
use super::{Material, Polygon};

/// Winds neighbours alike, turns solids right side out, and marks what can be seen from behind.
pub fn orient(polygons: &mut [Polygon], materials: &[Material]) {
    for shell in unify_winding(polygons) {
        let members = || shell.iter().map(|&member| &polygons[member]);
        let is_solid = is_closed(members());
        let volume = signed_volume(members());
        let area: f64 = members().map(Polygon::area).sum();
        // SketchUp can write both sides of each face. That encloses nothing, and is right as it is.
        let is_inside_out = is_solid && volume < -1e-4 * area;
        let shows_inside = !is_solid || members().any(|polygon| materials[polygon.material].is_see_through());
        for &member in &shell {
            polygons[member].is_two_sided = shows_inside;
            if is_inside_out {
                polygons[member].flip();
            }
        }
    }
    // T-junctions can part a solid into shells that are closed only when taken together.
    let is_opaque = |polygon: &Polygon| !materials[polygon.material].is_see_through();
    let open = || polygons.iter().filter(|polygon| polygon.is_two_sided);
    if signed_volume(open()) > 0.0 && open().all(is_opaque) && is_closed(open()) {
        for polygon in polygons {
            polygon.is_two_sided = false;
        }
    }
}

/// Three times the volume that the polygons enclose. It is negative if they face inwards.
fn signed_volume<'a>(polygons: impl Iterator<Item = &'a Polygon>) -> f64 {
    polygons.map(|polygon| polygon.centre().dot(polygon.normal) * polygon.area()).sum()
}

/// Groups polygons that meet two at an edge into shells, and flips the lesser area of each to agree.
fn unify_winding(polygons: &mut [Polygon]) -> Vec<Vec<usize>> {
    let index = EdgeIndex::new(polygons);
    let mut is_seen = vec![false; polygons.len()];
    let mut shells = Vec::new();
    for first in 0..polygons.len() {
        if is_seen[first] {
            continue;
        }
        is_seen[first] = true;
        // Each member comes with whether it is wound against the first.
        let mut shell = Vec::new();
        let mut pending = vec![(first, false)];
        while let Some((member, disagrees)) = pending.pop() {
            shell.push((member, disagrees));
            for (from, to) in polygons[member].edges() {
                let (neighbour, disagrees) = match (index.along(from, to), index.along(to, from)) {
                    ([_], &[neighbour]) => (neighbour, disagrees),
                    (&[a, b], []) => (if a == member { b } else { a }, !disagrees),
                    _ => continue,
                };
                if !is_seen[neighbour] {
                    is_seen[neighbour] = true;
                    pending.push((neighbour, disagrees));
                }
            }
        }
        let vote = |&(member, disagrees): &(usize, bool)| {
            polygons[member].area() * if disagrees { -1.0 } else { 1.0 }
        };
        let first_is_outvoted = shell.iter().map(vote).sum::<f64>() < 0.0;
        for &(member, _) in shell.iter().filter(|&&(_, disagrees)| disagrees != first_is_outvoted) {
            polygons[member].flip();
        }
        shells.push(shell.into_iter().map(|(member, _)| member).collect());
    }
    shells
}

/// Whether every stretch of edge is run once each way. An edge adds its line's direction at its start
/// and takes it away at its end, so one long edge cancels several short ones.
fn is_closed<'a>(polygons: impl Iterator<Item = &'a Polygon>) -> bool {
    let mut balance = FxHashMap::default();
    for (from, to) in polygons.flat_map(Polygon::edges) {
        let direction = (to - from).normalize_or_zero();
        // The same for a direction and its opposite.
        let line =
            DMat3::from_cols(direction * direction.x, direction * direction.y, direction * direction.z);
        *balance.entry(vertex_key(from)).or_insert(DMat3::ZERO) += line;
        *balance.entry(vertex_key(to)).or_insert(DMat3::ZERO) -= line;
    }
    balance.values().all(|sum| sum.abs_diff_eq(DMat3::ZERO, 1e-3))
}
