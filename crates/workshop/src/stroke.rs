//! What a tool paints between a press and a release.

use doom_grid::{Cell, Grid, GridPosition, Tile, TileGroup};
use glam::Vec2;

use crate::{Area, Brush, Tool};

/// A use of a tool that paints. It is applied afresh to the unchanged level whenever it grows, so that a rectangle
/// can shrink again, and a cell is raised only once however often it is crossed.
#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    tool: Tool,
    brush: Brush,
    first: GridPosition,
    last: GridPosition,
    /// Each cell that the pointer has crossed.
    crossed: Vec<GridPosition>,
}

impl Stroke {
    pub fn new(tool: Tool, brush: Brush, place: GridPosition) -> Self {
        Self { tool, brush, first: place, last: place, crossed: vec![place] }
    }

    /// Follows the pointer. A quick drag reports few points, so the cells between them count as crossed.
    pub fn extend_to(&mut self, place: GridPosition) {
        self.crossed.extend(line(self.last, place));
        self.last = place;
    }

    pub fn apply(&self, grid: &mut Grid) {
        match self.brush {
            _ if self.tool == Tool::Erase => erase(grid, self.crossed.iter().copied()),
            Brush::Tile(Tile::START) => self.place_start(grid),
            Brush::Tile(tile) => {
                for place in self.places(grid) {
                    grid.paint(place, tile);
                }
            }
            Brush::Raise(steps) => {
                let before = grid.clone();
                for place in self.places(&before) {
                    if let Some(cell) = before.get(place) {
                        grid.set(place, Cell { height: cell.height.saturating_add_signed(steps), ..cell });
                    }
                }
            }
            Brush::Block(block, turns) => {
                let cells = block.grid(turns);
                grid.stamp(&cells, Area::of(&cells, self.last).moved_into(grid).corner);
            }
        }
    }

    /// Puts the start on the first cell. A drag aims it, and a press on the start itself turns it.
    fn place_start(&self, grid: &mut Grid) {
        let was_there = grid.get(self.first).is_some_and(|cell| cell.tile == Tile::START);
        grid.paint(self.first, Tile::START);
        if self.last != self.first {
            grid.facing = Some(self.first.heading_towards(self.last));
        } else if was_there {
            grid.facing = Some(grid.start().1.clockwise());
        }
    }

    fn places(&self, grid: &Grid) -> Vec<GridPosition> {
        let area = Area::between(self.first, self.last);
        match self.tool {
            Tool::Line => line(self.first, self.last).collect(),
            Tool::Rectangle => area.places().collect(),
            Tool::Outline => area.places().filter(|&place| area.is_on_edge(place)).collect(),
            Tool::Fill => region(grid, self.first, matches!(self.brush, Brush::Raise(_))),
            _ => self.crossed.clone(),
        }
    }
}

/// Takes away what stands on cells, and leaves their ground. Bare ground becomes the indoor floor.
pub(crate) fn erase(grid: &mut Grid, places: impl Iterator<Item = GridPosition>) {
    let before = grid.clone();
    let grounds = before.grounds();
    for place in places {
        if let Some(index) = before.index(place) {
            let is_bare = before.cells()[index].tile.group() == TileGroup::Ground;
            grid.paint(place, if is_bare { Tile::FLOOR } else { grounds[index] });
        }
    }
}

/// The cells of a straight line, with both its ends.
fn line(from: GridPosition, to: GridPosition) -> impl Iterator<Item = GridPosition> {
    let [start, end] = [from, to].map(|place| Vec2::new(place.column as f32, place.row as f32));
    let steps = (end - start).abs().max_element();
    (0..=steps as usize).map(move |step| {
        let at = start.lerp(end, step as f32 / steps.max(1.0)).round();
        GridPosition::new(at.x as usize, at.y as usize)
    })
}

/// The cells with the tile of `seed` that are connected to it by their sides.
fn region(grid: &Grid, seed: GridPosition, keeps_to_one_height: bool) -> Vec<GridPosition> {
    let Some(wanted) = grid.get(seed) else { return Vec::new() };
    let is_alike = |cell: Cell| if keeps_to_one_height { cell == wanted } else { cell.tile == wanted.tile };
    let mut is_taken = vec![false; grid.cells().len()];
    let mut places = Vec::new();
    let mut pending = vec![seed];
    while let Some(place) = pending.pop() {
        if let Some(index) = grid.index(place)
            && !is_taken[index]
            && is_alike(grid.cells()[index])
        {
            is_taken[index] = true;
            places.push(place);
            pending.extend(place.neighbours());
        }
    }
    places
}
