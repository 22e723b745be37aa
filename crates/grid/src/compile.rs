//! Makes a WAD of a grid.

use doom_engine::map::{Map, MapName, Marker, Sector, Thing, ThingFlags};
use doom_engine::math::{Fixed, Point};
use doom_engine::sim::SKY_FLAT;
use doom_engine::wad::write_wad;
use glam::Vec2;

use super::buildings::Building;
use super::layout::{Area, AreaKind, Layout};
use super::lines::{MAX_LINES, MapLines};
use super::position::Heading;
use super::resolved::{LotCells, ResolvedGrid};
use super::tile::{Door, Ground, ThingEffect, TileKind};
use super::{Grid, GridError, GridPosition, vanilla_limits};

/// The slot that a grid gets unless another is named: the one where DOOM II starts.
pub const FIRST_MAP: MapName = MapName::Numbered(1);
const PLAYER_START: i16 = 1;
const SECRET_SECTOR: u16 = 9;

/// The result of [`Grid::compile`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompiledGrid {
    /// A PWAD with the one map.
    pub wad: Vec<u8>,
    /// Messages about what was repaired, or will not work in other engines. Each starts with the name of the
    /// file.
    pub notices: Vec<String>,
}

/// Does the work of [`Grid::compile`].
pub fn to_wad(grid: &Grid, file: &str, name: MapName) -> Result<CompiledGrid, GridError> {
    let resolved = ResolvedGrid::of(grid);
    let layout = Layout::of(&resolved);
    let tags = sector_tags(&layout.areas);
    let traced = MapLines::of(&layout, &tags).ok_or_else(|| {
        let advice = "make it smaller, or give it fewer steps and doors";
        GridError::new(file, format!("needs more than the limit of {MAX_LINES} lines or sides; {advice}"))
    })?;
    let mut map = Map {
        name,
        file: file.into(),
        lines: traced.lines.into_iter().collect(),
        sides: traced.sides.into_iter().collect(),
        sectors: layout.areas.iter().zip(tags).map(|(area, tag)| sector(area, tag, &layout)).collect(),
        things: things(&resolved),
        ..Map::default()
    };

    let mut notices = resolved.notices.clone();
    let with_nodes = map.fits_the_original().and_then(|()| map.complete()).and_then(|()| map.to_lumps());
    let lumps = match with_nodes {
        Ok(lumps) => {
            notices.extend(vanilla_limits::notice(&layout));
            lumps
        }
        Err(error) => {
            let ports = "only engines that build their own nodes, such as this one, play it";
            notices.push(format!("{}; {ports}", error.problem()));
            map.to_bare_lumps()
        }
    };
    let notices = notices.into_iter().map(|notice| format!("{file}: {notice}")).collect();
    Ok(CompiledGrid { wad: write_wad(lumps), notices })
}

/// The tag of each area. Each push wall has one of its own, and the rest have 0.
fn sector_tags(areas: &[Area]) -> Vec<u16> {
    let mut tags = vec![0; areas.len()];
    let mut last_tag = 0_u16;
    for (area, tag) in areas.iter().zip(&mut tags) {
        if area.kind == AreaKind::PushWall {
            last_tag = last_tag.saturating_add(1);
            *tag = last_tag;
        }
    }
    tags
}

fn sector(area: &Area, tag: u16, layout: &Layout) -> Sector {
    let floor_flat = match area.ground {
        _ if area.kind == AreaKind::Exit => "GATE4",
        Ground::Floor => "FLAT5_4",
        Ground::Paving => "FLAT19",
        Ground::Grass => "GRASS1",
        Ground::Street => "CEIL5_1",
    };
    let is_indoors = area.ground == Ground::Floor;
    let light = if !is_indoors {
        208
    } else if area.kind == AreaKind::Exit {
        255
    } else if layout.has_lamps {
        144
    } else {
        176
    };
    Sector {
        floor: Fixed::from_int(area.floor),
        ceiling: Fixed::from_int(area.ceiling),
        floor_flat: floor_flat.into(),
        ceiling_flat: if is_indoors { "CEIL3_5".into() } else { SKY_FLAT },
        light,
        special: if area.kind == AreaKind::PushWall { SECRET_SECTOR } else { 0 },
        tag,
        fake_heights: None,
        lines: Vec::new(),
        bounds: Sector::NO_BOUNDS,
    }
}

fn things(resolved: &ResolvedGrid) -> Vec<Thing> {
    let point = |centre: Vec2| Point::from_ints(centre.x as i32, centre.y as i32);
    let thing = |place: GridPosition, editor_number, heading: Heading| Thing {
        position: point(place.centre()),
        degrees: heading.degrees(),
        editor_number,
        flags: ThingFlags::EASY | ThingFlags::MEDIUM | ThingFlags::HARD,
    };

    let mut things = vec![thing(resolved.start, PLAYER_START, resolved.start_heading())];
    things.extend(resolved.grid.places().filter_map(|place| match resolved.kind(place) {
        TileKind::Thing(number, ThingEffect::Monster(_)) => {
            Some(thing(place, number, place.heading_towards(resolved.start)))
        }
        TileKind::Thing(number, _) => Some(thing(place, number, Heading::South)),
        TileKind::Doorway(Door::Sliding) => {
            let slide_direction =
                if resolved.door_axis(place) == Heading::East { Heading::North } else { Heading::East };
            Some(Marker::SlidingDoor.at(point(place.centre()), slide_direction.degrees()))
        }
        TileKind::PushWall => {
            // In place of an angle, the marker has two bits for each heading: how many cells the wall moves.
            let reach = |heading| (resolved.push_path(place, heading).count() as i16) << (2 * heading as u8);
            Some(Marker::PushWall.at(point(place.centre()), Heading::ALL.map(reach).iter().sum()))
        }
        _ => None,
    }));
    for LotCells { corner, width, depth } in resolved.lots() {
        let far_corner = GridPosition::new(corner.column + width - 1, corner.row + depth - 1);
        let building =
            if let TileKind::Lot(building) = resolved.kind(corner) { building } else { Building::Park };
        let lot = Marker::Lot { width: width as u8, depth: depth as u8 };
        things.push(lot.at(point(corner.centre().midpoint(far_corner.centre())), building as i16));
    }
    things
}
