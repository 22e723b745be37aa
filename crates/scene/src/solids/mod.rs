//! Solid objects in a level: a host's models, a city's buildings, and barrels and pillars in the enhanced look.

mod city;
mod ordering;
mod round_things;
mod shape;

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use glam::{Vec2, Vec3};

use self::city::City;
use self::round_things::RoundThings;
pub use self::shape::Shape;
use super::interpolation::InterpolatedWorld;
use super::lights::Ray;
use super::look::Look;
use super::order::PaintOrder;
use super::visibility::Shown;
use doom_engine::map::{MapName, SectorId};
use doom_engine::math::Point;
use doom_engine::sim::ObjectId;
use doom_engine::sorting::sort_by_number;
use doom_model::Rgb;

/// The limits for barrels and pillars. The others stay sprites, since a solid costs a dozen layers.
const FARTHEST_ROUND_THING: f32 = 560.0;
const MAX_ROUND_THINGS: usize = 6;
/// The direction of a light that shapes a solid where no lamp does.
const KEY_LIGHT: Vec3 = Vec3::new(0.6, 0.35, 0.72);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolidAnchor {
    At(Vec2),
    /// At each thing with this editor number, in place of its sprite if it has one.
    Things(i16),
}

/// Where a host wants a shape.
#[derive(Clone, Debug, PartialEq)]
pub struct SolidRequest {
    pub shape: Arc<Shape>,
    pub anchor: SolidAnchor,
    /// Its height above the floor, or above the thing's feet.
    pub elevation: f32,
    /// Radians anticlockwise.
    pub angle: f32,
    /// The only map that it is on, or `None` for every map.
    pub map: Option<MapName>,
}

/// The index of a solid's request, or `None` for one of the level's own.
type RequestIndex = Option<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SolidKey {
    Free(RequestIndex),
    Object(RequestIndex, ObjectId),
    Thing(RequestIndex, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    pub key: SolidKey,
    pub shape: Arc<Shape>,
    pub position: Vec3,
    /// Radians anticlockwise. At 0 its front faces south.
    pub angle: f32,
    pub sector: SectorId,
    pub order: PaintOrder,
    /// How much of it shows. Corners are in pixels from the middle of the picture.
    pub shown: Shown,
    /// The faces that face the camera, from the farthest: each one's index and shade.
    pub faces: Vec<(usize, Rgb)>,
}

impl Solid {
    fn new(key: SolidKey, shape: &Arc<Shape>, position: Vec3, angle: f32, sector: SectorId) -> Self {
        Self {
            key,
            shape: shape.clone(),
            position,
            angle,
            sector,
            order: PaintOrder::default(),
            shown: Shown::Whole,
            faces: Vec::new(),
        }
    }

    fn on_floor(
        key: SolidKey,
        shape: &Arc<Shape>,
        place: Vec2,
        angle: f32,
        world: &InterpolatedWorld,
    ) -> Self {
        let sector = world.map().sector_at(Point::from_units(place));
        Self::new(key, shape, place.extend(world.sector(sector).floor), angle, sector)
    }

    pub(super) fn replaces(&self, object: ObjectId) -> bool {
        matches!(self.key, SolidKey::Object(_, own) if own == object)
    }

    pub(super) fn middle(&self) -> Vec3 {
        self.position + Vec3::Z * self.shape.corners[0].z.midpoint(self.shape.corners[1].z)
    }

    /// Finds its faces for this eye, and shades each by its normal.
    pub(super) fn show(&mut self, eye: Vec3, ambient: Vec3, rays: &[Ray]) {
        let shade = |normal: Vec3| {
            let own = ambient * (0.85 + 0.3 * normal.dot(KEY_LIGHT));
            let light = rays.iter().fold(own, |sum, ray| sum + ray.on(normal) * 0.7);
            // In steps, so that a face is seldom painted again.
            (light / light.max_element().max(1.0) * 17.0).round().to_array().map(|step| step as u8 * 15)
        };
        let faces = self.shape.back_to_front(eye - self.position, self.angle);
        self.faces = faces.map(|(index, normal)| (index, shade(normal))).collect();
    }
}

#[derive(Default)]
pub struct Solids {
    round_things: RoundThings,
    city: Option<City>,
}

impl Solids {
    /// All that may be in a picture, not yet placed in it.
    pub fn gather(
        &mut self,
        world: &InterpolatedWorld,
        eye: Vec3,
        look: Look,
        requests: &[SolidRequest],
    ) -> Vec<Solid> {
        let mut solids = Vec::new();
        for (index, request) in requests
            .iter()
            .enumerate()
            .filter(|(_, request)| request.map.is_none_or(|map| map == world.map().name))
        {
            let raised =
                |solid: Solid| Solid { position: solid.position + Vec3::Z * request.elevation, ..solid };
            solids.extend(request.solids(index, world).into_iter().map(raised));
        }
        solids.extend(self.city.get_or_insert_with(|| City::of(world.map())).near(eye, world));
        if look == Look::Enhanced {
            let mut round_things = self.round_things_near(eye, world, &solids);
            sort_by_number(&mut round_things, |solid| solid.position.distance(eye));
            solids.extend(round_things.into_iter().take(MAX_ROUND_THINGS));
        }
        solids
    }

    fn round_things_near(&mut self, eye: Vec3, world: &InterpolatedWorld, others: &[Solid]) -> Vec<Solid> {
        let near = world.things().filter(|thing| thing.position.distance(eye) < FARTHEST_ROUND_THING);
        let round_things = near.filter_map(|thing| {
            let object = &world.game.world()[thing.id];
            let is_standing = object.health > 0 && !others.iter().any(|other| other.replaces(thing.id));
            // A solid could not be cut off at the water.
            if !is_standing || world.is_fake(thing.sector) {
                return None;
            }
            let shape = self.round_things.shape_of(thing.kind, world.art)?;
            Some(Solid::new(SolidKey::Object(None, thing.id), shape, thing.position, 0.0, thing.sector))
        });
        round_things.collect()
    }
}

impl SolidRequest {
    fn solids(&self, index: usize, world: &InterpolatedWorld) -> Vec<Solid> {
        let owner = Some(index);
        let shape = &self.shape;
        let number = match self.anchor {
            SolidAnchor::At(place) => {
                return vec![Solid::on_floor(SolidKey::Free(owner), shape, place, self.angle, world)];
            }
            SolidAnchor::Things(number) => number,
        };
        let facing = |angle: f32| angle + FRAC_PI_2 + self.angle;
        if let Some(kind) = world.art.assets.info.kind_numbered(number) {
            let things =
                world.things().filter(|thing| thing.kind == kind && world.game.world()[thing.id].health > 0);
            let key = |id| SolidKey::Object(owner, id);
            return things
                .map(|thing| {
                    Solid::new(key(thing.id), shape, thing.position, facing(thing.angle), thing.sector)
                })
                .collect();
        }
        let things = world.map().things.iter().enumerate().filter(|(_, thing)| thing.editor_number == number);
        let solids = things.map(|(index, thing)| {
            let angle = facing(f32::from(thing.degrees).to_radians());
            Solid::on_floor(SolidKey::Thing(owner, index), shape, thing.position.units(), angle, world)
        });
        solids.collect()
    }
}
