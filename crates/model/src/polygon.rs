//! Polygons, and their texture coordinates.

use glam::{DAffine3, DMat3, DVec2, DVec3};

use super::Rgb;

/// A flat piece of surface. It may be concave, and have holes.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    /// Its outlines and holes. Seen from the front, outlines run anticlockwise and holes clockwise.
    pub rings: Vec<Vec<DVec3>>,
    /// The vector of length 1 that points out of its front.
    pub normal: DVec3,
    /// An index into its mesh's materials.
    pub material: usize,
    pub paint: Paint,
    /// Whether its back can come into view.
    pub is_two_sided: bool,
}

/// How a polygon's material is placed on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// At the material's own scale, in rows that line up from one face to the next.
    Upright,
    /// By texture coordinates.
    Mapped(UvMap),
    /// One colour in place of the material's: a palette's texel, or the vertices' own.
    Colour(Rgb),
}

/// Texture coordinates as a linear function of position, which splitting and joining leave alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UvMap {
    pub u: DVec3,
    pub v: DVec3,
    pub at_origin: DVec2,
}

impl Polygon {
    /// A one-sided, upright polygon of the first material. `None` when the corners enclose no area.
    pub fn new(corners: Vec<DVec3>) -> Option<Self> {
        let normal = area_vector(&corners).try_normalize()?;
        Some(Self { rings: vec![corners], normal, material: 0, paint: Paint::Upright, is_two_sided: false })
    }

    /// The corners of all its rings.
    pub fn corners(&self) -> impl Iterator<Item = DVec3> + Clone {
        self.rings.iter().flatten().copied()
    }

    /// The area within its outlines, less that of its holes.
    pub fn area(&self) -> f64 {
        self.rings.iter().map(|ring| area_vector(ring).dot(self.normal)).sum()
    }

    /// The mean of the corners.
    pub fn centre(&self) -> DVec3 {
        self.corners().sum::<DVec3>() / self.corners().count() as f64
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        self.rings.iter().flat_map(|ring| edges(ring))
    }

    /// Swaps its front and its back.
    pub(super) fn flip(&mut self) {
        self.reverse_rings();
        self.normal = -self.normal;
    }

    pub(super) fn transform(&mut self, transform: DAffine3) {
        for corner in self.rings.iter_mut().flatten() {
            *corner = transform.transform_point3(*corner);
        }
        // A mirror image runs the other way round.
        if transform.matrix3.determinant() < 0.0 {
            self.reverse_rings();
        }
        let inverse = transform.inverse();
        let for_gradients = inverse.matrix3.transpose();
        self.normal = (for_gradients * self.normal).normalize_or(self.normal);
        if let Paint::Mapped(map) = &mut self.paint {
            let at_origin = map.at(inverse.translation);
            *map = UvMap { u: for_gradients * map.u, v: for_gradients * map.v, at_origin };
        }
    }

    fn reverse_rings(&mut self) {
        for ring in &mut self.rings {
            ring.reverse();
        }
    }

    /// The same surface within other outlines.
    pub(super) fn with_rings(&self, rings: Vec<Vec<DVec3>>) -> Self {
        Self { rings, ..*self }
    }
}

impl UvMap {
    /// The map that gives a triangle's corners these coordinates.
    pub fn through([a, b, c]: [DVec3; 3], uvs: [DVec2; 3]) -> Self {
        let normal = (b - a).cross(c - a).normalize();
        let solve = DMat3::from_cols(b - a, c - a, normal).inverse().transpose();
        let (to_b, to_c) = (uvs[1] - uvs[0], uvs[2] - uvs[0]);
        let u = solve * DVec3::new(to_b.x, to_c.x, 0.0);
        let v = solve * DVec3::new(to_b.y, to_c.y, 0.0);
        Self { u, v, at_origin: uvs[0] - DVec2::new(u.dot(a), v.dot(a)) }
    }

    /// The texture coordinates of a point.
    pub fn at(&self, position: DVec3) -> DVec2 {
        self.at_origin + DVec2::new(self.u.dot(position), self.v.dot(position))
    }
}

/// Each corner with the next, round to the first.
pub(super) fn edges<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// The normal, times the area.
pub(super) fn area_vector(ring: &[DVec3]) -> DVec3 {
    edges(ring).map(|(from, to)| (from - ring[0]).cross(to - ring[0])).sum::<DVec3>() / 2.0
}

/// The least and the greatest of each coordinate.
pub(super) fn bounds(points: impl Iterator<Item = DVec3>) -> (DVec3, DVec3) {
    let boxes = points.map(|point| (point, point));
    boxes.reduce(|(low, high), (point, _)| (low.min(point), high.max(point))).unwrap_or_default()
}
