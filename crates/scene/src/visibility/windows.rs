use std::ops::Range;

use doom_engine::map::SegId;
use doom_engine::sorting::sort_by_key;
use glam::Vec2;

use super::columns::{Columns, Span};
use super::gaps::{Filling, outline_of};
use super::{Passed, Portal, Shown, Slit, Upright, Visibility};
use crate::camera::{Camera, PIXEL_ASPECT};
use crate::order::PaintOrder;
use crate::polygon::{Edge, Polygon, Rect};
use crate::skyline::Skyline;
use crate::surface::PlaneSide;

/// Differences of slope below this are rounding.
const EPSILON: f32 = 1e-5;
/// A surface that is thinner, or covers less, is left out. Its neighbours overlap most of its place.
const THINNEST_PIXELS: f32 = 0.5;
const FEWEST_PIXELS: f32 = 2.0;
/// A distance greater than that between any two places on a map.
const BEYOND_THE_MAP: f32 = 1e5;

/// What is left to paint in one column. Heights are slopes: height above the eye, over depth.
#[derive(Clone, Copy)]
struct Window {
    low: f32,
    high: f32,
    /// The slope that the sky has been painted down to.
    sky: f32,
    /// The farthest leaves that raised `low`, lowered `high`, and drew a see-through wall.
    low_by: PaintOrder,
    high_by: PaintOrder,
    masked_by: PaintOrder,
    /// The seg whose missing texture has left a gap above `low`, and one below `high`.
    gaps: [Option<SegId>; 2],
}

impl Window {
    fn is_open(&self) -> bool {
        self.high - self.low > EPSILON
    }

    fn overlap(&self, bottom: f32, top: f32) -> f32 {
        top.min(self.high) - bottom.max(self.low)
    }

    fn overlaps(&self, bottom: f32, top: f32) -> bool {
        self.overlap(bottom, top) > EPSILON
    }
}

/// Occlusion as the original does it: each column of the picture keeps a window that nearer walls narrow.
pub struct Windows {
    columns: Columns,
    windows: Vec<Window>,
    eye: Vec2,
    eye_height: f32,
    /// The slopes of the picture's top, and of one pixel.
    top: f32,
    pixel: f32,
    leaves_gaps: bool,
    /// Whether any window has had a gap.
    has_gaps: bool,
    open_gaps: Vec<(SegId, PlaneSide)>,
}

impl Windows {
    /// Fully open windows for a camera, which must be level.
    pub fn new(camera: &Camera) -> Self {
        let columns = Columns::new(camera);
        let high = camera.lens.reach().y / PIXEL_ASPECT;
        let nothing = PaintOrder::LAST;
        let open = Window {
            low: -high,
            high,
            sky: high,
            low_by: nothing,
            high_by: nothing,
            masked_by: nothing,
            gaps: [None; 2],
        };
        Self {
            windows: vec![open; columns.count],
            columns,
            eye: camera.ground(),
            eye_height: camera.position.z,
            top: high,
            pixel: 1.0 / camera.lens.focal / PIXEL_ASPECT,
            leaves_gaps: false,
            has_gaps: false,
            open_gaps: Vec::new(),
        }
    }

    /// Treats missing textures as the original does.
    pub fn with_gaps(self) -> Self {
        Self { leaves_gaps: true, ..self }
    }

    /// The heights above the eye between which a portal lets the view through. Where it has no wall to paint, the
    /// view narrows only to the plane in front of it, and not at all if that plane faces away.
    fn opening_of(&self, portal: &Portal) -> (f32, f32) {
        let Portal { opening, sector_heights, gaps, .. } = portal;
        let eye = self.eye_height;
        let (mut bottom, mut top) = (opening.start - eye, opening.end - eye);
        if self.leaves_gaps && bottom.is_finite() {
            if gaps[0].is_some() || opening.start == sector_heights.start {
                bottom =
                    if sector_heights.start < eye { sector_heights.start - eye } else { f32::NEG_INFINITY };
            }
            if gaps[1].is_some() || opening.end == sector_heights.end {
                top = if sector_heights.end > eye || portal.sky_above.is_some() {
                    sector_heights.end - eye
                } else {
                    f32::INFINITY
                };
            }
        }
        (bottom, top)
    }

