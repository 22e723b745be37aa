use std::ops::Range;

use glam::Vec2;

use crate::camera::Camera;
use crate::polygon::Edge;

/// The most columns. More would cost time and find nothing that the eye misses.
const MAX_COLUMNS: f32 = 1280.0;
const NEAR_PLANE: f32 = 1.0 / 64.0;

/// The picture of a level camera, as vertical slices of the world.
pub struct Columns {
    pub count: usize,
    eye: Vec2,
    heading: Vec2,
    /// Columns for each unit of tangent.
    density: f32,
}

/// The columns that an edge covers.
#[derive(Clone)]
pub struct Span {
    pub columns: Range<usize>,
    /// Whether it lies between two columns' centres, and was given the nearer.
    pub is_sliver: bool,
    nearness_at_zero: f32,
    nearness_step: f32,
}

impl Span {
    /// One over the edge's depth in a column. It is linear across the picture, which depth is not.
    pub fn nearness(&self, column: usize) -> f32 {
        self.nearness_at_zero + self.nearness_step * column as f32
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> + use<> {
        let span = self.clone();
        self.columns.clone().map(move |column| (column, span.nearness(column)))
    }
}

impl Columns {
    pub fn new(camera: &Camera) -> Self {
        let count = camera.lens.size.x.clamp(1.0, MAX_COLUMNS).ceil();
        let density = count / 2.0 / camera.lens.reach().x.max(f32::EPSILON);
        Self { count: count as usize, eye: camera.ground(), heading: Vec2::from_angle(camera.angle), density }
    }

    /// The columns that an edge covers, or `None` when it faces away or lies outside the picture.
    pub fn span(&self, edge: Edge) -> Option<Span> {
        let (start, end) = (self.to_view(edge.start), self.to_view(edge.end));
        let clearance = end.perp_dot(start);
        if clearance <= 0.0 || start.y.max(end.y) < NEAR_PLANE {
            return None;
        }
        let in_front = |point: Vec2, other: Vec2| {
            if point.y < NEAR_PLANE {
                point.lerp(other, (NEAR_PLANE - point.y) / (other.y - point.y)).with_y(NEAR_PLANE)
            } else {
                point
            }
        };
        let column = |point: Vec2| point.x / point.y * self.density + self.count as f32 / 2.0;
        let (left, right) = (column(in_front(start, end)), column(in_front(end, start)));
        if right <= 0.0 || left >= self.count as f32 {
            return None;
        }

        let first = (left + 0.5) as usize;
        let past = ((right + 0.5) as usize).min(self.count);
        if first >= past {
            // Extending the edge to a column's centre could give any depth.
            let column = (left.midpoint(right) as usize).min(self.count - 1);
            let nearness_at_zero = 1.0 / start.y.midpoint(end.y).max(NEAR_PLANE);
            return Some(Span {
                columns: column..column + 1,
                is_sliver: true,
                nearness_at_zero,
                nearness_step: 0.0,
            });
        }
        let delta = end - start;
        Some(Span {
            columns: first..past,
            is_sliver: false,
            nearness_at_zero: (delta.x - delta.y * self.tangent(0.0)) / clearance,
            nearness_step: -delta.y / self.density / clearance,
        })
    }

    /// The map position that lies at `depth` in a column.
    pub fn position(&self, column: f32, depth: f32) -> Vec2 {
        self.eye + (self.heading - self.heading.perp() * self.tangent(column)) * depth
    }

    pub fn tangent(&self, column: f32) -> f32 {
        (column + 0.5 - self.count as f32 / 2.0) / self.density
    }

    /// How far to the right, and how far ahead.
    fn to_view(&self, point: Vec2) -> Vec2 {
        let offset = point - self.eye;
        Vec2::new(offset.perp_dot(self.heading), offset.dot(self.heading))
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::camera::Lens;

    fn facing_east() -> Columns {
        Columns::new(&Camera { lens: Lens { size: vec2(320.0, 240.0), focal: 160.0 }, ..Camera::default() })
    }

    #[test]
    fn a_wall_ahead_covers_its_share_at_its_depth() {
        let wall = Edge { start: vec2(100.0, 50.0), end: vec2(100.0, -25.0) };
        let span = facing_east().span(wall).unwrap();
        assert_eq!(span.columns, 80..200);
        assert!((span.nearness(123) - 0.01).abs() < 1e-6);
        assert!(facing_east().span(wall.reversed()).is_none());
    }

    #[test]
    fn a_wall_that_passes_the_camera_reaches_the_edge_of_the_picture() {
        let columns = facing_east();
        let span = columns.span(Edge { start: vec2(-50.0, 20.0), end: vec2(80.0, 20.0) }).unwrap();
        assert_eq!(span.columns, 0..120);
        assert!((columns.position(60.0, 1.0 / span.nearness(60)).y - 20.0).abs() < 1e-3);
    }
}
