//! Decides what a grid leaves open: where the player starts, what lies under things, which way doors face.

use std::collections::VecDeque;

use doom_engine::map::Marker;

use super::position::Heading;
use super::tile::{Ground, ThingEffect, TileKind};
use super::{Cell, Grid, GridPosition, Tile};

/// The side of the largest lot that a marker can describe.
const MAX_LOT_SIDE: usize = 9;

/// A grid with a start, and with answers to what its cells do not say.
pub struct ResolvedGrid {
    /// The grid that was drawn, with exactly one start.
    pub grid: Grid,
    pub start: GridPosition,
    /// Messages about what had to be repaired.
    pub notices: Vec<String>,
    /// The ground of each cell that has one.
    grounds: Vec<Option<Ground>>,
}

/// A rectangle of cells with one building and one height.
pub struct LotCells {
    /// The top left cell.
    pub corner: GridPosition,
    pub width: usize,
    pub depth: usize,
}

impl ResolvedGrid {
    /// Chooses the start and the grounds of a grid as it was drawn.
    pub fn of(drawn: &Grid) -> Self {
        let mut notices = Vec::new();
        let places_of = |test: fn(TileKind) -> bool| {
            drawn
                .places()
                .zip(drawn.cells())
                .filter(move |(_, cell)| test(cell.tile.kind()))
                .map(|(at, _)| at)
        };
        let mut starts = places_of(|kind| kind == TileKind::Start);
        let start = starts.next().unwrap_or_else(|| {
            let free = places_of(|kind| matches!(kind, TileKind::Empty(_))).next();
            let place =
                free.or(places_of(|kind| matches!(kind, TileKind::Thing(..))).next()).unwrap_or_default();
            notices.push(format!("has no start (P); the player starts at {place}"));
            place
        });
        if starts.next().is_some() {
            notices.push(format!("has more than one start (P); the player starts at {start}"));
        }
        if let Some(gap) =
            places_of(|kind| !matches!(kind, TileKind::Wall(_))).find(|&at| drawn.is_on_border(at))
        {
            notices.push(format!("has an open border, first at {gap}; a wall now closes it"));
        }
        let mut grid = drawn.clone();
        grid.paint(start, Tile::START);
        Self { grid, start, notices, grounds: grounds(drawn) }
    }

    /// The cell at a position. All round the grid there is wall.
    pub fn cell(&self, place: GridPosition) -> Cell {
        self.grid.get(place).unwrap_or(Tile::WALL.into())
    }

    /// The kind of the tile at a position.
    pub fn kind(&self, place: GridPosition) -> TileKind {
        self.cell(place).tile.kind()
    }

    /// The ground at a position. Walls and doors count as indoor floor.
    pub fn ground(&self, place: GridPosition) -> Ground {
        self.grid.index(place).and_then(|index| self.grounds[index]).unwrap_or(Ground::Floor)
    }

    /// Whether it is part of a room: no kind of wall, door or building.
    pub fn is_open(&self, place: GridPosition) -> bool {
        is_open(self.kind(place))
    }

    /// The way that the player faces at first. Unless the grid says which, it is down the longest view, and of equal
    /// ones, towards a door.
    pub fn start_heading(&self) -> Heading {
        if let Some(heading) = self.grid.facing {
            return heading;
        }
        let place = self.start;
        let is_clear = |&at: &GridPosition| {
            self.is_open(at) && !matches!(self.kind(at), TileKind::Thing(_, ThingEffect::Obstacle))
        };
        let view = |&heading: &Heading| {
            let ahead = std::iter::successors(Some(place.step(heading)), |at| Some(at.step(heading)));
            let length = ahead.clone().take_while(is_clear).count();
            let ends_at_door = ahead.map(|at| self.kind(at)).nth(length);
            (length, matches!(ends_at_door, Some(TileKind::Doorway(_))))
        };
        Heading::ALL.into_iter().rev().max_by_key(view).unwrap_or(Heading::East)
    }

