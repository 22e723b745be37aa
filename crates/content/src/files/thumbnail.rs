//! The small drawing of a map that the library shows.

use std::collections::HashSet;
use std::fmt::Write;

use doom_engine::map::{Line, Map};
use doom_engine::math::Point;
use glam::Vec2;

/// A map from above, as the data of two SVG paths.
#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    /// The one-sided lines.
    pub walls: String,
    /// The lines where the floor's height changes.
    pub steps: String,
}

impl Thumbnail {
    /// The width and height of the drawing. The paths' coordinates run from 0 to this.
    pub const SIDE: u8 = 200;

    /// Draws a map, centred and scaled to fit.
    pub fn of(map: &Map) -> Self {
        let corners = || map.lines.iter().flat_map(|line| [line.start.units(), line.end.units()]);
        let low = corners().fold(Vec2::MAX, Vec2::min);
        let high = corners().fold(Vec2::MIN, Vec2::max);
        let side = f32::from(Self::SIDE);
        let scale = side / (high - low).max_element().max(1.0) * Vec2::new(1.0, -1.0);
        let project = |point: Point| {
            ((point.units() - (low + high) / 2.0) * scale + side / 2.0).round().to_array().map(|at| at as u8)
        };
        let path = |is_drawn: &dyn Fn(&Line) -> bool| {
            let mut data = String::new();
            let mut last_point = None;
            let mut drawn = HashSet::new();
            for line in map.lines.iter().filter(|line| is_drawn(line)) {
                let (from, to) = (project(line.start), project(line.end));
                if from != to && drawn.insert((from.min(to), from.max(to))) {
                    if last_point != Some(from) {
                        _ = write!(data, "M{} {}", from[0], from[1]);
                    }
                    _ = write!(data, " {} {}", to[0], to[1]);
                    last_point = Some(to);
                }
            }
            data
        };
        let floor = |sector| map.sectors[sector].floor;
        Self {
            walls: path(&|line| line.back.is_none()),
            steps: path(&|line| line.back_sector.is_some_and(|back| floor(back) != floor(line.front_sector))),
        }
    }
}
