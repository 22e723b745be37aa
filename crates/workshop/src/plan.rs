//! What the plan draws of a grid: SVG paths with a unit to the cell, one for all the cells that look alike.
//!
//! A level is drawn in square chunks. A change redraws only those whose cells now look different.

use std::collections::BTreeMap;
use std::fmt::Write;

use doom_grid::{Grid, GridPosition, Tile, TileGroup};

use crate::Area;

/// The columns and rows of a chunk.
const CHUNK_SIDE: usize = 32;
/// The most columns and rows of a thumbnail.
const THUMBNAIL_SIDE: usize = 40;
/// How far a shadow reaches from a wall or a step, in cells.
const SHADOW_WIDTH: f32 = 0.16;

/// What a path is filled with. Paths are painted in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fill {
    /// The picture of the ground with this [`Tile::index`].
    Ground(usize),
    /// The haze over floors of this height.
    Height(u8),
    Shadow,
    /// The picture of whatever else has this [`Tile::index`].
    Tile(usize),
}

/// All that decides how one cell is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Look {
    /// `None` under a wall.
    ground: Option<Tile>,
    height: u8,
    /// `None` for bare ground.
    tile: Option<Tile>,
    is_shaded_from_north: bool,
    is_shaded_from_west: bool,
}

/// How the cells of one square of a level look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    area: Area,
    looks: Vec<Look>,
}

/// The chunks of a level, row by row.
pub fn chunks(grid: &Grid) -> Vec<Chunk> {
    let grounds = grid.grounds();
    let cells = grid.cells();
    let width = grid.width();
    let look = |GridPosition { column, row }| {
        let index = row * width + column;
        let cell = cells[index];
        let is_wall = cell.tile.is_wall();
        let is_below =
            |other: usize| !is_wall && (cells[other].tile.is_wall() || cells[other].height > cell.height);
        Look {
            ground: (!is_wall).then_some(grounds[index]),
            height: if is_wall { 0 } else { cell.height },
            tile: (cell.tile.group() != TileGroup::Ground).then_some(cell.tile),
            is_shaded_from_north: row > 0 && is_below(index - width),
            is_shaded_from_west: column > 0 && is_below(index - 1),
        }
    };
    let mut chunks = Vec::new();
    for row in (0..grid.height()).step_by(CHUNK_SIDE) {
        for column in (0..width).step_by(CHUNK_SIDE) {
            let area = Area {
                corner: GridPosition::new(column, row),
                width: CHUNK_SIDE.min(width - column),
                height: CHUNK_SIDE.min(grid.height() - row),
            };
            chunks.push(Chunk { area, looks: area.places().map(look).collect() });
        }
    }
    chunks
}

impl Chunk {
    /// Its paths, in the order to paint them.
    pub fn paths(&self) -> BTreeMap<Fill, String> {
        let mut paths = BTreeMap::new();
        let mut add = |fill: fn(&Look) -> Option<Fill>, depth: f32| {
            add_runs(&mut paths, self.area, &self.looks.iter().map(fill).collect::<Vec<_>>(), depth);
        };
        add(|look| Some(Fill::Ground(look.ground?.index())), 1.0);
        add(|look| (look.height > 0).then_some(Fill::Height(look.height)), 1.0);
        add(|look| look.is_shaded_from_north.then_some(Fill::Shadow), SHADOW_WIDTH);
        add(|look| Some(Fill::Tile(look.tile?.index())), 1.0);
        for (GridPosition { column, row }, look) in self.area.places().zip(&self.looks) {
            if look.is_shaded_from_west {
                let path = paths.entry(Fill::Shadow).or_default();
                _ = write!(path, "M{column} {row}h{SHADOW_WIDTH}v1h-{SHADOW_WIDTH}z");
            }
        }
        paths
    }
}

/// The path of the cells of each value. The values are those of an area's cells, row by row.
pub fn paths_by_value<T: Ord + Copy>(area: Area, values: &[Option<T>]) -> BTreeMap<T, String> {
    let mut paths = BTreeMap::new();
    add_runs(&mut paths, area, values, 1.0);
    paths
}

/// Adds a rectangle for each run of equal values in a row. It reaches `depth` down from the top of the row.
fn add_runs<T: Ord + Copy>(paths: &mut BTreeMap<T, String>, area: Area, values: &[Option<T>], depth: f32) {
    for (row, values) in (area.corner.row..).zip(values.chunks(area.width)) {
        let mut column = area.corner.column;
        for run in values.chunk_by(Option::eq) {
            if let Some(value) = run[0] {
                _ = write!(paths.entry(value).or_default(), "M{column} {row}h{0}v{depth}h-{0}z", run.len());
            }
            column += run.len();
        }
    }
}

/// A level with few enough cells for a small picture. Of a large one, it has every so many.
pub fn thumbnail(grid: &Grid) -> Grid {
    // An odd step does not fall on the walls alone of a maze whose corridors are one cell wide.
    let step = grid.width().max(grid.height()).div_ceil(THUMBNAIL_SIDE) | 1;
    Grid::from_fn(
        grid.width().div_ceil(step),
        grid.height().div_ceil(step),
        |GridPosition { column, row }| grid.cells()[row * step * grid.width() + column * step],
    )
}