    /// East or south: one of the two ways to walk through a door. It is the axis with the more open cells at
    /// its ends.
    pub fn door_axis(&self, door: GridPosition) -> Heading {
        let openness = |place| -> u8 {
            match self.kind(place) {
                TileKind::Wall(_) => 1,
                kind if is_open(kind) => 3,
                _ => 2,
            }
        };
        let score = |heading: Heading| openness(door.step(heading)) * openness(door.step(heading.opposite()));
        if score(Heading::East) > score(Heading::South) { Heading::East } else { Heading::South }
    }

    /// The texture of a wall beside a door or a push wall, so that it blends in.
    pub fn wall_texture(&self, place: GridPosition) -> &'static str {
        let beside = place.neighbours().into_iter().filter_map(|next| self.grid.get(next));
        let mut tiles = beside.map(|cell| cell.tile).chain([Tile::WALL]);
        tiles
            .find_map(|tile| if let TileKind::Wall(texture) = tile.kind() { Some(texture) } else { None })
            .unwrap_or("-")
    }

    /// The cells that a wall slides over when it is pushed this way. They are empty, and level with its own.
    pub fn push_path(&self, wall: GridPosition, heading: Heading) -> impl Iterator<Item = GridPosition> {
        let is_outdoors = |place| self.ground(place) != Ground::Floor;
        let is_clear = move |&place: &GridPosition| {
            matches!(self.kind(place), TileKind::Empty(_))
                && self.cell(place).height == self.cell(wall).height
                && is_outdoors(place) == is_outdoors(wall)
        };
        let can_be_pushed = !self.cell(wall.step(heading.opposite())).tile.is_wall();
        let ahead = std::iter::successors(Some(wall.step(heading)), move |at| Some(at.step(heading)));
        ahead.take(if can_be_pushed { Marker::LONGEST_PUSH } else { 0 }).take_while(is_clear)
    }

    /// Divides the city's cells into lots, row by row.
    pub fn lots(&self) -> Vec<LotCells> {
        let mut lots = Vec::new();
        let mut remaining = self.grid.clone();
        for corner in self.grid.places() {
            let Some(cell) =
                remaining.get(corner).filter(|cell| matches!(cell.tile.kind(), TileKind::Lot(_)))
            else {
                continue;
            };
            let is_same = |right, down| {
                remaining.get(GridPosition::new(corner.column + right, corner.row + down)) == Some(cell)
            };
            let width = (0..MAX_LOT_SIDE).take_while(|&right| is_same(right, 0)).count();
            let depth =
                (0..MAX_LOT_SIDE).take_while(|&down| (0..width).all(|right| is_same(right, down))).count();
            remaining.stamp(&Grid::from_fn(width, depth, |_| Tile::WALL.into()), corner);
            lots.push(LotCells { corner, width, depth });
        }
        lots
    }
}

fn is_open(kind: TileKind) -> bool {
    matches!(kind, TileKind::Empty(_) | TileKind::Start | TileKind::Exit | TileKind::Thing(..))
}

/// The ground of each cell. Under a thing or a push wall lies the ground of the nearest empty cell.
pub fn grounds(grid: &Grid) -> Vec<Option<Ground>> {
    let own_ground =
        |cell: &Cell| if let TileKind::Empty(ground) = cell.tile.kind() { Some(ground) } else { None };
    let mut grounds: Vec<_> = grid.cells().iter().map(own_ground).collect();
    let known = grid.places().zip(&grounds).filter_map(|(place, &ground)| Some((place, ground?)));
    let mut pending: VecDeque<_> = known.collect();
    while let Some((place, ground)) = pending.pop_front() {
        for next in place.neighbours() {
            let Some(index) = grid.index(next).filter(|&index| grounds[index].is_none()) else { continue };
            let kind = grid.cells()[index].tile.kind();
            if is_open(kind) || kind == TileKind::PushWall {
                grounds[index] = Some(ground);
                if is_open(kind) {
                    pending.push_back((next, ground));
                }
            }
        }
    }
    grounds
}
