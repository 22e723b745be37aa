//! A host's own content in the level.

use doom_engine::map::{Map, MapName};
use doom_engine::math::{Point, Ray};
use glam::Vec2;

use super::strips::{Placed, Standing};
use crate::interpolation::InterpolatedWorld;
use crate::order::PaintOrder;
use crate::polygon::Edge;
use crate::viewpoint::Viewpoint;
use crate::visibility::{Shown, Upright};

/// The distance from a wall, which is enough to be in the room in front of it.
const OFF_THE_WALL: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// Standing here, turned to the camera.
    Free(Vec2),
    /// Centred `along` one side of a line, or on its middle.
    Wall { line: usize, on_back: bool, along: Option<f32> },
}

/// Where a host wants its content.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InsertRequest {
    pub anchor: Anchor,
    /// The only map that it is on, or `None` for every map.
    pub map: Option<MapName>,
    pub size: Vec2,
    /// The distance from the floor to its lower edge.
    pub elevation: f32,
}

/// An insert's place in one picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Insert {
    pub place: Upright,
    pub order: PaintOrder,
    /// How much of it shows. Corners are in map units from its top left.
    pub shown: Shown,
}

impl InsertRequest {
    /// How far along a shot or a reach it is met, in map units. Heights do not count, as the player cannot aim at one.
    pub fn distance_along(&self, way: Ray, map: &Map) -> Option<f32> {
        let way = Edge::from(way);
        let ahead = way.delta().try_normalize()?;
        let edge = self.edge(map, way.start, -ahead.perp())?;
        let crossing = |first: Edge, second: Edge| {
            let (from, to) = (second.side_of(first.start), second.side_of(first.end));
            Some(from / (from - to)).filter(|fraction| (0.0..=1.0).contains(fraction))
        };
        crossing(edge, way)?;
        Some(crossing(way, edge)? * way.delta().length())
    }

    /// Its lower edge from left to right, for someone at `eye` whose right hand is towards `right`. There is none when
    /// this map has no such place or it faces away.
    fn edge(&self, map: &Map, eye: Vec2, right: Vec2) -> Option<Edge> {
        let (center, right) = match self.anchor {
            _ if self.map.is_some_and(|name| name != map.name) => return None,
            Anchor::Free(position) => (position, right),
            Anchor::Wall { line, on_back, along } => {
                let line = Edge::from(map.lines.get(line)?.ray());
                let side = if on_back { line.reversed() } else { line }.shifted(OFF_THE_WALL);
                if !side.faces(eye) {
                    return None;
                }
                let right = side.delta().try_normalize()?;
                (along.map_or(side.at(0.5), |along| side.start + right * along), right)
            }
        };
        Some(Edge { start: center - right * self.size.x / 2.0, end: center + right * self.size.x / 2.0 })
    }

    /// Its upright, or `None` when this map has no such place or it faces away.
    pub(crate) fn standing<T>(
        &self,
        what: T,
        world: &InterpolatedWorld,
        viewpoint: &Viewpoint,
    ) -> Option<Standing<T>> {
        let map = world.map();
        let camera = &viewpoint.camera;
        let edge = self.edge(map, camera.ground(), camera.axes()[0].truncate())?;
        let center = edge.at(0.5);
        let bottom = world.sector(map.sector_at(Point::from_units(center))).floor + self.elevation;
        let place = Upright { edge, bottom, top: bottom + self.size.y };
        let depth = match self.anchor {
            Anchor::Free(_) => camera.to_view()(center.extend(bottom)).z,
            // Whatever overlaps a wall stands in front of it.
            Anchor::Wall { .. } => f32::INFINITY,
        };
        Some(Standing {
            what,
            place,
            sector_heights: place.bottom..place.top,
            depth,
            stays_whole: true,
            origin: None,
        })
    }
}

impl Insert {
    /// An insert at its place.
    ///
    /// Live content cannot be cut into strips. It is drawn as late as any of them, and clipped to what can
    /// be seen, which also keeps clicks from reaching it through walls.
    pub(crate) fn of<T>(placed: &Placed<T>) -> Self {
        let Placed { place, runs, slits, .. } = placed;
        let width = place.edge.delta().length().round() as u16;
        let is_whole = runs.iter().map(|(columns, _)| columns.len()).sum::<usize>() == usize::from(width)
            && slits.iter().all(|slit| slit.bottom <= place.bottom && slit.top >= place.top);
        let upper = slits.iter().map(|slit| Vec2::new(slit.along, slit.top));
        let lower = slits.iter().rev().map(|slit| Vec2::new(slit.along, slit.bottom));
        let shown = if is_whole { Shown::Whole } else { Shown::Within(upper.chain(lower).collect()) };
        Self {
            place: *place,
            order: runs.iter().map(|&(_, order)| order).max().unwrap_or_default(),
            shown: shown.map(|corner| corner.with_y(place.top - corner.y)),
        }
    }
}
