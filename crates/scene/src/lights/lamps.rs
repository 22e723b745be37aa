//! What gives light in a level, and in which colour. All of it follows from the WAD's own tables and pictures.

use doom_content::art::Art;
use doom_content::image::{Picture, PictureId};
use doom_content::pack::missing_pieces_of_picture;
use doom_engine::info::{Flags, State, ThingInfo};
use doom_engine::map::{Seg, SubsectorId};
use doom_engine::sim::SKY_FLAT;
use doom_engine::wad::LumpName;
use glam::{Vec2, Vec3};
use rustc_hash::FxHashMap;

use crate::interpolation::InterpolatedWorld;
use crate::polygon::{Edge, Rect};
use crate::surface::PlaneSide;

/// The most lamps in a level, since each tile looks at every one. Freedoom's largest map has a few thousand.
const MAX_LAMPS: usize = 16_000;
const GLOWING_FLATS: [&str; 17] = [
    "NUKAGE", "LAVA", "TLITE", "GRNLITE", "GATE", "CEIL1_2", "CEIL1_3", "CEIL3_4", "CEIL3_6", "CEIL4_3",
    "FLAT17", "FLAT22", "FLOOR1_7", "RROCK01", "RROCK02", "RROCK05", "SLIME09",
];
const GLOWING_WALLS: [&str; 7] = ["LITE", "TEKLITE", "BRICKLIT", "FIRE", "SFALL", "ROCKRED", "DBRAIN"];
/// A glowing surface is stood in for by lamps this far in front of it.
const STAND_OFF: f32 = 14.0;

#[derive(Clone, Copy)]
pub struct Lamp {
    pub position: Vec3,
    /// Its colour at no distance. 1 shows a texture as it is.
    pub colour: Vec3,
    pub reach: f32,
    /// The direction that it shines in. It is zero for one that shines all round.
    pub facing: Vec3,
}

impl Lamp {
    /// What arrives at a point if nothing is in the way, and from which direction.
    pub fn ray_to(&self, point: Vec3) -> Ray {
        let distance = self.position.distance(point);
        let towards = (self.position - point) / distance.max(1.0);
        let beam =
            if self.facing == Vec3::ZERO { 1.0 } else { 0.25 + 0.75 * (-self.facing.dot(towards)).max(0.0) };
        let nearness = (1.0 - distance / self.reach).max(0.0);
        Ray { towards, colour: self.colour * beam * nearness * nearness * (0.4 + 0.8 * nearness) }
    }

    pub fn plan(&self) -> Rect {
        Rect::around([self.position.truncate()]).grown(self.reach)
    }
}

#[derive(Clone, Copy)]
pub struct Ray {
    pub towards: Vec3,
    pub colour: Vec3,
}

impl Ray {
    /// The light that it gives a surface. Surfaces are rough, so a grazing ray still counts for something.
    pub fn on(self, normal: Vec3) -> Vec3 {
        let cosine = normal.dot(self.towards);
        self.colour * (0.7 * cosine + 0.3 * (cosine * 8.0).min(1.0)).max(0.0)
    }
}

/// A thing that stands still and casts a shadow, taken as a cylinder.
#[derive(Clone, Copy)]
pub struct Cylinder {
    pub centre: Vec2,
    pub radius: f32,
    pub top: f32,
}

/// All that lights or shades a level and never moves.
#[derive(Default)]
pub struct StaticLights {
    pub lamps: Vec<Lamp>,
    pub cylinders: Vec<Cylinder>,
    /// For each picture that has been looked at, the colour of its light, if it gives any.
    glowing: FxHashMap<PictureId, Option<Vec3>>,
}

pub fn is_scenery(thing: &ThingInfo) -> bool {
    thing.editor_number > 0 && !thing.flags.intersects(Flags::ITEM | Flags::SHOOTABLE | Flags::MISSILE)
}

impl StaticLights {
    /// Finds those of a level, or gives `None` while some of its pictures are on their way.
    pub fn of(world: &InterpolatedWorld) -> Option<Self> {
        let mut static_lights = Self::default();
        static_lights.add_things(world)?;
        for (id, subsector) in world.map().subsectors.entries() {
            static_lights.add_plane(id, PlaneSide::Floor, world)?;
            static_lights.add_plane(id, PlaneSide::Ceiling, world)?;
            subsector.segs().try_for_each(|seg| static_lights.add_wall(&world.map().segs[seg], world))?;
        }
        static_lights.lamps.truncate(MAX_LAMPS);
        Some(static_lights)
    }

