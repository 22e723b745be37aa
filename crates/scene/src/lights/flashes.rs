//! Light and shadow that move. They are not baked: each is a soft disc on the surfaces near it.

use doom_content::image::SpriteName;
use doom_engine::info::{Flags, ThingKind};
use doom_engine::sorting::sort_by_number;
use glam::{Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::ambient::to_blend;
use super::lamps::{Lamp, is_scenery, light_of_frame};
use super::occluders::Occluders;
use super::tile::Axes;
use crate::frame::Frame;
use crate::interpolation::InterpolatedWorld;
use crate::polygon::Rect;

/// The most moving lights. Each makes the browser paint a part of several surfaces again.
const MAX_FLASHES: usize = 3;
const FARTHEST_FLASH: f32 = 1200.0;
const FARTHEST_SHADOW: f32 = 800.0;
const REACH: f32 = 170.0;
const MUZZLE: Vec3 = Vec3::new(1.0, 0.85, 0.55);

/// A disc that fades outwards, in a surface's own pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub centre: Vec2,
    pub radius: f32,
    /// The colour in its middle. A shadow is black.
    pub colour: [u8; 4],
}

/// The colour of each bright frame that has been seen.
#[derive(Default)]
pub struct FlashColours(FxHashMap<(SpriteName, u8), Vec3>);

pub struct Flash {
    pub lamp: Lamp,
    pub occluders: Occluders,
}

impl FlashColours {
    /// The light of missiles, explosions and guns as they fire, nearest first.
    pub fn flashes(&mut self, world: &InterpolatedWorld, eye: Vec3) -> Vec<Flash> {
        let game = world.game;
        let mut lights = Vec::new();
        if game.player().muzzle_light > 0 {
            let viewer = world.viewer();
            lights.push((viewer.eye, MUZZLE, REACH * 1.5));
        }
        for thing in world.things().filter(|thing| thing.state.bright && thing.id != game.player().body) {
            let is_flash = !thing.flags.contains(Flags::ITEM)
                && thing.kind != ThingKind::PUFF
                && !is_scenery(world.art.assets.info.thing(thing.kind));
            if is_flash
                && thing.position.distance(eye) < FARTHEST_FLASH
                && world.art.cell(thing.state, 0).is_some()
            {
                let key = (thing.state.sprite, thing.state.frame);
                let colour = *self.0.entry(key).or_insert_with(|| light_of_frame(thing.state, world.art).0);
                let rise = if thing.flags.contains(Flags::SHOOTABLE) { 36.0 } else { 8.0 };
                lights.push((thing.position + Vec3::Z * rise, colour, REACH));
            }
        }
        sort_by_number(&mut lights, |light| light.0.distance(eye));
        let flash = |(position, colour, reach)| {
            let lamp = Lamp { position, colour, reach, facing: Vec3::ZERO };
            Flash { lamp, occluders: Occluders::within(lamp.plan(), &[], world) }
        };
        lights.into_iter().take(MAX_FLASHES).map(flash).collect()
    }
}

impl Flash {
    /// The disc that it lights on the part `area` of a sample plane, if any.
    pub fn spot_on(&self, axes: &Axes, area: Rect) -> Option<Spot> {
        let Lamp { position, colour, reach, .. } = self.lamp;
        let (centre, gap) = axes.locate(position);
        if !(0.0..reach).contains(&gap) {
            return None;
        }
        let radius = (reach * reach - gap * gap).sqrt();
        let nearest = centre.max(area.min).min(area.max);
        let is_seen = |share| {
            self.occluders.is_clear(axes.at(nearest.lerp(area.center(), share)) + axes.normal, position)
        };
        let [red, green, blue] = to_blend(colour * 1.45);
        let colour = [red, green, blue, ((1.0 - gap / reach) * 15.0) as u8 * 15];
        let spot = Spot { centre: (centre - area.min).round(), radius: radius.round(), colour };
        (nearest.distance(centre) < radius * 0.85 && [0.05, 0.5, 1.0].into_iter().any(is_seen))
            .then_some(spot)
    }
}

/// What a thing darkens of the floor under it.
pub struct Shadow {
    /// Its middle, on the floor.
    centre: Vec3,
    radius: f32,
    darkness: u8,
}

impl Shadow {
    pub fn all_in(frame: &Frame, world: &InterpolatedWorld, eye: Vec3) -> Vec<Self> {
        let sprites = frame.sprites.iter().filter(|sprite| sprite.key.strip == 0 && !sprite.shape.is_fuzzy);
        let of_sprites = sprites.filter_map(|sprite| {
            let object = &world.game.world()[sprite.key.object];
            let info = &world.art.assets.info;
            // One size for all its frames, or the floor would be painted again at every step.
            let width = world.art.cell(info.state(info.thing(object.kind).spawn_state), 0)?.width;
            let has_body = !object.has(Flags::NO_BLOCKMAP) && !info.state(object.state).bright;
            has_body.then_some((sprite.shape.position, object.sector, f32::from(width).min(96.0) / 2.0))
        });
        let of_solids = frame.solids.iter().map(|solid| (solid.position, solid.sector, solid.shape.radius));
        let near =
            of_sprites.chain(of_solids).filter(|(position, ..)| position.distance(eye) < FARTHEST_SHADOW);
        let shadow = |(position, sector, radius): (Vec3, _, f32)| {
            let floor = world.sector(sector).floor;
            let darkness = (1.0 - (position.z - floor) / 160.0).clamp(0.0, 1.0);
            Self {
                centre: position.with_z(floor),
                radius: (radius * 1.3 + 6.0).round(),
                darkness: (darkness * 8.0) as u8 * 24,
            }
        };
        near.map(shadow).collect()
    }

    pub fn spot_on(&self, axes: &Axes, area: Rect) -> Option<Spot> {
        let (centre, gap) = axes.locate(self.centre);
        let spot = Spot {
            centre: (centre - area.min).round(),
            radius: self.radius,
            colour: [0, 0, 0, self.darkness],
        };
        (axes.normal.z > 0.0 && gap.abs() < 4.0 && area.distance_to(centre) < self.radius).then_some(spot)
    }
}
