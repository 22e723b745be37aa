//! Settles what a grid leaves open: where the player starts, what lies under things, which way doors face.

use std::collections::VecDeque;

use doom_engine::map::Marker;

use super::cells::Heading;
use super::tile::{Effect, Ground, Role};
use super::{Cell, Grid, Place, Tile};

/// The side of the largest lot that a marker can describe.
const LONGEST_LOT: usize = 9;

pub struct Plan {
    /// With exactly one start.
    pub grid: Grid,
    pub start: Place,
    pub notices: Vec<String>,
    grounds: Vec<Option<Ground>>,
}

impl Plan {
    pub fn of(drawn: &Grid) -> Self {
        let (mut grid, mut notices) = (drawn.clone(), Vec::new());
        let having = |test: fn(Role) -> bool| {
            drawn
                .places()
                .zip(drawn.cells())
                .filter(move |(_, cell)| test(cell.tile.role()))
                .map(|(at, _)| at)
        };
        let mut starts = having(|role| role == Role::Start);
        let start = starts.next().unwrap_or_else(|| {
            let free = having(|role| matches!(role, Role::Bare(_))).next();
            let place = free.or(having(|role| matches!(role, Role::Thing(..))).next()).unwrap_or_default();
            notices.push(format!("has no start (P); the player starts at {place}"));
            place
        });
        if starts.next().is_some() {
            notices.push(format!("has more than one start (P); the player starts at {start}"));
        }
        if let Some(gap) = having(|role| !matches!(role, Role::Wall(_))).find(|&at| drawn.is_on_border(at)) {
            notices.push(format!("has an open border, first at {gap}; a wall now closes it"));
        }
        grid.paint(start, Tile::START);
        Self { grid, start, notices, grounds: grounds(drawn) }
    }

    /// All round the grid there is wall.
    pub fn cell(&self, place: Place) -> Cell {
        self.grid.get(place).unwrap_or(Tile::WALL.into())
    }

    pub fn role(&self, place: Place) -> Role {
        self.cell(place).tile.role()
    }

    pub fn ground(&self, place: Place) -> Ground {
        self.grid.index(place).and_then(|index| self.grounds[index]).unwrap_or(Ground::Floor)
    }

    /// Whether it is part of a room: no kind of wall, door or building.
    pub fn is_open(&self, place: Place) -> bool {
        is_open(self.role(place))
    }

    /// Down the longest view.
    pub fn facing(&self, place: Place) -> Heading {
        let is_clear =
            |&at: &Place| self.is_open(at) && !matches!(self.role(at), Role::Thing(_, Effect::Obstacle));
        let view = |&heading: &Heading| {
            let ahead = std::iter::successors(Some(place.step(heading)), |at| Some(at.step(heading)));
            let length = ahead.clone().take_while(is_clear).count();
            let ends_at_door = ahead.map(|at| self.role(at)).nth(length);
            (length, matches!(ends_at_door, Some(Role::Doorway(_))))
        };
        Heading::ALL.into_iter().rev().max_by_key(view).unwrap_or(Heading::East)
    }

    /// East or south: one of the two ways to walk through a door.
    pub fn passage(&self, door: Place) -> Heading {
        let ease = |heading: Heading| -> u8 {
            let ease =
                |place| if self.is_open(place) { 3 } else { 1 + u8::from(!self.cell(place).tile.is_wall()) };
            ease(door.step(heading)) * ease(door.step(heading.opposite()))
        };
        if ease(Heading::East) > ease(Heading::South) { Heading::East } else { Heading::South }
    }

    /// The texture of a wall beside a door or a push wall, so that it blends in.
    pub fn masonry(&self, place: Place) -> &'static str {
        let beside = place.neighbours().into_iter().filter_map(|next| self.grid.get(next));
        let mut tiles = beside.map(|cell| cell.tile).chain([Tile::WALL]);
        tiles
            .find_map(|tile| if let Role::Wall(texture) = tile.role() { Some(texture) } else { None })
            .unwrap_or("-")
    }

    /// The cells that a wall slides over when it is pushed this way. They are bare, and level with its own.
    pub fn track(&self, wall: Place, heading: Heading) -> impl Iterator<Item = Place> {
        let is_outdoors = |place| self.ground(place) != Ground::Floor;
        let is_clear = move |&place: &Place| {
            matches!(self.role(place), Role::Bare(_))
                && self.cell(place).height == self.cell(wall).height
                && is_outdoors(place) == is_outdoors(wall)
        };
        let can_be_pushed = !self.cell(wall.step(heading.opposite())).tile.is_wall();
        let ahead = std::iter::successors(Some(wall.step(heading)), move |at| Some(at.step(heading)));
        ahead.take(if can_be_pushed { Marker::LONGEST_PUSH } else { 0 }).take_while(is_clear)
    }

    /// Rectangles of one building and one height: the top left cell, the width and the depth of each.
    pub fn lots(&self) -> Vec<(Place, usize, usize)> {
        let (mut lots, mut left) = (Vec::new(), self.grid.clone());
        for corner in self.grid.places() {
            let Some(cell) = left.get(corner).filter(|cell| matches!(cell.tile.role(), Role::Lot(_))) else {
                continue;
            };
            let is_same =
                |right, down| left.get(Place::new(corner.column + right, corner.row + down)) == Some(cell);
            let width = (0..LONGEST_LOT).take_while(|&right| is_same(right, 0)).count();
            let depth =
                (0..LONGEST_LOT).take_while(|&down| (0..width).all(|right| is_same(right, down))).count();
            left.stamp(&Grid::from_fn(width, depth, |_| Tile::WALL.into()), corner);
            lots.push((corner, width, depth));
        }
        lots
    }
}

fn is_open(role: Role) -> bool {
    matches!(role, Role::Bare(_) | Role::Start | Role::Exit | Role::Thing(..))
}

/// Under a thing or a push wall lies the ground of the nearest bare cell.
fn grounds(grid: &Grid) -> Vec<Option<Ground>> {
    let bare = |cell: &Cell| if let Role::Bare(ground) = cell.tile.role() { Some(ground) } else { None };
    let mut grounds: Vec<_> = grid.cells().iter().map(bare).collect();
    let known = grid.places().zip(&grounds).filter_map(|(place, &ground)| Some((place, ground?)));
    let mut pending: VecDeque<_> = known.collect();
    while let Some((place, ground)) = pending.pop_front() {
        for next in place.neighbours() {
            let Some(index) = grid.index(next).filter(|&index| grounds[index].is_none()) else { continue };
            let role = grid.cells()[index].tile.role();
            if is_open(role) || role == Role::PushWall {
                grounds[index] = Some(ground);
                pending.extend(is_open(role).then_some((next, ground)));
            }
        }
    }
    grounds
}
