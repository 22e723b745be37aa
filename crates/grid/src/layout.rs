//! Divides a plan among sectors. Each cell is cut five times five, which is enough for doors and exits.

use rustc_hash::FxHashMap;

use super::cells::Heading;
use super::plan::Plan;
use super::tile::{Door, Effect, Ground, Lock, Role};
use super::{CELL_SIZE, Place};

/// Where the parts of a cell begin, along either axis.
const CUTS: [i32; 5] = [0, 8, 24, 40, 56];
pub const PARTS: usize = CUTS.len();
/// Of a doorway, and of a room above the highest floor.
pub const HEADROOM: i32 = 128;
/// How far the sky is above the ceilings, which gives roofs an edge.
const EAVES: i32 = 64;
const KERB: i32 = 8;
const RISER: &str = "STONE4";

/// The distance from the grid's edge to where a part begins.
pub fn distance_to(part: usize) -> i32 {
    (part / PARTS) as i32 * CELL_SIZE + CUTS[part % PARTS]
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    /// With its texture.
    Solid(&'static str),
    /// An index into the layout's areas.
    Open(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Room,
    Exit,
    Door(Door),
    /// The space before or behind a door.
    Recess(Door),
    PushWall,
    /// A cell that a push wall may slide over.
    Track,
    Lot,
}

/// A sector to be.
#[derive(Clone, Copy)]
pub struct Area {
    pub purpose: Purpose,
    pub ground: Ground,
    pub floor: i32,
    pub ceiling: i32,
    /// What its neighbours see below its floor and above its ceiling.
    pub facing: &'static str,
}

#[derive(Clone, Copy)]
enum Pattern {
    Whole(Fill),
    Pad {
        rim: usize,
        pad: usize,
    },
    /// Three areas in a row, from `first`. A side with no wall beside it gets a frame.
    Doorway {
        first: usize,
        passage: Heading,
        frames: [bool; 2],
        masonry: &'static str,
    },
}

pub struct Layout<'a> {
    pub plan: &'a Plan,
    pub areas: Vec<Area>,
    pub has_lamps: bool,
    ceiling: i32,
    patterns: Vec<Pattern>,
}

impl<'a> Layout<'a> {
    pub fn of(plan: &'a Plan) -> Self {
        let (grid, cells) = (&plan.grid, plan.grid.cells());
        let highest = cells.iter().filter(|cell| !cell.tile.is_wall()).map(|cell| cell.floor()).max();
        let mut layout = Self {
            plan,
            areas: Vec::new(),
            has_lamps: cells.iter().any(|cell| matches!(cell.tile.role(), Role::Thing(_, Effect::Lamp))),
            ceiling: highest.unwrap_or(0) + HEADROOM,
            patterns: Vec::with_capacity(cells.len()),
        };
        let own_areas = layout.add_tracks_and_lots();
        // Parts of a room that look alike are one sector, even where they do not touch.
        let mut shared = FxHashMap::default();
        for (place, room) in grid.places().zip(grid.regions(|place| plan.is_open(place))) {
            let mut room = |layout: &mut Self| {
                let look = (room, plan.cell(place).height, plan.ground(place));
                *shared.entry(look).or_insert_with(|| layout.add(layout.area(place, Purpose::Room)))
            };
            let pattern = match (plan.role(place), own_areas.get(&place)) {
                (_, Some(&area)) => Pattern::Whole(Fill::Open(area)),
                (Role::Wall(texture), _) => Pattern::Whole(Fill::Solid(texture)),
                (Role::Doorway(door), _) => layout.add_doorway(place, door),
                (Role::PushWall, _) => {
                    let area = layout.area(place, Purpose::PushWall);
                    let block = Area { floor: area.ceiling, facing: plan.masonry(place), ..area };
                    Pattern::Whole(Fill::Open(layout.add(block)))
                }
                (Role::Exit, _) => Pattern::Pad {
                    rim: room(&mut layout),
                    pad: layout.add(layout.area(place, Purpose::Exit)),
                },
                _ => Pattern::Whole(Fill::Open(room(&mut layout))),
            };
            layout.patterns.push(pattern);
        }
        layout
    }

    fn area(&self, place: Place, purpose: Purpose) -> Area {
        let ground = if purpose == Purpose::Lot { Ground::Paving } else { self.plan.ground(place) };
        let ceiling = self.ceiling + if ground == Ground::Floor { 0 } else { EAVES };
        Area { purpose, ground, floor: self.plan.cell(place).floor(), ceiling, facing: RISER }
    }

    fn add(&mut self, area: Area) -> usize {
        self.areas.push(area);
        self.areas.len() - 1
    }

    fn add_tracks_and_lots(&mut self) -> FxHashMap<Place, usize> {
        let (plan, mut areas) = (self.plan, FxHashMap::default());
        for wall in plan.grid.places().filter(|&place| plan.role(place) == Role::PushWall) {
            for place in Heading::ALL.into_iter().flat_map(|heading| plan.track(wall, heading)) {
                areas.entry(place).or_insert_with(|| {
                    self.add(Area { facing: plan.masonry(wall), ..self.area(place, Purpose::Track) })
                });
            }
        }
        for (corner, width, depth) in plan.lots() {
            let area = self.area(corner, Purpose::Lot);
            let lot = self.add(Area { floor: area.floor + KERB, ..area });
            for row in corner.row..corner.row + depth {
                areas.extend(
                    (corner.column..corner.column + width).map(|column| (Place::new(column, row), lot)),
                );
            }
        }
        areas
    }

    fn add_doorway(&mut self, place: Place, door: Door) -> Pattern {
        let (masonry, passage) = (self.plan.masonry(place), self.plan.passage(place));
        let area = self.area(place, Purpose::Recess(door));
        let recess = Area { ceiling: area.floor + HEADROOM, facing: masonry, ..area };
        let facing = match door {
            Door::Rising => "SPCDOOR1",
            Door::Sliding => "SPCDOOR3",
            Door::Locked(_) => "SPCDOOR2",
        };
        let first = self.areas.len();
        self.areas.extend([
            recess,
            Area { purpose: Purpose::Door(door), ceiling: area.floor, facing, ..area },
            recess,
        ]);
        let sides = match passage {
            Heading::East => [Heading::North, Heading::South],
            _ => [Heading::West, Heading::East],
        };
        let frames = sides.map(|side| !self.plan.cell(place.step(side)).tile.is_wall());
        Pattern::Doorway { first, passage, frames, masonry }
    }

    /// `None` where a cell is cut into parts.
    pub fn whole(&self, place: Place) -> Option<Fill> {
        match self.pattern(place) {
            Pattern::Whole(fill) => Some(fill),
            _ => None,
        }
    }

    fn pattern(&self, place: Place) -> Pattern {
        match self.plan.grid.index(place) {
            Some(index) => self.patterns[index],
            None => Pattern::Whole(Fill::Solid(self.plan.masonry(place))),
        }
    }

    /// Of a part, counted like the cells.
    pub fn fill(&self, column: usize, row: usize) -> Fill {
        let (x, y) = (column % PARTS, row % PARTS);
        match self.pattern(Place::new(column / PARTS, row / PARTS)) {
            Pattern::Whole(fill) => fill,
            Pattern::Pad { rim, pad } => {
                Fill::Open(if x.min(y) == 0 || x.max(y) == PARTS - 1 { rim } else { pad })
            }
            Pattern::Doorway { first, passage, frames, masonry } => {
                let (along, across) = if passage == Heading::East { (x, y) } else { (y, x) };
                match across == 0 && frames[0] || across == PARTS - 1 && frames[1] {
                    true => Fill::Solid(masonry),
                    false => Fill::Open(first + [0, 0, 1, 2, 2][along]),
                }
            }
        }
    }
}

impl Area {
    /// What a wall shows on the side of this area.
    pub fn lining(&self, texture: &'static str) -> &'static str {
        match self.purpose {
            Purpose::Door(_) => "DOORTRAK",
            Purpose::Recess(Door::Locked(Lock::Red)) => "DOORRED",
            Purpose::Recess(Door::Locked(Lock::Blue)) => "DOORBLU",
            Purpose::Recess(Door::Locked(Lock::Yellow)) => "DOORYEL",
            _ => texture,
        }
    }
}
