//! What can be seen. The scene walks the BSP from front to back and asks about each thing that it meets.

mod columns;
mod frustum;
mod gaps;
mod windows;

use std::ops::Range;

use glam::Vec2;

pub use columns::Columns;
pub use frustum::{Everything, Frustum};
pub use windows::Windows;

use super::interpolation::InterpolatedSector;
use super::order::PaintOrder;
use super::polygon::{Edge, Polygon, Rect};
use super::skyline::Skyline;
use super::surface::PlaneSide;
use doom_engine::map::SegId;
use doom_engine::sim::SKY_FLAT;

/// A vertical rectangle, seen from the front of its edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upright {
    pub edge: Edge,
    pub bottom: f32,
    pub top: f32,
}

/// The heights of an [`Upright`] that can be seen at one distance along it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slit {
    pub along: f32,
    pub bottom: f32,
    pub top: f32,
}

/// What a seg does to the view of everything behind it.
pub struct Portal {
    pub edge: Edge,
    /// The heights that can be seen through. Empty for a solid wall.
    pub opening: Range<f32>,
    /// The height from which the original paints sky upwards, over whatever stands behind.
    pub sky_above: Option<f32>,
    pub has_see_through_wall: bool,
    pub order: PaintOrder,
    /// The floor and the ceiling in front of it.
    pub sector_heights: Range<f32>,
    /// Its seg, if that lacks the texture below the opening, and above.
    pub gaps: [Option<SegId>; 2],
}

impl Portal {
    /// A wall that ends the view in a sector.
    pub(super) fn solid(edge: Edge, sector: &InterpolatedSector, order: PaintOrder) -> Self {
        Self {
            edge,
            opening: f32::INFINITY..f32::NEG_INFINITY,
            sky_above: (sector.ceiling_flat == SKY_FLAT).then_some(sector.ceiling),
            has_see_through_wall: false,
            order,
            sector_heights: sector.floor..sector.ceiling,
            gaps: [None; 2],
        }
    }
}

/// What a portal has done to the picture.
#[derive(Clone, Copy, Default)]
pub struct Passed {
    /// Whether it hides or masks something of what is behind it.
    pub hides: bool,
    /// Whether the sky shows above it.
    pub shows_sky: bool,
}

/// How much of a surface is drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shown {
    #[default]
    Whole,
    /// The rest would stick out into the sky. For a wall, the corners are distances along it and
    /// heights; for a ceiling, they are map positions.
    Within(Vec<Vec2>),
}

impl Shown {
    /// The outline with its corners in other coordinates, and in whole units so that they seldom change.
    pub fn map(self, convert: impl Fn(Vec2) -> Vec2) -> Self {
        let Self::Within(corners) = self else { return self };
        let mut corners: Vec<Vec2> = corners.into_iter().map(|corner| convert(corner).round()).collect();
        corners.dedup();
        Self::Within(corners)
    }

    /// The outline without what lies beyond its surface.
    ///
    /// A browser makes a mask as large as the whole outline, and one that reaches the horizon takes it seconds.
    pub fn cropped_to(self, surface: Rect) -> Self {
        let Self::Within(corners) = self else { return self };
        let frame = Polygon::from(surface.grown(2.0));
        let Polygon(corners) = frame.edges().fold(Polygon(corners), |rest, edge| rest.clipped(edge));
        // An outline without corners would not clip at all.
        Self::Within(if corners.is_empty() { vec![surface.min] } else { corners })
    }
}

pub trait Visibility {
    fn may_see_into(&self, bounds: Rect) -> bool;

    fn wall(&self, wall: Upright) -> Option<Shown>;

    /// How much shows of a floor or a ceiling that faces the camera.
    fn plane(&self, polygon: &Polygon, height: f32) -> Option<Shown>;

    /// Whether any of the picture is left above a leaf's ceiling or, if not `above`, below its floor.
    fn sees_past(&self, _polygon: &Polygon, _height: f32, _above: bool) -> bool {
        false
    }

    /// The latest that a sprite may be drawn, given the `sector_heights` between its own floor and ceiling and the
    /// first place of its `leaf`.
    fn sprite(&self, sprite: Upright, _sector_heights: Range<f32>, leaf: PaintOrder) -> Option<PaintOrder> {
        self.wall(sprite).map(|_| leaf.last_sprite())
    }

    /// The outline of what can be seen of a visible upright, from left to right.
    fn slits(&self, upright: Upright) -> Vec<Slit> {
        let Upright { edge, bottom, top } = upright;
        [0.0, edge.delta().length()].map(|along| Slit { along, bottom, top }).into()
    }

    fn pass(&mut self, portal: &Portal) -> Passed {
        Passed {
            hides: portal.opening != portal.sector_heights || portal.has_see_through_wall,
            shows_sky: false,
        }
    }

    /// Whether a missing texture leaves a gap for the planes behind it to fill. Otherwise a flat stands in for it.
    fn leaves_gaps(&self) -> bool {
        false
    }

    /// Has a visible plane run over the gaps in front of it. Returns where, as convex parts of that plane.
    fn fill_gaps(&mut self, _polygon: &Polygon, _height: f32) -> Vec<Polygon> {
        Vec::new()
    }

    /// The gaps that nothing has filled, once the walk is over.
    fn open_gaps(&self) -> &[(SegId, PlaneSide)] {
        &[]
    }

    /// Where the sky shows over the level, once the walk is over.
    fn skyline(&self) -> Skyline {
        Skyline::default()
    }
}
