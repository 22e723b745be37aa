//! From an insert's props to its place on a map, or to a message that says why it has none.

use doom_engine::map::{Map, MapName};
use doom_scene::{Anchor, InsertRequest};
use glam::Vec2;

use crate::loading::LoadedWads;

/// The side of a grid's cell, in map units. Cells are found on the compiled map, so that they need no grid compiler.
const CELL_SIZE: f32 = 64.0;

/// A side of a grid's cell. North is the top of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    /// Towards the row before.
    North,
    /// Towards the next column.
    East,
    /// Towards the next row.
    South,
    /// Towards the column before.
    West,
}

impl Side {
    const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    fn direction(self) -> Vec2 {
        match self {
            Self::North => Vec2::Y,
            Self::East => Vec2::X,
            Self::South => Vec2::NEG_Y,
            Self::West => Vec2::NEG_X,
        }
    }
}

/// The props that only one of the two components has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InsertPlace {
    WallPanel { side: Option<Side>, line: Option<usize>, back: bool, along: Option<f32> },
    Billboard { x: Option<f32>, y: Option<f32> },
}

/// The props that say where an insert is, as the host has given them.
#[derive(Clone, Debug, PartialEq)]
pub struct InsertSpec {
    pub place: InsertPlace,
    /// The column and the row, from 0.
    pub cell: Option<(usize, usize)>,
    pub map: Option<String>,
    pub size: Vec2,
    pub elevation: f32,
}

impl InsertSpec {
    /// Its place on `map`, or `None` if it belongs on another.
    pub(super) fn request_on(&self, map: &Map, wads: &LoadedWads) -> Result<Option<InsertRequest>, String> {
        let named = |problem: String| match self.place {
            InsertPlace::WallPanel { .. } => format!("WallPanel: {problem}."),
            InsertPlace::Billboard { .. } => format!("Billboard: {problem}."),
        };
        let only_map = self.only_map(wads).map_err(named)?;
        if only_map.is_some_and(|name| name != map.name) {
            return Ok(None);
        }
        let anchor = self.anchor(map).map_err(named)?;
        Ok(Some(InsertRequest { anchor, map: only_map, size: self.size, elevation: self.elevation }))
    }

    fn only_map(&self, wads: &LoadedWads) -> Result<Option<MapName>, String> {
        match (&self.map, self.cell) {
            (Some(name), _) => match name.parse::<MapName>() {
                Ok(map) if wads.assets().archive.locate(map.into()).is_some() => Ok(Some(map)),
                _ => Err(format!("the game has no map {name}")),
            },
            (None, Some(_)) if wads.first_added_map.is_none() => {
                Err("it has a cell, but the game has no grid".into())
            }
            (None, Some(_)) => Ok(wads.first_added_map),
            (None, None) => Ok(None),
        }
    }

    fn anchor(&self, map: &Map) -> Result<Anchor, String> {
        match (self.place, self.cell) {
            (InsertPlace::WallPanel { side: Some(side), line: None, back: false, along }, Some(cell)) => {
                on_side(cell, side, along, map)
            }
            (InsertPlace::WallPanel { side: None, line: Some(line), back, along }, None) => {
                on_line(line, back, along, map)
            }
            (InsertPlace::WallPanel { .. }, _) => {
                Err("give it either cell and side, or line and perhaps back".into())
            }
            (InsertPlace::Billboard { x: Some(x), y: Some(y) }, None) => Ok(Anchor::Free(Vec2::new(x, y))),
            (InsertPlace::Billboard { x: None, y: None }, Some(cell)) if is_inside(middle_of(cell), map) => {
                Ok(Anchor::Free(middle_of(cell)))
            }
            (InsertPlace::Billboard { x: None, y: None }, Some((column, row))) => Err(format!(
                "cell ({column}, {row}) is a wall, or outside the level; columns and rows count from 0"
            )),
            (InsertPlace::Billboard { .. }, _) => Err("give it either cell, or x and y".into()),
        }
    }
}

fn on_line(line: usize, on_back: bool, along: Option<f32>, map: &Map) -> Result<Anchor, String> {
    match map.lines.get(line) {
        None => Err(format!("{} has no line {line}; its last is {}", map.name, map.lines.len() - 1)),
        Some(found) if on_back && found.back.is_none() => {
            Err(format!("line {line} of {} has no back", map.name))
        }
        Some(_) => Ok(Anchor::Wall { line, on_back, along }),
    }
}

fn on_side(cell: (usize, usize), side: Side, along: Option<f32>, map: &Map) -> Result<Anchor, String> {
    let wall_at = |side: Side| wall_through(middle_of(cell) + side.direction() * CELL_SIZE / 2.0, map);
    if let Some((line, to_middle)) = wall_at(side) {
        let along = to_middle + along.map_or(0.0, |along| along - CELL_SIZE / 2.0);
        return Ok(Anchor::Wall { line, on_back: false, along: Some(along) });
    }
    let (column, row) = cell;
    let fitting: Vec<_> =
        Side::ALL.into_iter().filter(|&side| wall_at(side).is_some()).map(|side| side.to_string()).collect();
    let advice = if fitting.is_empty() {
        "nor is any other; columns and rows count from 0".into()
    } else {
        format!("try {}", fitting.join(" or "))
    };
    Err(format!("the {side} side of cell ({column}, {row}) is not between a wall and open ground; {advice}"))
}

fn middle_of((column, row): (usize, usize)) -> Vec2 {
    Vec2::new(column as f32 + 0.5, -(row as f32) - 0.5) * CELL_SIZE
}

/// The one-sided line that passes through a point, and how far along it that is.
fn wall_through(point: Vec2, map: &Map) -> Option<(usize, f32)> {
    map.lines.iter().enumerate().find_map(|(number, line)| {
        let to_point = point - line.start.units();
        let (direction, length) = (line.end.units() - line.start.units()).normalize_and_length();
        let along = direction.dot(to_point);
        let is_on_line = direction.perp_dot(to_point).abs() < 1.0 && along > 0.0 && along < length;
        (line.back.is_none() && is_on_line).then_some((number, along))
    })
}

/// Whether a point is within the level's outer walls: then an odd number of them lie to its east.
fn is_inside(point: Vec2, map: &Map) -> bool {
    let to_the_east = map.lines.iter().filter(|line| {
        let (start, end) = (line.start.units(), line.end.units());
        let crosses = (start.y > point.y) != (end.y > point.y);
        line.back.is_none() && crosses && start.lerp(end, (point.y - start.y) / (end.y - start.y)).x > point.x
    });
    to_the_east.count() % 2 == 1
}