    /// Whether `test` holds for a window and the nearness of `edge` in any column that the edge covers.
    fn any(&self, edge: Edge, test: impl Fn(&Window, f32) -> bool) -> bool {
        let span = self.columns.span(edge);
        span.is_some_and(|span| span.iter().any(|(column, nearness)| test(&self.windows[column], nearness)))
    }

    /// Whether a surface is worth a layer, given how much of each of its columns it shows in.
    fn is_noticeable(&self, shown: impl Iterator<Item = f32>) -> bool {
        let mut pixels = 0.0;
        shown.map(|slope| slope / self.pixel).filter(|&height| height >= THINNEST_PIXELS).any(|height| {
            pixels += height;
            pixels >= FEWEST_PIXELS
        })
    }

    fn reaches_into_sky(&self, span: &Span, rise: f32) -> bool {
        span.iter()
            .any(|(column, nearness)| (rise * nearness).min(self.top) > self.windows[column].sky + self.pixel)
    }

    /// The columns where a line across the picture, or either of two, turns or ends.
    fn corners(&self, columns: Range<usize>, slopes: fn(&Window) -> Vec2) -> impl Iterator<Item = usize> {
        let (first, last) = (columns.start, columns.end - 1);
        let at = move |column: usize| slopes(&self.windows[column]);
        let turns = move |column| !at(column - 1).midpoint(at(column + 1)).abs_diff_eq(at(column), EPSILON);
        columns.filter(move |&column| column == first || column == last || turns(column))
    }

    /// The corners of the sky's lower edge, with their slopes.
    fn edge_of_sky(&self, columns: Range<usize>) -> impl Iterator<Item = (usize, f32)> {
        self.corners(columns, |window| Vec2::splat(window.sky))
            .map(|column| (column, self.windows[column].sky))
    }

    /// Where a slope in one of an upright's columns meets it: the distance along it, and the height.
    fn on_upright(&self, upright: Upright, span: &Span, column: usize, slope: f32) -> Vec2 {
        let depth = 1.0 / span.nearness(column).max(1.0 / BEYOND_THE_MAP);
        let along = self.columns.position(column as f32, depth).distance(upright.edge.start);
        Vec2::new(along, self.eye_height + slope * depth)
    }

    fn wall_below_sky(&self, wall: Upright, span: &Span) -> Vec<Vec2> {
        let length = wall.edge.delta().length();
        let skyline = self.edge_of_sky(span.columns.clone());
        let mut corners: Vec<Vec2> =
            skyline.map(|(column, slope)| self.on_upright(wall, span, column, slope)).collect();
        let first = corners[0];
        let last = corners[corners.len() - 1];
        let below = wall.bottom - 1.0;
        let (left, right) = (-1.0, length + 1.0);
        corners.extend([
            last.with_x(right),
            Vec2::new(right, below),
            Vec2::new(left, below),
            first.with_x(left),
        ]);
        corners
    }

    fn ceiling_below_sky(&self, columns: Range<usize>, rise: f32) -> Vec<Vec2> {
        let far = [columns.end as f32, columns.start as f32 - 1.0].map(|column| (column, BEYOND_THE_MAP));
        let near = self
            .edge_of_sky(columns)
            .map(|(column, slope)| (column as f32, rise / slope.max(rise / BEYOND_THE_MAP)));
        near.chain(far).map(|(column, depth)| self.columns.position(column, depth)).collect()
    }
}

