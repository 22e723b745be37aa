//! Plane geometry in map units. Polygons are convex and run clockwise, as a sector's lines do.

use doom_engine::map::{Map, SectorId};
use doom_engine::math::Ray;
use glam::Vec2;

/// A directed line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub start: Vec2,
    pub end: Vec2,
}

impl Edge {
    pub fn reversed(self) -> Self {
        Self { start: self.end, end: self.start }
    }

    pub fn delta(self) -> Vec2 {
        self.end - self.start
    }

    pub fn at(self, fraction: f32) -> Vec2 {
        self.start + self.delta() * fraction
    }

    /// A number that is positive in front, which is to the right, and proportional to the distance.
    pub fn side_of(self, point: Vec2) -> f32 {
        (point - self.start).perp_dot(self.delta())
    }

    pub fn faces(self, point: Vec2) -> bool {
        self.side_of(point) > 0.0
    }

    /// The distance to the nearest point between its ends.
    pub fn distance_to(self, point: Vec2) -> f32 {
        let along = (point - self.start).dot(self.delta()) / self.delta().length_squared().max(f32::EPSILON);
        self.at(along.clamp(0.0, 1.0)).distance(point)
    }

    /// The edge, moved towards its front.
    pub fn shifted(self, distance: f32) -> Self {
        let shift = -self.delta().normalize_or_zero().perp() * distance;
        Self { start: self.start + shift, end: self.end + shift }
    }
}

impl From<Ray> for Edge {
    fn from(ray: Ray) -> Self {
        Self { start: ray.origin.units(), end: ray.origin.units() + ray.delta.units() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    /// The box around a sector. The sector's own `bounds` are the original's, which can come out short.
    pub fn of_sector(map: &Map, sector: SectorId) -> Self {
        let lines = map.sectors[sector].lines.iter().map(|&line| &map.lines[line]);
        Self::around(lines.flat_map(|line| [line.start.units(), line.end.units()]))
    }

    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let empty = Self { min: Vec2::MAX, max: Vec2::MIN };
        points.into_iter().fold(empty, |rect, point| rect.union(Self { min: point, max: point }))
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn rounded_out(self) -> Self {
        Self { min: self.min.floor(), max: self.max.ceil() }
    }

    pub fn longer_side(self) -> f32 {
        (self.max - self.min).max_element()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn center(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn distance_to(self, point: Vec2) -> f32 {
        point.max(self.min).min(self.max).distance(point)
    }

    /// Its corners, clockwise.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, Vec2::new(self.min.x, self.max.y), self.max, Vec2::new(self.max.x, self.min.y)]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polygon(pub Vec<Vec2>);

impl From<Rect> for Polygon {
    fn from(rect: Rect) -> Self {
        Self(rect.corners().into())
    }
}

impl Polygon {
    pub fn edges(&self) -> impl Iterator<Item = Edge> + Clone {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&start, &end)| Edge { start, end })
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.0.iter().copied())
    }

    pub fn area(&self) -> f32 {
        self.edges().map(|edge| edge.side_of(self.0[0])).sum::<f32>() / 2.0
    }

    /// The distance to its outline, or zero inside.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        let outer = self.edges().filter(|edge| edge.side_of(point) < 0.0);
        outer.map(|edge| edge.distance_to(point)).reduce(f32::min).unwrap_or(0.0)
    }

    /// Whether any part of `line`, between its ends, lies inside.
    pub fn is_crossed_by(&self, line: Edge) -> bool {
        let (mut from, mut to) = (0.0_f32, 1.0_f32);
        for edge in self.edges() {
            let (start, end) = (edge.side_of(line.start), edge.side_of(line.end));
            match (start > 0.0, end > 0.0) {
                (false, false) => return false,
                (false, true) => from = from.max(start / (start - end)),
                (true, false) => to = to.min(start / (start - end)),
                (true, true) => {}
            }
        }
        from < to
    }

    /// The part in front of a line.
    pub fn clipped(&self, line: Edge) -> Self {
        /// Nearer than this to the line is on it, so that rounding makes no slivers.
        const TOLERANCE: f32 = 1.0 / 64.0;
        let length = line.delta().length().max(f32::EPSILON);
        let distance = |point| Some(line.side_of(point) / length).filter(|d: &f32| d.abs() > TOLERANCE);
        let mut kept = Vec::with_capacity(self.0.len() + 1);
        for edge in self.edges() {
            let (from, to) = (distance(edge.start).unwrap_or(0.0), distance(edge.end).unwrap_or(0.0));
            if from >= 0.0 {
                kept.push(edge.start);
            }
            if from * to < 0.0 {
                kept.push(edge.at(from / (from - to)));
            }
        }
        Self(kept)
    }

    /// The polygon with every edge moved outwards, and sharp corners cut off.
    pub fn grown(&self, margin: f32) -> Self {
        // The direction of a very short edge is mostly rounding.
        let edges = self.edges().filter(|edge| edge.delta().length() > 0.25);
        edges.fold(self.bounds().grown(margin).into(), |rest: Self, edge| rest.clipped(edge.shifted(-margin)))
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn square() -> Polygon {
        Rect { min: Vec2::ZERO, max: Vec2::splat(10.0) }.into()
    }

    #[test]
    fn clipping_keeps_the_right_hand_side() {
        let northwards = Edge { start: vec2(4.0, 0.0), end: vec2(4.0, 1.0) };
        assert_eq!(
            square().clipped(northwards).bounds(),
            Rect { min: vec2(4.0, 0.0), max: vec2(10.0, 10.0) }
        );
        assert_eq!(square().clipped(northwards.reversed()).area(), 40.0);
    }

    #[test]
    fn growing_a_sliver_makes_no_spike() {
        let sliver = Polygon(vec![vec2(0.0, 0.0), vec2(0.0, 1.0), vec2(500.0, 0.0)]);
        assert_eq!(sliver.grown(1.0).bounds().max.x, 501.0);
    }

    #[test]
    fn distance_is_zero_inside() {
        assert_eq!(square().distance_to(vec2(5.0, 5.0)), 0.0);
        assert_eq!(square().distance_to(vec2(13.0, 14.0)), 5.0);
    }
}
