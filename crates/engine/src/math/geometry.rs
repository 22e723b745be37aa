//! Points, boxes, and the sides of lines.

use std::ops::{Add, AddAssign, Mul, Sub};

use super::{Angle, Fixed};

/// A place on the map, or the step from one to another. North is positive `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: Fixed,
    pub y: Fixed,
}

impl Point {
    pub const ZERO: Self = Self::from_ints(0, 0);

    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    pub const fn from_ints(x: i32, y: i32) -> Self {
        Self::new(Fixed::from_int(x), Fixed::from_int(y))
    }

    pub fn map(self, change: impl Fn(Fixed) -> Fixed) -> Self {
        Self::new(change(self.x), change(self.y))
    }

    /// An estimate of the length: the longer axis plus half the shorter, which is up to 12% too much.
    #[doc(alias = "P_AproxDistance")]
    pub fn rough_length(self) -> Fixed {
        let (x, y) = (self.x.abs(), self.y.abs());
        x + y - (x.min(y) >> 1)
    }

    pub fn rough_distance(self, other: Self) -> Fixed {
        (other - self).rough_length()
    }

    /// Whether the distance is below `reach` along both axes.
    pub fn is_within(self, reach: Fixed, other: Self) -> bool {
        (self.x - other.x).abs() < reach && (self.y - other.y).abs() < reach
    }

    pub fn angle_to(self, other: Self) -> Angle {
        Angle::of(other - self)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<Fixed> for Point {
    type Output = Self;
    fn mul(self, factor: Fixed) -> Self {
        self.map(|axis| axis * factor)
    }
}

/// A rectangle along the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub left: Fixed,
    pub right: Fixed,
    pub bottom: Fixed,
    pub top: Fixed,
}

impl Bounds {
    pub fn between(a: Point, b: Point) -> Self {
        Self { left: a.x.min(b.x), right: a.x.max(b.x), bottom: a.y.min(b.y), top: a.y.max(b.y) }
    }

    pub fn around(center: Point, radius: Fixed) -> Self {
        Self::between(center, center).widened(radius)
    }

    pub fn widened(self, margin: Fixed) -> Self {
        let Self { left, right, bottom, top } = self;
        Self { left: left - margin, right: right + margin, bottom: bottom - margin, top: top + margin }
    }

    /// Whether two boxes overlap. Touching is not enough.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.right > other.left
            && self.left < other.right
            && self.top > other.bottom
            && self.bottom < other.top
    }

    /// Whether two boxes overlap or touch.
    pub fn meets(&self, other: &Self) -> bool {
        self.right >= other.left
            && self.left <= other.right
            && self.top >= other.bottom
            && self.bottom <= other.top
    }
}

/// The two sides of a line. The front is on the right, looking from its start to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facing {
    Front,
    Back,
}

impl Facing {
    pub fn back_if(is_behind: bool) -> Self {
        if is_behind { Self::Back } else { Self::Front }
    }

    pub fn opposite(self) -> Self {
        Self::back_if(self == Self::Front)
    }
}

/// A directed line. Its three side tests each drop different low bits, and demos depend on which.
#[doc(alias = "divline_t")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ray {
    pub origin: Point,
    pub delta: Point,
}

impl Ray {
    pub fn between(origin: Point, end: Point) -> Self {
        Self { origin, delta: end - origin }
    }

    /// The point that lies this fraction of the way along.
    pub fn at(&self, fraction: Fixed) -> Point {
        self.origin + self.delta * fraction
    }

    /// The side test for a wall.
    #[doc(alias = "P_PointOnLineSide")]
    pub fn wall_side(&self, point: Point) -> Facing {
        self.side_of_axis(point).unwrap_or_else(|| self.side_by_whole_units(point))
    }

    /// The side test for a partition of the BSP.
    #[doc(alias = "R_PointOnSide")]
    pub fn partition_side(&self, point: Point) -> Facing {
        self.side_of_axis(point)
            .or_else(|| self.side_by_signs(point))
            .unwrap_or_else(|| self.side_by_whole_units(point))
    }

    /// The side test for the path of a shot or a move.
    #[doc(alias = "P_PointOnDivlineSide")]
    pub fn path_side(&self, point: Point) -> Facing {
        self.side_of_axis(point).or_else(|| self.side_by_signs(point)).unwrap_or_else(|| {
            let offset = point - self.origin;
            Facing::back_if((offset.y >> 8) * (self.delta.x >> 8) >= (self.delta.y >> 8) * (offset.x >> 8))
        })
    }

    /// The fraction of this ray at which `other` crosses it; zero when they are parallel.
    #[doc(alias = "P_InterceptVector")]
    pub fn crossing(&self, other: &Self) -> Fixed {
        let denominator = (other.delta.y >> 8) * self.delta.x - (other.delta.x >> 8) * self.delta.y;
        if denominator.is_zero() {
            return Fixed::ZERO;
        }
        let across = ((other.origin.x - self.origin.x) >> 8) * other.delta.y;
        let along = ((self.origin.y - other.origin.y) >> 8) * other.delta.x;
        (across + along) / denominator
    }

    /// The same in 64 bits, as MBF21 finds it.
    pub fn exact_crossing(&self, other: &Self) -> Fixed {
        let wide = |point: Point| (i64::from(point.x.0), i64::from(point.y.0));
        let cross = |(ax, ay): (i64, i64), (bx, by): (i64, i64)| (ax * by).wrapping_sub(ay * bx);
        let denominator = cross(wide(self.delta), wide(other.delta)) >> 16;
        let numerator = cross(wide(other.origin - self.origin), wide(other.delta));
        Fixed(numerator.checked_div(denominator).unwrap_or(0) as i32)
    }

    /// The side of a point, if the ray runs along an axis.
    pub fn side_of_axis(&self, point: Point) -> Option<Facing> {
        let Point { x: Fixed(dx), y: Fixed(dy) } = self.delta;
        match (dx, dy) {
            (0, _) => Some(Facing::back_if(if point.x <= self.origin.x { dy > 0 } else { dy < 0 })),
            (_, 0) => Some(Facing::back_if(if point.y <= self.origin.y { dx < 0 } else { dx > 0 })),
            _ => None,
        }
    }

    /// The side of a point, if the two halves of the cross product differ in sign.
    fn side_by_signs(&self, point: Point) -> Option<Facing> {
        let offset = point - self.origin;
        let (left, right) = (self.delta.y.0 ^ offset.x.0, self.delta.x.0 ^ offset.y.0);
        ((left ^ right) < 0).then_some(Facing::back_if(left < 0))
    }

    fn side_by_whole_units(&self, point: Point) -> Facing {
        let offset = point - self.origin;
        Facing::back_if(offset.y * (self.delta.x >> 16) >= (self.delta.y >> 16) * offset.x)
    }
}