    /// Whether a picture gives light in any frame of its animation.
    pub fn glows(&self, picture: PictureId) -> bool {
        self.glowing.get(&picture).is_some_and(Option::is_some)
    }

    fn add_things(&mut self, world: &InterpolatedWorld) -> Option<()> {
        let art = world.art;
        let mut lamp_colours = FxHashMap::default();
        for (_, object) in world.game.world().objects.iter() {
            let thing = art.assets.info.thing(object.kind);
            let state = art.assets.info.state(thing.spawn_state);
            if !is_scenery(thing) || object.has(Flags::INVISIBLE) {
                continue;
            }
            if !missing_pieces_of_picture(&art.assets, PictureId::Sprite(state.sprite, 0)).is_empty() {
                return None;
            }
            let Some(cell) = art.cell(state, 0) else { continue };
            let centre = object.position.units();
            let top = object.z.units() + f32::from(cell.top);
            if state.bright {
                let (colour, depth) =
                    *lamp_colours.entry(object.kind).or_insert_with(|| light_of_frame(state, art));
                let height = (top - depth).max(object.z.units() + 20.0);
                let reach = 170.0 + 4.0 * f32::from(cell.height);
                let position = centre.extend(height.min(object.ceiling.units() - 4.0));
                self.lamps.push(Lamp {
                    position,
                    colour: colour * 2.8,
                    reach: reach.min(420.0),
                    facing: Vec3::ZERO,
                });
            } else if object.has(Flags::SOLID) && !object.has(Flags::SPAWN_ON_CEILING) {
                self.cylinders.push(Cylinder {
                    centre,
                    radius: (f32::from(cell.width) * 0.42).min(20.0),
                    top,
                });
            }
        }
        Some(())
    }

    /// Adds the lamps of a glowing plane. They stand in the middle of the flat's tiles, on one grid for all subsectors.
    fn add_plane(&mut self, id: SubsectorId, side: PlaneSide, world: &InterpolatedWorld) -> Option<()> {
        let sector_id = world.map().subsectors[id].sector;
        let sector = world.sector(sector_id);
        let polygon = &world.layout.leaves[id].polygon;
        let (height, flat, _) = sector.plane(side);
        // The sky's flat is never drawn, so nothing fetches it.
        if flat == SKY_FLAT || sector.ceiling <= sector.floor || polygon.area() <= 0.0 {
            return Some(());
        }
        let Some(colour) = self.glow(PictureId::Flat(flat), world.art)? else { return Some(()) };

        let whole = Rect::of_sector(world.map(), sector_id);
        let step: f32 = if (whole.max - whole.min).min_element() > 200.0 { 128.0 } else { 64.0 };
        let (facing, reach, power) = match side {
            PlaneSide::Floor => (Vec3::Z, 190.0, 0.9 * (step / 64.0)),
            PlaneSide::Ceiling => (-Vec3::Z, (sector.ceiling - sector.floor).clamp(96.0, 256.0) * 2.2, 1.9),
        };
        let mut add = |spot: Vec2, share: f32| {
            let position =
                spot.extend(height) + facing * STAND_OFF.min((sector.ceiling - sector.floor) / 2.0);
            self.lamps.push(Lamp { position, colour: colour * power * share, reach, facing });
        };
        let Rect { min, max } = polygon.bounds();
        if (whole.max - whole.min).min_element() < 64.0 {
            // A strip or a spot would fall between the grid's points.
            add(min.midpoint(max), (polygon.area() / 4096.0).sqrt().min(1.2));
            return Some(());
        }
        let along = |low: f32, high: f32| {
            let numbers = ((low - 31.9) / step).ceil() as i32..((high - 31.9) / step).ceil() as i32;
            numbers.map(move |number| number as f32 * step + 31.9)
        };
        let spots = along(min.x, max.x).flat_map(|x| along(min.y, max.y).map(move |y| Vec2::new(x, y)));
        // In a ceiling that is all lights, each has to be weaker.
        let share =
            if side == PlaneSide::Ceiling { (128.0 / whole.longer_side()).clamp(0.4, 1.0) } else { 1.0 };
        for spot in spots.filter(|&spot| polygon.distance_to(spot) == 0.0).take(MAX_LAMPS) {
            add(spot, share);
        }
        Some(())
    }

