//! A grid as a WAD.

use doom_engine::map::{Map, MapName, Marker, Sector, Thing, ThingFlags};
use doom_engine::math::{Fixed, Point};
use doom_engine::sim::SKY_FLAT;
use doom_engine::wad::write_wad;
use glam::Vec2;

use super::buildings::Building;
use super::cells::Heading;
use super::layout::{Area, Layout, Purpose};
use super::outline::Outline;
use super::plan::Plan;
use super::tile::{Door, Effect, Ground, Role};
use super::{Grid, GridError, Place, Tile, classic};

/// Where DOOM II starts.
pub const FIRST_MAP: MapName = MapName::Numbered(1);
/// And as many sides. A WAD refers to them by 16 bits.
pub const MAX_LINES: usize = u16::MAX as usize;
const SECRET_SECTOR: u16 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Compiled {
    /// A PWAD with the one map.
    pub wad: Vec<u8>,
    /// Each starts with the name of the file.
    pub notices: Vec<String>,
}

impl Grid {
    /// Fails only past [`MAX_LINES`]. `file` is for messages.
    pub fn compile(&self, file: &str, name: MapName) -> Result<Compiled, GridError> {
        let plan = Plan::of(self);
        let layout = Layout::of(&plan);
        let mut last_tag = 0_u16;
        let tag = |area: &Area| {
            last_tag = last_tag.saturating_add((area.purpose == Purpose::PushWall).into());
            if area.purpose == Purpose::PushWall { last_tag } else { 0 }
        };
        let tags: Vec<u16> = layout.areas.iter().map(tag).collect();
        let outline = Outline::of(&layout, &tags).ok_or_else(|| {
            let advice = "make it smaller, or give it fewer steps and doors";
            GridError::new(file, format!("needs more than the limit of {MAX_LINES} lines or sides; {advice}"))
        })?;
        let mut map = Map {
            name,
            file: file.into(),
            lines: outline.lines.into_iter().collect(),
            sides: outline.sides.into_iter().collect(),
            sectors: layout.areas.iter().zip(tags).map(|(area, tag)| sector(area, tag, &layout)).collect(),
            things: things(&plan),
            ..Map::default()
        };

        let mut notices = plan.notices.clone();
        let lumps = match map.fits_the_original().and_then(|()| map.complete()).and_then(|()| map.to_lumps())
        {
            Ok(lumps) => {
                notices.extend(classic::overflow(&layout));
                lumps
            }
            Err(error) => {
                let ports = "only engines that build their own nodes, such as this one, play it";
                notices.push(format!("{}; {ports}", error.problem()));
                map.to_bare_lumps()
            }
        };
        let notices = notices.into_iter().map(|notice| format!("{file}: {notice}")).collect();
        Ok(Compiled { wad: write_wad(lumps), notices })
    }

    /// Where the player starts, whether or not a cell says so, and the degrees anticlockwise from east.
    pub fn start(&self) -> (Place, i16) {
        let plan = Plan::of(self);
        (plan.start, plan.facing(plan.start).degrees())
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.cells().iter().any(|cell| cell.tile == tile)
    }
}

fn sector(area: &Area, tag: u16, layout: &Layout) -> Sector {
    let floor_flat = match area.ground {
        _ if area.purpose == Purpose::Exit => "GATE4",
        Ground::Floor => "FLAT5_4",
        Ground::Paving => "FLAT19",
        Ground::Grass => "GRASS1",
        Ground::Street => "CEIL5_1",
    };
    let is_indoors = area.ground == Ground::Floor;
    Sector {
        floor: Fixed::from_int(area.floor),
        ceiling: Fixed::from_int(area.ceiling),
        floor_flat: floor_flat.into(),
        ceiling_flat: if is_indoors { "CEIL3_5".into() } else { SKY_FLAT },
        light: match is_indoors {
            true if area.purpose == Purpose::Exit => 255,
            true if layout.has_lamps => 144,
            true => 176,
            false => 208,
        },
        special: if area.purpose == Purpose::PushWall { SECRET_SECTOR } else { 0 },
        tag,
        lines: Vec::new(),
        bounds: Sector::NO_BOUNDS,
    }
}

fn things(plan: &Plan) -> Vec<Thing> {
    let point = |centre: Vec2| Point::from_ints(centre.x as i32, centre.y as i32);
    let thing = |place: Place, editor_number, heading: Heading| Thing {
        position: point(place.centre()),
        degrees: heading.degrees(),
        editor_number,
        flags: ThingFlags::EASY | ThingFlags::MEDIUM | ThingFlags::HARD,
    };

    let mut things = vec![thing(plan.start, 1, plan.facing(plan.start))];
    things.extend(plan.grid.places().filter_map(|place| match plan.role(place) {
        Role::Thing(number, Effect::Monster(_)) => Some(thing(place, number, towards(place, plan.start))),
        Role::Thing(number, _) => Some(thing(place, number, Heading::South)),
        Role::Doorway(Door::Sliding) => {
            let aside = if plan.passage(place) == Heading::East { Heading::North } else { Heading::East };
            Some(Marker::SlidingDoor.at(point(place.centre()), aside.degrees()))
        }
        Role::PushWall => {
            let reach = |heading| (plan.track(place, heading).count() as i16) << (2 * heading as u8);
            Some(Marker::PushWall.at(point(place.centre()), Heading::ALL.map(reach).iter().sum()))
        }
        _ => None,
    }));
    for (corner, width, depth) in plan.lots() {
        let far_corner = Place::new(corner.column + width - 1, corner.row + depth - 1);
        let building = if let Role::Lot(building) = plan.role(corner) { building } else { Building::Park };
        let lot = Marker::Lot { width: width as u8, depth: depth as u8 };
        things.push(lot.at(point(corner.centre().midpoint(far_corner.centre())), building as i16));
    }
    things
}

fn towards(from: Place, to: Place) -> Heading {
    match to.centre() - from.centre() {
        way if way.x.abs() >= way.y.abs() && way.x > 0.0 => Heading::East,
        way if way.x.abs() >= way.y.abs() => Heading::West,
        way if way.y > 0.0 => Heading::North,
        _ => Heading::South,
    }
}
