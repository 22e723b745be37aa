//! The light on whatever has no lightmap: sprites, see-through walls and solids.

use doom_content::image::Shade;
use doom_engine::map::SectorId;
use glam::{Vec2, Vec3};

use super::ambient::ambient;
use super::flashes::Flash;
use super::lamps::{Lamp, Ray};
use super::lightmap_cache::LightmapCache;
use super::occluders::{Occluders, Roof};
use super::tile::{SUN_COLOUR, SUN_DISTANCE, SamplePlane, TOWARDS_SUN, light_of};
use crate::frame::Frame;
use crate::interpolation::InterpolatedWorld;
use crate::polygon::Rect;
use crate::surface::PlaneSide;

pub struct LightProbe<'a> {
    pub(super) lightmaps: &'a LightmapCache,
    pub(super) flashes: Vec<Flash>,
    pub(super) world: &'a InterpolatedWorld<'a>,
}

impl LightProbe<'_> {
    pub fn shade_unmapped(&self, frame: &mut Frame) {
        for sprite in &mut frame.sprites {
            let object = &self.world.game.world()[sprite.key.object];
            if !self.world.art.assets.info.state(object.state).bright {
                sprite.paint.image.shade = self.shade_at(sprite.shape.position, object.sector);
            }
        }
        for wall in frame.walls.iter_mut().filter(|wall| !super::takes_lightmap(wall)) {
            let middle = wall.shape.place.edge.shifted(8.0).at(0.5).extend(wall.shape.place.bottom);
            wall.paint.image.shade = self.shade_at(middle, self.world.map().segs[wall.key.seg].front_sector);
        }
    }

    /// The shade of something that stands here: the light on the floor beneath it, and that of flashes.
    pub fn shade_at(&self, feet: Vec3, sector: SectorId) -> Shade {
        let sector = self.world.sector(sector);
        let floor = SamplePlane::Plane(PlaneSide::Floor, sector.floor.round() as i32);
        let ambient = ambient(&sector, sector.thing_light);
        let sample = self.lightmaps.sample_at(floor, Vec2::new(feet.x, -feet.y));
        let still = sample.map_or(ambient, |sample| light_of(sample, ambient)).max(ambient * 0.9);
        Shade::nearest_to(
            self.flashes_at(feet + Vec3::Z * 24.0).fold(still * 1.1, |sum, ray| sum + ray.colour),
        )
    }

    /// A sector's own light, and each ray that reaches a point in it.
    pub fn rays_at(&self, point: Vec3, sector: SectorId) -> (Vec3, Vec<Ray>) {
        let sector = self.world.sector(sector);
        let sun = point + TOWARDS_SUN * SUN_DISTANCE;
        let reaches = |lamp: &&Lamp| lamp.position.distance_squared(point) < lamp.reach * lamp.reach;
        let lamps: Vec<_> = self.lightmaps.static_lights.lamps.iter().filter(reaches).collect();
        let ends = lamps.iter().map(|lamp| lamp.position).chain([point, sun]);
        let occluders = Occluders::within(Rect::around(ends.map(Vec3::truncate)), &[], self.world);
        let sun = Ray {
            towards: TOWARDS_SUN,
            colour: SUN_COLOUR * occluders.daylight(point, sun, Roof::of(&sector)),
        };
        let lamps = lamps.into_iter().filter(|lamp| occluders.is_clear(point, lamp.position));
        (
            ambient(&sector, sector.thing_light),
            lamps.map(|lamp| lamp.ray_to(point)).chain(self.flashes_at(point)).chain([sun]).collect(),
        )
    }

    fn flashes_at(&self, point: Vec3) -> impl Iterator<Item = Ray> {
        let seen = self.flashes.iter().filter(move |Flash { lamp, occluders }| {
            lamp.position.distance(point) < lamp.reach && occluders.is_clear(point, lamp.position)
        });
        seen.map(move |flash| flash.lamp.ray_to(point))
    }
}
