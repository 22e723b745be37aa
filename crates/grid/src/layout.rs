//! Divides a grid among sectors. Each cell is cut into five by five parts, which is enough for doors and
//! exits.

use rustc_hash::FxHashMap;

use super::position::Heading;
use super::resolved::{LotCells, ResolvedGrid};
use super::tile::{Door, Ground, Lock, ThingEffect, TileKind};
use super::{CELL_SIZE, GridPosition};

/// Where the parts of a cell begin, along either axis.
const PART_OFFSETS: [i32; 5] = [0, 8, 24, 40, 56];
/// The number of parts along a cell's side.
pub const PARTS: usize = PART_OFFSETS.len();
/// The height of a doorway, and of a room above the highest floor.
pub const HEADROOM: i32 = 128;
/// How far the sky is above the ceilings, which gives roofs an edge.
const SKY_ABOVE_CEILINGS: i32 = 64;
/// How far a lot's floor is raised.
const LOT_HEIGHT: i32 = 8;
const STEP_TEXTURE: &str = "STONE4";

/// The distance from the grid's edge to where a part begins.
pub fn distance_to(part: usize) -> i32 {
    (part / PARTS) as i32 * CELL_SIZE + PART_OFFSETS[part % PARTS]
}

/// What one part of a cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    /// A wall, with its texture.
    Solid(&'static str),
    /// A floor, with an index into the layout's areas.
    Open(usize),
}

/// What an area is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AreaKind {
    Room,
    Exit,
    Door(Door),
    /// The space before or behind a door.
    Recess(Door),
    PushWall,
    /// A cell that a push wall may slide over.
    PushPath,
    Lot,
}

/// The data of one sector, before the map is made.
#[derive(Clone, Copy)]
pub struct Area {
    pub kind: AreaKind,
    pub ground: Ground,
    pub floor: i32,
    /// The height of the rooms' ceilings.
    pub ceiling: i32,
    /// The texture that its neighbours see below its floor and above its ceiling.
    pub step_texture: &'static str,
}

/// How one cell is divided among areas.
#[derive(Clone, Copy)]
enum CellLayout {
    Whole(Fill),
    /// An exit's pad, with a rim of the room around it.
    Pad {
        rim: usize,
        pad: usize,
    },
    /// Three areas in a row, from `first`. A side with no wall beside it gets a frame.
    Doorway {
        first: usize,
        door_axis: Heading,
        frames: [bool; 2],
        wall_texture: &'static str,
    },
}

/// A grid's areas, and which of them each part of each cell belongs to.
pub struct Layout<'a> {
    pub resolved: &'a ResolvedGrid,
    pub areas: Vec<Area>,
    pub has_lamps: bool,
    ceiling: i32,
    cell_layouts: Vec<CellLayout>,
}

impl<'a> Layout<'a> {
    /// Gives every cell its areas.
    pub fn of(resolved: &'a ResolvedGrid) -> Self {
        let grid = &resolved.grid;
        let cells = grid.cells();
        let highest = cells.iter().filter(|cell| !cell.tile.is_wall()).map(|cell| cell.floor()).max();
        let mut layout = Self {
            resolved,
            areas: Vec::new(),
            has_lamps: cells
                .iter()
                .any(|cell| matches!(cell.tile.kind(), TileKind::Thing(_, ThingEffect::Lamp))),
            ceiling: highest.unwrap_or(0) + HEADROOM,
            cell_layouts: Vec::with_capacity(cells.len()),
        };
        let own_areas = layout.add_push_paths_and_lots();
        // Parts of a room that look alike are one sector, even where they do not touch.
        let mut shared = FxHashMap::default();
        for (place, region) in grid.places().zip(grid.regions(|place| resolved.is_open(place))) {
            let mut room_area = |layout: &mut Self| {
                let look = (region, resolved.cell(place).height, resolved.ground(place));
                *shared.entry(look).or_insert_with(|| layout.add(layout.area(place, AreaKind::Room)))
            };
            let cell_layout = match (resolved.kind(place), own_areas.get(&place)) {
                (_, Some(&area)) => CellLayout::Whole(Fill::Open(area)),
                (TileKind::Wall(texture), _) => CellLayout::Whole(Fill::Solid(texture)),
                (TileKind::Doorway(door), _) => layout.add_doorway(place, door),
                (TileKind::PushWall, _) => {
                    let area = layout.area(place, AreaKind::PushWall);
                    let block =
                        Area { floor: area.ceiling, step_texture: resolved.wall_texture(place), ..area };
                    CellLayout::Whole(Fill::Open(layout.add(block)))
                }
                (TileKind::Exit, _) => CellLayout::Pad {
                    rim: room_area(&mut layout),
                    pad: layout.add(layout.area(place, AreaKind::Exit)),
                },
                _ => CellLayout::Whole(Fill::Open(room_area(&mut layout))),
            };
            layout.cell_layouts.push(cell_layout);
        }
        layout
    }

