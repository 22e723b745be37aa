//! Solid objects in a level: a host's models, a city's buildings, and barrels and pillars in the enhanced look.

mod city;
mod props;
mod shape;
mod sighting;

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use glam::{Vec2, Vec3};

use self::city::City;
use self::props::Props;
pub use self::shape::Shape;
use super::lights::Ray;
use super::look::Look;
use super::moment::InterpolatedWorld;
use super::order::PaintOrder;
use super::visibility::Shown;
use doom_engine::map::{MapName, SectorId};
use doom_engine::math::Point;
use doom_engine::sim::ObjectId;
use doom_engine::sorting::sort_by_number;
use doom_model::Rgb;

/// Farther ones, and those past this number, stay sprites: a solid costs a dozen layers.
const FARTHEST_PROP: f32 = 560.0;
const MOST_PROPS: usize = 6;
/// Shapes a solid where no lamp does.
const KEY_LIGHT: Vec3 = Vec3::new(0.6, 0.35, 0.72);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    At(Vec2),
    /// At each thing with this editor number, in place of its sprite if it has one.
    Things(i16),
}

/// Where a host wants a shape.
#[derive(Clone, Debug, PartialEq)]
pub struct SolidRequest {
    pub shape: Arc<Shape>,
    pub site: Site,
    /// Above the floor, or above the thing's feet.
    pub elevation: f32,
    /// Radians anticlockwise.
    pub angle: f32,
    /// `None` for every map.
    pub map: Option<MapName>,
}

/// Of a wish, by its index, or of the level's own.
type Owner = Option<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SolidKey {
    Free(Owner),
    Object(Owner, ObjectId),
    Thing(Owner, usize),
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
    /// Corners are in pixels from the middle of the picture.
    pub shown: Shown,
    /// Those that face the camera, from the farthest: each one's index and shade.
    pub faces: Vec<(usize, Rgb)>,
}

impl Solid {
    fn new(key: SolidKey, shape: &Arc<Shape>, position: Vec3, angle: f32, sector: SectorId) -> Self {
        let (order, shown, faces) = Default::default();
        Self { key, shape: shape.clone(), position, angle, sector, order, shown, faces }
    }

    fn on_floor(
        key: SolidKey,
        shape: &Arc<Shape>,
        place: Vec2,
        angle: f32,
        moment: &InterpolatedWorld,
    ) -> Self {
        let sector = moment.map().sector_at(Point::from_units(place));
        Self::new(key, shape, place.extend(moment.sector(sector).floor), angle, sector)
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
    props: Props,
    city: Option<City>,
}

impl Solids {
    /// All that may be in a picture, not yet placed in it.
    pub fn gather(
        &mut self,
        moment: &InterpolatedWorld,
        eye: Vec3,
        look: Look,
        wishes: &[SolidRequest],
    ) -> Vec<Solid> {
        let mut solids = Vec::new();
        for (index, wish) in
            wishes.iter().enumerate().filter(|(_, wish)| wish.map.is_none_or(|map| map == moment.map().name))
        {
            let raised =
                |solid: Solid| Solid { position: solid.position + Vec3::Z * wish.elevation, ..solid };
            solids.extend(wish.solids(index, moment).into_iter().map(raised));
        }
        solids.extend(self.city.get_or_insert_with(|| City::of(moment.map())).near(eye, moment));
        if look == Look::Enhanced {
            let mut props = self.props_near(eye, moment, &solids);
            sort_by_number(&mut props, |prop| prop.position.distance(eye));
            solids.extend(props.into_iter().take(MOST_PROPS));
        }
        solids
    }

    fn props_near(&mut self, eye: Vec3, moment: &InterpolatedWorld, others: &[Solid]) -> Vec<Solid> {
        let near = moment.things().filter(|thing| thing.position.distance(eye) < FARTHEST_PROP);
        let props = near.filter_map(|thing| {
            let object = &moment.game.world()[thing.id];
            let is_standing = object.health > 0 && !others.iter().any(|other| other.replaces(thing.id));
            let shape = self.props.shape_of(object.kind, moment.art).filter(|_| is_standing)?;
            Some(Solid::new(SolidKey::Object(None, thing.id), shape, thing.position, 0.0, thing.sector))
        });
        props.collect()
    }
}

impl SolidRequest {
    fn solids(&self, index: usize, moment: &InterpolatedWorld) -> Vec<Solid> {
        let (owner, shape, world) = (Some(index), &self.shape, moment.game.world());
        let number = match self.site {
            Site::At(place) => {
                return vec![Solid::on_floor(SolidKey::Free(owner), shape, place, self.angle, moment)];
            }
            Site::Things(number) => number,
        };
        let facing = |angle: f32| angle + FRAC_PI_2 + self.angle;
        if let Some(kind) = moment.art.assets.info.kind_numbered(number) {
            let things =
                moment.things().filter(|thing| world[thing.id].kind == kind && world[thing.id].health > 0);
            let key = |id| SolidKey::Object(owner, id);
            return things
                .map(|thing| {
                    Solid::new(key(thing.id), shape, thing.position, facing(thing.angle), thing.sector)
                })
                .collect();
        }
        let things =
            moment.map().things.iter().enumerate().filter(|(_, thing)| thing.editor_number == number);
        let solids = things.map(|(index, thing)| {
            let angle = facing(f32::from(thing.degrees).to_radians());
            Solid::on_floor(SolidKey::Thing(owner, index), shape, thing.position.units(), angle, moment)
        });
        solids.collect()
    }
}
