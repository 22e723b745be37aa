use std::collections::HashSet;
use std::fmt::Write;

use doom_engine::map::{Line, Map};
use doom_engine::math::Point;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A map from above, as the data of two SVG paths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thumbnail {
    pub walls: String,
    /// Where the floor's height changes.
    pub steps: String,
}

impl Thumbnail {
    /// The paths' coordinates run from 0 to this.
    pub const SIDE: u8 = 200;

    pub fn of(map: &Map) -> Self {
        let corners = || map.lines.iter().flat_map(|line| [line.start.units(), line.end.units()]);
        let (low, high) = (corners().fold(Vec2::MAX, Vec2::min), corners().fold(Vec2::MIN, Vec2::max));
        let side = f32::from(Self::SIDE);
        let scale = side / (high - low).max_element().max(1.0) * Vec2::new(1.0, -1.0);
        let place = |point: Point| {
            ((point.units() - (low + high) / 2.0) * scale + side / 2.0).round().to_array().map(|at| at as u8)
        };
        let path = |is_drawn: &dyn Fn(&Line) -> bool| {
            let (mut data, mut pen, mut drawn) = (String::new(), None, HashSet::new());
            for line in map.lines.iter().filter(|line| is_drawn(line)) {
                let (from, to) = (place(line.start), place(line.end));
                if from != to && drawn.insert((from.min(to), from.max(to))) {
                    if pen.replace(to) != Some(from) {
                        _ = write!(data, "M{} {}", from[0], from[1]);
                    }
                    _ = write!(data, " {} {}", to[0], to[1]);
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