impl Visibility for Windows {
    fn may_see_into(&self, bounds: Rect) -> bool {
        let [a, b, c, d] = bounds.corners();
        let near_sides = [(b, a), (c, b), (d, c), (a, d)].map(|(start, end)| Edge { start, end });
        bounds.distance_to(self.eye) < 1.0
            || near_sides.iter().any(|&side| self.any(side, |window, _| window.is_open()))
    }

    fn wall(&self, wall: Upright) -> Option<Shown> {
        let span = self.columns.span(wall.edge)?;
        let (bottom, top) = (wall.bottom - self.eye_height, wall.top - self.eye_height);
        let shown = span
            .iter()
            .map(|(column, nearness)| self.windows[column].overlap(bottom * nearness, top * nearness));
        if !self.is_noticeable(shown) {
            return None;
        }
        Some(if self.reaches_into_sky(&span, top) {
            Shown::Within(self.wall_below_sky(wall, &span))
        } else {
            Shown::Whole
        })
    }

    fn plane(&self, polygon: &Polygon, height: f32) -> Option<Shown> {
        let rise = height - self.eye_height;
        let far_spans = polygon.edges().filter_map(|edge| self.columns.span(edge));
        let shown = far_spans.flat_map(|span| span.iter()).map(|(column, nearness)| {
            if rise > 0.0 {
                self.windows[column].overlap(rise * nearness, f32::MAX)
            } else {
                self.windows[column].overlap(f32::MIN, rise * nearness)
            }
        });
        if !self.is_noticeable(shown) {
            return None;
        }
        let near_spans = polygon.edges().filter_map(|edge| self.columns.span(edge.reversed()));
        if rise < 0.0 || !near_spans.clone().any(|span| self.reaches_into_sky(&span, rise)) {
            return Some(Shown::Whole);
        }
        let columns =
            near_spans.map(|span| span.columns).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
        Some(Shown::Within(self.ceiling_below_sky(columns, rise)))
    }

    fn sees_past(&self, polygon: &Polygon, height: f32, above: bool) -> bool {
        let rise = height - self.eye_height;
        // The edges that face the eye are the far ones, where a plane ends in the picture.
        polygon.edges().any(|edge| {
            self.any(edge, |window, nearness| {
                if above {
                    window.overlaps(rise * nearness, f32::MAX)
                } else {
                    window.overlaps(f32::MIN, rise * nearness)
                }
            })
        })
    }

    /// The original draws sprites over the floors and ceilings around them, which their feet and heads
    /// often reach into. So a sprite may be drawn as late as the farthest leaf that really hides some of it.
    fn sprite(&self, sprite: Upright, sector_heights: Range<f32>, _leaf: PaintOrder) -> Option<PaintOrder> {
        let span = self.columns.span(sprite.edge)?;
        let slope = |height: f32| (height - self.eye_height) * span.nearness(span.columns.start);
        let (bottom, top) = (slope(sprite.bottom), slope(sprite.top));
        let feet = bottom.max(slope(sector_heights.start));
        let head = top.min(slope(sector_heights.end));
        let windows = &self.windows[span.columns.clone()];
        windows.iter().find(|window| window.overlaps(bottom, top))?;

        let hidden_by = |window: &Window| {
            let below = if window.low > feet + EPSILON { window.low_by } else { PaintOrder::LAST };
            let above = if window.high < head - EPSILON { window.high_by } else { PaintOrder::LAST };
            below.min(above).min(window.masked_by)
        };
        windows.iter().map(hidden_by).min().map(PaintOrder::just_before)
    }

    fn slits(&self, upright: Upright) -> Vec<Slit> {
        let Some(span) = self.columns.span(upright.edge) else { return Vec::new() };
        let bounds =
            |window: &Window| if window.is_open() { Vec2::new(window.low, window.high) } else { Vec2::ZERO };
        let slit = |column| {
            let [low, high] = bounds(&self.windows[column])
                .to_array()
                .map(|slope| self.on_upright(upright, &span, column, slope));
            Slit { along: low.x, bottom: low.y, top: high.y }
        };
        self.corners(span.columns.clone(), bounds).map(slit).collect()
    }