    fn add_wall(&mut self, seg: &Seg, world: &InterpolatedWorld) -> Option<()> {
        let side = &world.map().sides[seg.side];
        let front = world.sector(seg.front_sector);
        let parts = match seg.back_sector.map(|sector| world.sector(sector)) {
            None => [(side.middle, front.floor, front.ceiling), (None, 0.0, 0.0)],
            // An upper part that reaches the floor is a door, whose light would stay when it opens.
            Some(back) => [
                (side.lower, front.floor, back.floor),
                (if back.ceiling > back.floor { side.upper } else { None }, back.ceiling, front.ceiling),
            ],
        };
        let edge = Edge::from(seg);
        let length = edge.delta().length();
        let facing = -edge.delta().normalize_or_zero().perp().extend(0.0);
        for (name, bottom, top) in parts {
            let Some(name) = name else { continue };
            if top <= bottom {
                continue;
            }
            let Some(colour) = self.glow(PictureId::Wall(name), world.art)? else { continue };
            let count = (length / 96.0).ceil();
            let height = (top - bottom).min(128.0);
            let colour = colour * 1.9 * (length * height / count / 4096.0).sqrt().min(1.0);
            self.lamps.extend((0..count as usize).map(|index| {
                let middle = edge.at((index as f32 + 0.5) / count).extend(bottom + height / 2.0);
                Lamp { position: middle + facing * STAND_OFF / 2.0, colour, reach: 280.0, facing }
            }));
        }
        Some(())
    }

    /// The colour of a picture's light, if it gives any. The outer `None` is for a picture that is on its way.
    fn glow(&mut self, id: PictureId, art: &Art) -> Option<Option<Vec3>> {
        if let Some(&known) = self.glowing.get(&id) {
            return Some(known);
        }
        let begins = |name: LumpName, starts: &[&str]| {
            starts.iter().any(|start| name.as_bytes().starts_with(start.as_bytes()))
        };
        let is_named = match id {
            PictureId::Flat(name) => {
                name == LumpName::new("FLAT2")
                    || art.flats.frames(name).into_iter().any(|frame| begins(frame, &GLOWING_FLATS))
            }
            PictureId::Wall(name) => begins(name, &GLOWING_WALLS),
            _ => return Some(*self.glowing.entry(id).or_default()),
        };
        if !missing_pieces_of_picture(&art.assets, id).is_empty() {
            return None;
        }
        let picture = id.compose(&art.assets);
        let colour = (is_named || has_bright_spots(&picture, art)).then(|| brightest_part(&picture, art).0);
        match id {
            PictureId::Flat(name) => self
                .glowing
                .extend(art.flats.frames(name).into_iter().map(|name| (PictureId::Flat(name), colour))),
            PictureId::Wall(name) => self
                .glowing
                .extend(art.textures.frames(name).into_iter().map(|name| (PictureId::Wall(name), colour))),
            _ => {}
        }
        Some(colour)
    }
}

/// The colour of a frame's light, and how far below the frame's top it is.
pub fn light_of_frame(state: &State, art: &Art) -> (Vec3, f32) {
    art.frame_picture(state).map_or((Vec3::ONE, 0.0), |picture| brightest_part(&picture, art))
}

fn colours<'a>(picture: &'a Picture, art: &'a Art) -> impl Iterator<Item = (Vec3, usize)> + Clone + 'a {
    let colour = |index: u8| Vec3::from(art.colours.palette(0)[usize::from(index)].map(f32::from)) / 255.0;
    picture
        .pixels
        .iter()
        .enumerate()
        .filter_map(move |(at, pixel)| Some((colour((*pixel)?), at / picture.width)))
}

/// Tells a WAD's own light panel, whatever it is called, from a floor that is merely pale.
fn has_bright_spots(picture: &Picture, art: &Art) -> bool {
    let share = |is_so: fn(Vec3) -> bool| {
        colours(picture, art).filter(|&(colour, _)| is_so(colour)).count() as f32
            / picture.pixels.len() as f32
    };
    share(|colour| colour.max_element() > 0.95) > 0.04 && share(|colour| colour.max_element() < 0.6) > 0.4
}

/// The colour of a picture's brightest part, at full strength and a little paler, and its row.
///
/// A flame's colour is in its fringe, not its core.
fn brightest_part(picture: &Picture, art: &Art) -> (Vec3, f32) {
    let mut sum = Vec3::splat(1e-6);
    let mut rows = 0.0;
    let mut total = 1e-6;
    for (colour, row) in colours(picture, art) {
        let weight = colour.max_element().powi(6) * (0.3 + colour.max_element() - colour.min_element());
        sum += colour * weight;
        rows += row as f32 * weight;
        total += weight;
    }
    ((sum / sum.max_element()).lerp(Vec3::new(1.0, 0.95, 0.85), 0.22), rows / total)
}
