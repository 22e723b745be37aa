//! The surfaces of each leaf of the BSP, as they look from anywhere.

use doom_content::image::{Cell, Image, PictureId, Shade};
use doom_engine::info::State;
use doom_engine::map::{Child, IdVec, SectorId, SubsectorId};
use doom_engine::sim::SKY_FLAT;
use doom_engine::sorting::sort_by_key;
use glam::{Vec2, Vec3};

use super::Plot;
use super::barriers::Barriers;
use crate::boom::is_translucent;
use crate::camera::Camera;
use crate::interpolation::InterpolatedWorld;
use crate::light::Lighting;
use crate::order::PaintOrder;
use crate::polygon::Polygon;
use crate::surface::{PlaneSide, Wall, walls_of};
use crate::viewpoint::Viewpoint;
use crate::visibility::Everything;

/// The lighting of a tour. Light that fell with distance would repaint every surface at every step.
const LIGHTING: Lighting =
    Lighting { muzzle: 0, fixed: None, even_distance: Some(160.0), fades: false, haze: [0; 3] };
/// A thing is drawn in the leaves this near to it too, or their floors would cut off its sides.
const WIDEST_FOOTING: f32 = 24.0;

#[derive(Clone)]
pub struct RoomWall {
    pub wall: Wall,
    pub image: Image,
    pub is_translucent: bool,
}

/// A floor or a ceiling.
#[derive(Clone)]
pub struct RoomPlane {
    pub side: PlaneSide,
    pub height: f32,
    pub image: Image,
}

/// A thing, which always shows its front.
#[derive(Clone)]
pub struct RoomSprite {
    /// Its origin, at the height of its top row.
    pub top: Vec3,
    pub state: State,
    pub cell: Cell,
    pub shade: Shade,
    pub is_translucent: bool,
}

/// A leaf. Its surfaces can be painted in the order of these fields, as long as their backs are not.
#[derive(Clone, Default)]
pub struct Room {
    pub sector: SectorId,
    pub polygon: Polygon,
    /// The polygon made a little larger, to close the seams.
    pub outline: Polygon,
    pub floor: f32,
    pub planes: Vec<RoomPlane>,
    pub walls: Vec<RoomWall>,
    pub sprites: Vec<RoomSprite>,
    /// The plots that reach into it, with their indices.
    pub plots: Vec<(usize, Plot)>,
}

impl Room {
    pub(super) fn surface_count(&self) -> usize {
        self.planes.len()
            + self.walls.len()
            + self.sprites.len()
            + self.plots.iter().map(|(_, plot)| plot.surfaces).sum::<usize>()
    }
}

pub fn rooms_of(world: &InterpolatedWorld, barriers: &Barriers, plots: &[Plot]) -> IdVec<SubsectorId, Room> {
    let mut rooms: IdVec<SubsectorId, Room> =
        world.map().subsectors.ids().map(|leaf| bare_room(leaf, world)).collect();
    for (index, &plot) in plots.iter().enumerate() {
        let inside = Polygon::from(plot.bounds.grown(-1.0));
        for leaf in leaves_near(plot.bounds.center(), plot.bounds.longer_side(), world) {
            if inside.edges().fold(rooms[leaf].polygon.clone(), |rest, edge| rest.clipped(edge)).area() > 0.0
            {
                rooms[leaf].plots.push((index, plot));
            }
        }
    }
    for thing in world.things().filter(|thing| thing.id != world.game.player().body) {
        let Some(mut cell) = world.art.cell(thing.state, 0) else {
            continue;
        };
        let sector = world.sector(thing.sector);
        let place = thing.position.truncate();
        if let Some(boom) = world.boom {
            // Only its lower end is cut off, which needs no other picture.
            let Some(cut) = boom.cut(world, &thing, cell) else { continue };
            cell.height = cut.y - cell.y + cut.height;
        }
        // Many reach a little into the floor, which would hide their feet.
        let top = (thing.position.z + f32::from(cell.top)).max(sector.floor + f32::from(cell.height));
        let shade =
            if thing.state.bright { Shade::BRIGHTEST } else { LIGHTING.shade(sector.thing_light, 0.0) };
        let is_translucent = world.boom.is_some() && is_translucent(&thing, world);
        let sprite = RoomSprite { top: place.extend(top), state: *thing.state, cell, shade, is_translucent };
        let reach = (f32::from(cell.width) / 2.0).min(WIDEST_FOOTING);
        for leaf in leaves_near(place, reach, world) {
            let room = &mut rooms[leaf];
            let middle = room.polygon.0.iter().sum::<Vec2>() / room.polygon.0.len().max(1) as f32;
            let distance = room.polygon.distance_to(place);
            let is_beside = distance < reach && room.floor == sector.floor;
            if !room.polygon.0.is_empty()
                && (distance == 0.0 || is_beside && barriers.is_path_clear(place, middle, 0.0))
            {
                room.sprites.push(sprite.clone());
            }
        }
    }
    rooms
}

fn bare_room(id: SubsectorId, world: &InterpolatedWorld) -> Room {
    let subsector = &world.map().subsectors[id];
    let leaf = &world.layout.leaves[id];
    let sector = world.sector_in(id);
    let plane =
        |side| {
            let (height, flat, light) = sector.plane(side);
            let image = Image { picture: PictureId::Flat(flat), shade: LIGHTING.shade(light, 0.0) };
            (flat != SKY_FLAT && leaf.outline.is_some() && sector.floor < sector.ceiling)
                .then_some(RoomPlane { side, height, image })
        };
    let anywhere = Viewpoint {
        detail: Default::default(),
        camera: Camera::default(),
        pitch: 0.0,
        outside: 0.0,
        above: 0.0,
        trims_walls: false,
        cuts_foreground: false,
        body: world.game.player().body,
        subject: None,
        light_origin: Vec2::ZERO,
        lighting: LIGHTING,
        range: f32::INFINITY,
    };
    let mut walls = Vec::new();
    for seg in subsector.segs() {
        walls_of(seg, PaintOrder::default(), world, &anywhere, &Everything, &mut walls);
    }
    sort_by_key(&mut walls, |wall| wall.paint.order.0);
    Room {
        sector: world.layout.leaf_sectors[id],
        polygon: leaf.polygon.clone(),
        outline: leaf.outline.as_ref().map(|outline| outline.polygons()[0].clone()).unwrap_or_default(),
        floor: sector.floor,
        planes: [PlaneSide::Floor, PlaneSide::Ceiling].into_iter().filter_map(plane).collect(),
        walls: walls
            .into_iter()
            .map(|wall| RoomWall {
                wall: wall.shape,
                image: wall.paint.image,
                is_translucent: wall.paint.opacity < 1.0,
            })
            .collect(),
        ..Room::default()
    }
}

/// The leaves whose boxes are within reach.
fn leaves_near(point: Vec2, reach: f32, world: &InterpolatedWorld) -> Vec<SubsectorId> {
    let mut found = Vec::new();
    let mut pending = vec![world.map().root];
    while let Some(child) = pending.pop() {
        match child {
            _ if world.layout.subtree(child).bounds.distance_to(point) > reach => {}
            Child::Leaf(leaf) => found.push(leaf),
            Child::Node(id) => pending.extend(world.map().nodes[id].children),
        }
    }
    found
}