    /// The area for a cell, before any change that its kind needs.
    fn area(&self, place: GridPosition, kind: AreaKind) -> Area {
        let ground = if kind == AreaKind::Lot { Ground::Paving } else { self.resolved.ground(place) };
        let ceiling = self.ceiling + if ground == Ground::Floor { 0 } else { SKY_ABOVE_CEILINGS };
        Area { kind, ground, floor: self.resolved.cell(place).floor(), ceiling, step_texture: STEP_TEXTURE }
    }

    /// Adds an area, and returns its index.
    fn add(&mut self, area: Area) -> usize {
        self.areas.push(area);
        self.areas.len() - 1
    }

    /// Adds an area for each cell that a push wall may slide over, and for each lot. Returns the area of each
    /// such cell.
    fn add_push_paths_and_lots(&mut self) -> FxHashMap<GridPosition, usize> {
        let resolved = self.resolved;
        let mut areas = FxHashMap::default();
        for wall in resolved.grid.places().filter(|&place| resolved.kind(place) == TileKind::PushWall) {
            for place in Heading::ALL.into_iter().flat_map(|heading| resolved.push_path(wall, heading)) {
                areas.entry(place).or_insert_with(|| {
                    self.add(Area {
                        step_texture: resolved.wall_texture(wall),
                        ..self.area(place, AreaKind::PushPath)
                    })
                });
            }
        }
        for LotCells { corner, width, depth } in resolved.lots() {
            let area = self.area(corner, AreaKind::Lot);
            let lot = self.add(Area { floor: area.floor + LOT_HEIGHT, ..area });
            for row in corner.row..corner.row + depth {
                for column in corner.column..corner.column + width {
                    areas.insert(GridPosition::new(column, row), lot);
                }
            }
        }
        areas
    }

    fn add_doorway(&mut self, place: GridPosition, door: Door) -> CellLayout {
        let wall_texture = self.resolved.wall_texture(place);
        let door_axis = self.resolved.door_axis(place);
        let area = self.area(place, AreaKind::Recess(door));
        let recess = Area { ceiling: area.floor + HEADROOM, step_texture: wall_texture, ..area };
        let step_texture = match door {
            Door::Rising => "SPCDOOR1",
            Door::Sliding => "SPCDOOR3",
            Door::Locked(_) => "SPCDOOR2",
        };
        let first = self.areas.len();
        self.areas.extend([
            recess,
            Area { kind: AreaKind::Door(door), ceiling: area.floor, step_texture, ..area },
            recess,
        ]);
        let sides = match door_axis {
            Heading::East => [Heading::North, Heading::South],
            _ => [Heading::West, Heading::East],
        };
        let frames = sides.map(|side| !self.resolved.cell(place.step(side)).tile.is_wall());
        CellLayout::Doorway { first, door_axis, frames, wall_texture }
    }

    /// What all of a cell holds. `None` where a cell is cut into parts.
    pub fn whole_fill(&self, place: GridPosition) -> Option<Fill> {
        match self.cell_layout(place) {
            CellLayout::Whole(fill) => Some(fill),
            _ => None,
        }
    }

    fn cell_layout(&self, place: GridPosition) -> CellLayout {
        match self.resolved.grid.index(place) {
            Some(index) => self.cell_layouts[index],
            None => CellLayout::Whole(Fill::Solid(self.resolved.wall_texture(place))),
        }
    }

    /// What a part holds. Its column and row count parts from the grid's top left corner.
    pub fn fill(&self, column: usize, row: usize) -> Fill {
        let (x, y) = (column % PARTS, row % PARTS);
        match self.cell_layout(GridPosition::new(column / PARTS, row / PARTS)) {
            CellLayout::Whole(fill) => fill,
            CellLayout::Pad { rim, pad } => {
                Fill::Open(if x.min(y) == 0 || x.max(y) == PARTS - 1 { rim } else { pad })
            }
            CellLayout::Doorway { first, door_axis, frames, wall_texture } => {
                let (along, across) = if door_axis == Heading::East { (x, y) } else { (y, x) };
                let is_frame = across == 0 && frames[0] || across == PARTS - 1 && frames[1];
                // The door is the middle part, with two parts of recess on each side.
                if is_frame { Fill::Solid(wall_texture) } else { Fill::Open(first + [0, 0, 1, 2, 2][along]) }
            }
        }
    }
}

impl Area {
    /// The texture that a wall of `texture` shows to this area. Doorways have their own.
    pub fn solid_texture(&self, texture: &'static str) -> &'static str {
        match self.kind {
            AreaKind::Door(_) => "DOORTRAK",
            AreaKind::Recess(Door::Locked(Lock::Red)) => "DOORRED",
            AreaKind::Recess(Door::Locked(Lock::Blue)) => "DOORBLU",
            AreaKind::Recess(Door::Locked(Lock::Yellow)) => "DOORYEL",
            _ => texture,
        }
    }
}
