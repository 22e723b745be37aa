//! Cuts a face of a file into pieces that one element each can show.

use earcut::Earcut;
use glam::{DVec2, DVec3};

use super::obj::Corner;
use super::polygon::{area_vector, bounds};
use super::{Paint, Polygon, UvMap};

/// How far a corner may lie off its plane, as a share of the model's longest side. Coordinates typed
/// to three decimals stay within it, and it is a small part of a pixel.
pub const PLANE_TOLERANCE: f64 = 3e-4;
/// How far texture coordinates may differ and count as equal, which is about a texel of a large texture.
pub const UV_TOLERANCE: f64 = 5e-4;

/// Whether all corners lie on one line, at the face's own scale.
pub fn is_degenerate(corners: &[Corner]) -> bool {
    widest_triangle(corners).is_none()
}

/// The face itself if it is flat and its texture is not warped; otherwise its triangles.
pub fn flatten(corners: &[Corner]) -> Vec<Polygon> {
    let Some(widest) = widest_triangle(corners) else { return Vec::new() };
    let area = area_vector(&positions(corners));
    // The halves of a bow tie cancel out. Other viewers draw it as a fan.
    let is_bow_tie = area.length() < area_vector(&positions(&widest)).length() * 1e-6;
    let indices = if is_bow_tie {
        (2..corners.len()).flat_map(|last| [0, last - 1, last]).collect()
    } else if let Some(polygon) = flat_polygon(corners) {
        return vec![polygon];
    } else {
        triangulate(corners, area.normalize())
    };
    let triangle = |indices: &[usize]| {
        let mut polygon = flat_polygon(&[0, 1, 2].map(|corner| corners[indices[corner]]))?;
        if polygon.normal.dot(area) < 0.0 {
            polygon.flip();
        }
        Some(polygon)
    };
    indices.chunks_exact(3).filter_map(triangle).collect()
}

/// The face as one polygon. `None` when it is bent, has no area, or its texture is warped.
fn flat_polygon(corners: &[Corner]) -> Option<Polygon> {
    let [a, b, c] = widest_triangle(corners)?;
    let mut polygon = Polygon::new(positions(corners))?;
    let centre = polygon.centre();
    if polygon.corners().any(|corner| (corner - centre).dot(polygon.normal).abs() > PLANE_TOLERANCE) {
        return None;
    }
    if let Some(uvs) = corners.iter().map(|corner| corner.uv).collect::<Option<Vec<_>>>() {
        let map = UvMap::through([a.position, b.position, c.position], [a.uv?, b.uv?, c.uv?]);
        let fits = |(corner, uv): (DVec3, DVec2)| map.at(corner).abs_diff_eq(uv, UV_TOLERANCE);
        if corners.len() > 3 && !polygon.corners().zip(uvs).all(fits) {
            return None;
        }
        polygon.paint = Paint::Mapped(map);
    } else if let Some(colours) = corners.iter().map(|corner| corner.colour).collect::<Option<Vec<_>>>() {
        let sum = |channel: usize| colours.iter().map(|colour| usize::from(colour[channel])).sum::<usize>();
        polygon.paint = Paint::Colour([0, 1, 2].map(|channel| (sum(channel) / colours.len()) as u8));
    }
    Some(polygon)
}

/// Three corners that are far apart, unless all lie on one line.
fn widest_triangle(corners: &[Corner]) -> Option<[Corner; 3]> {
    let (low, high) = bounds(corners.iter().map(|corner| corner.position));
    let size = (high - low).max_element();
    let farthest = |distance: &dyn Fn(DVec3) -> f64| {
        corners.iter().copied().max_by(|a, b| distance(a.position).total_cmp(&distance(b.position)))
    };
    let a = *corners.first()?;
    let from_a = |point: DVec3| (point - a.position) / size;
    let b = farthest(&|point| from_a(point).length_squared())?;
    let off_line = |point: DVec3| from_a(point).cross(from_a(b.position)).length();
    let c = farthest(&off_line)?;
    (off_line(c.position) > 1e-6).then_some([a, b, c])
}

/// The indices of the corners, three for each triangle.
fn triangulate(corners: &[Corner], normal: DVec3) -> Vec<usize> {
    let (x, y) = normal.any_orthonormal_pair();
    let projected = corners.iter().map(|corner| [corner.position.dot(x), corner.position.dot(y)]);
    let mut indices = Vec::new();
    Earcut::new().earcut(projected, &[], &mut indices);
    indices
}

fn positions(corners: &[Corner]) -> Vec<DVec3> {
    corners.iter().map(|corner| corner.position).collect()
}