    fn skyline(&self) -> Skyline {
        // A window that is still open looks out of the map.
        let lowest = self.windows.iter().map(|window| if window.is_open() { window.low } else { window.sky });
        let depths = lowest.map(|slope| (self.top - slope) / (2.0 * self.top));
        Skyline::new(depths.enumerate().map(|(column, depth)| (self.columns.tangent(column as f32), depth)))
    }

    fn pass(&mut self, portal: &Portal) -> Passed {
        let mut passed = Passed::default();
        let Some(span) = self.columns.span(portal.edge).filter(|span| !span.is_sliver) else { return passed };
        let (bottom, top) = self.opening_of(portal);
        let floor = portal.sector_heights.start - self.eye_height;
        let ceiling = portal.sector_heights.end - self.eye_height;
        let sky = portal.sky_above.map_or(f32::INFINITY, |height| height - self.eye_height);
        let gaps = if self.leaves_gaps { portal.gaps } else { [None; 2] };
        for (column, nearness) in span.iter() {
            let window = &mut self.windows[column];
            if !window.is_open() {
                continue;
            }
            let before = *window;
            if sky * nearness < window.high {
                window.sky = (sky * nearness).max(window.low);
                passed.shows_sky = true;
            }
            if bottom * nearness > window.low {
                window.low = bottom * nearness;
                window.low_by = portal.order;
                window.gaps[0] = None;
            }
            if top * nearness < window.high {
                window.high = top * nearness;
                window.high_by = portal.order;
                window.gaps[1] = None;
            }
            if portal.has_see_through_wall {
                window.masked_by = portal.order;
            }
            passed.hides |=
                window.low != before.low || window.high != before.high || portal.has_see_through_wall;
            if self.has_gaps {
                // A gap stays open if a wall ends it while the plane at that wall's foot faces away.
                let is_hole = [
                    floor >= 0.0 && floor * nearness > before.low + self.pixel,
                    ceiling <= 0.0 && sky.is_infinite() && ceiling * nearness < before.high - self.pixel,
                ];
                for side in [PlaneSide::Floor, PlaneSide::Ceiling] {
                    if let (Some(seg), None) = (before.gaps[side as usize], window.gaps[side as usize])
                        && is_hole[side as usize]
                        && !self.open_gaps.contains(&(seg, side))
                    {
                        self.open_gaps.push((seg, side));
                    }
                }
            }
            window.gaps = [window.gaps[0].or(gaps[0]), window.gaps[1].or(gaps[1])];
        }
        self.has_gaps |= gaps != [None; 2];
        passed
    }

    fn leaves_gaps(&self) -> bool {
        self.leaves_gaps
    }

    fn fill_gaps(&mut self, polygon: &Polygon, height: f32) -> Vec<Polygon> {
        if !self.has_gaps {
            return Vec::new();
        }
        let rise = height - self.eye_height;
        let mut fillings = Vec::new();
        let side = usize::from(rise > 0.0);
        let near_spans = polygon.edges().filter_map(|edge| self.columns.span(edge.reversed()));
        for (column, nearness) in near_spans.filter(|span| !span.is_sliver).flat_map(|span| span.iter()) {
            let window = &mut self.windows[column];
            let painted = [window.low, window.high][side];
            if window.is_open() && window.gaps[side].is_some() && painted / rise > nearness {
                window.gaps[side] = None;
                fillings.push(Filling { column, nearness: Vec2::new(painted / rise, nearness) });
            }
        }
        sort_by_key(&mut fillings, |filling| filling.column as u32);
        outline_of(&fillings, &self.columns)
    }

    fn open_gaps(&self) -> &[(SegId, PlaneSide)] {
        &self.open_gaps
    }
}
