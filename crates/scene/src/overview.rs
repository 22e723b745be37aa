//! The level from far above, where a layer for each surface would be thousands.
//!
//! Floors that are near each other and about equally high share a layer. Only the largest walls
//! and the things that matter stay. Seen from above, height is a good enough painter's order.

use std::collections::BTreeMap;
use std::sync::Arc;

use doom_content::image::{Image, PictureId};
use doom_engine::info::Flags;
use doom_engine::sim::SKY_FLAT;
use doom_engine::sorting::{sort_by_key, sort_by_number};
use doom_engine::wad::LumpName;
use glam::{IVec2, Vec2};

use super::frame::Frame;
use super::interpolation::InterpolatedWorld;
use super::light::{Lighting, with_least_light};
use super::order::PaintOrder;
use super::polygon::{Edge, Polygon, Rect};
use super::surface::{Surface, UncutSprite, Wall, WallKey, walls_of};
use super::viewpoint::Viewpoint;
use super::visibility::Frustum;

const LAYER_PIXELS: f32 = 320.0;
/// Floors whose heights differ by less than this many pixels may share a layer.
const STEP_PIXELS: f32 = 10.0;
const MAX_WALLS: usize = 260;
/// From this coarseness on, a wall is a few pixels tall, and the stroke along its foot says as much.
const DISTANT: u16 = 8;
const MAX_DISTANT_WALLS: usize = 100;
const MAX_SPRITES: usize = 70;
/// Everything is lit as if it were this near, so that the far side of the map can be read too.
const LIGHT_DISTANCE: f32 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OverviewLayerKey {
    /// Map units to a pixel, which is a power of two.
    pub coarseness: u16,
    step: i32,
    cell: [i32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct OverviewLayer {
    pub key: OverviewLayerKey,
    pub bounds: Rect,
    pub height: f32,
    pub order: PaintOrder,
    pub groups: Arc<[FloorGroup]>,
}

/// The parts of a layer that look alike.
#[derive(Debug, PartialEq)]
pub struct FloorGroup {
    /// Their image, or `None` for the strokes that mark its walls.
    pub image: Option<Image>,
    pub polygons: Vec<Polygon>,
}

/// The layers of a level, which are kept until the zoom or a floor changes enough to show.
#[derive(Default)]
pub struct Overview {
    coarseness: u16,
    floors: Vec<(i32, LumpName)>,
    layers: Vec<OverviewLayer>,
}

impl Overview {
    /// The picture, without the sprites of the objects that `left_out` marks by their ids.
    pub fn frame(
        &mut self,
        world: &InterpolatedWorld,
        viewpoint: &Viewpoint,
        units_per_pixel: f32,
        left_out: &[bool],
    ) -> Frame {
        self.refresh(world, (units_per_pixel as u16 / 2 + 1).next_power_of_two());
        let frustum = Frustum::new(&viewpoint.camera, world.layout.heights.clone(), f32::INFINITY);
        let is_in_view =
            |layer: &&OverviewLayer| frustum.touches(&layer.bounds.corners(), layer.height, layer.height);
        let lighting = Lighting { even_distance: Some(LIGHT_DISTANCE), ..Lighting::default() };
        let viewpoint = &Viewpoint { lighting, subject: None, ..*viewpoint };

        let mut things: Vec<_> =
            world.things().filter(|thing| left_out.get(thing.id.index()) != Some(&true)).collect();
        things.retain(|thing| {
            frustum.touches(&[thing.position.truncate()], thing.position.z, thing.position.z + 64.0)
        });
        // Players, then what is alive, what flies, keys, other pickups, and the rest.
        let interests = [
            Flags::PICKS_UP,
            Flags::SHOOTABLE | Flags::COUNTS_AS_KILL,
            Flags::MISSILE,
            Flags::NOT_IN_DEATHMATCH,
            Flags::ITEM,
        ];
        sort_by_key(&mut things, |thing| {
            interests.iter().take_while(|&&flags| !thing.flags.contains(flags)).count() as u8
        });
        let uncut_sprites =
            things.iter().filter_map(|thing| UncutSprite::of(thing, world, viewpoint)).take(MAX_SPRITES);

        Frame {
            overview_layers: self.layers.iter().filter(is_in_view).cloned().collect(),
            walls: self.largest_walls(world, viewpoint, &frustum),
            sprites: uncut_sprites.map(|uncut| uncut.whole(PaintOrder::OVERVIEW_SPRITES)).collect(),
            ..Frame::default()
        }
    }

    fn largest_walls(
        &self,
        world: &InterpolatedWorld,
        viewpoint: &Viewpoint,
        frustum: &Frustum,
    ) -> Vec<Surface<WallKey, Wall>> {
        let shortest = f32::from(self.coarseness) * 4.0;
        let mut walls = Vec::new();
        for (id, seg) in world.map().segs.entries() {
            let edge = Edge::from(seg);
            if edge.delta().length_squared() > shortest * shortest && edge.faces(viewpoint.camera.ground()) {
                walls_of(id, PaintOrder::default(), world, viewpoint, frustum, &mut walls);
            }
        }
        let area =
            |wall: &Wall| wall.place.edge.delta().length() * (wall.place.top - wall.place.bottom).min(128.0);
        sort_by_number(&mut walls, |wall| -area(&wall.shape));
        walls.truncate(if self.coarseness < DISTANT { MAX_WALLS } else { MAX_DISTANT_WALLS });
        for wall in &mut walls {
            wall.paint.order = order_of(self.step_of(wall.shape.place.top)).just_before();
        }
        walls
    }

    fn step_of(&self, height: f32) -> i32 {
        (height / self.step_height()).round() as i32
    }

    fn step_height(&self) -> f32 {
        f32::from(self.coarseness) * STEP_PIXELS
    }

    fn refresh(&mut self, world: &InterpolatedWorld, coarseness: u16) {
        let is_same_zoom = std::mem::replace(&mut self.coarseness, coarseness) == coarseness;
        let sectors = world.map().sectors.ids().map(|id| world.sector(id));
        let floors: Vec<_> = sectors.map(|sector| (self.step_of(sector.floor), sector.floor_flat)).collect();
        if !is_same_zoom || floors != self.floors {
            self.floors = floors;
            self.layers =
                self.gather(world).into_iter().map(|(key, groups)| self.layer(key, groups)).collect();
        }
    }

    fn gather(&self, world: &InterpolatedWorld) -> BTreeMap<OverviewLayerKey, Vec<FloorGroup>> {
        let map = world.map();
        let pixel = f32::from(self.coarseness);
        let mut layers = BTreeMap::<OverviewLayerKey, Vec<FloorGroup>>::new();
        for (id, subsector) in map.subsectors.entries() {
            let (step, flat) = self.floors[world.layout.leaf_sectors[id].index()];
            let Some(outline) = world.layout.leaves[id].outline.as_ref() else { continue };
            if flat == SKY_FLAT {
                continue;
            }
            let cell: IVec2 = (outline.bounds().center() / (pixel * LAYER_PIXELS)).floor().as_ivec2();
            let groups = layers
                .entry(OverviewLayerKey { coarseness: self.coarseness, step, cell: cell.into() })
                .or_default();
            let mut add = |image, polygon| match groups.iter_mut().find(|group| group.image == image) {
                Some(group) => group.polygons.push(polygon),
                None => groups.push(FloorGroup { image, polygons: vec![polygon] }),
            };
            // The light at the level's start: a flicker would repaint the whole layer.
            let sector = world.layout.leaf_sectors[id];
            let lit_by = world.boom.map_or(sector, |boom| boom.floor_lit_by(sector));
            let light = with_least_light(map.sectors[lit_by].light);
            let shade = Lighting::default().shade(light & !31 | 16, LIGHT_DISTANCE);
            add(
                Some(Image { picture: PictureId::Flat(flat), shade }),
                outline.polygons()[0].grown(pixel / 2.0),
            );
            for seg in subsector.segs().map(|seg| &map.segs[seg]).filter(|seg| seg.back_sector.is_none()) {
                let outer = Edge::from(seg).shifted(-pixel);
                let inner = Edge::from(seg).shifted(pixel / 2.0);
                add(None, Polygon(vec![outer.start, outer.end, inner.end, inner.start]));
            }
        }
        layers
    }

    fn layer(&self, key: OverviewLayerKey, mut groups: Vec<FloorGroup>) -> OverviewLayer {
        sort_by_key(&mut groups, |group| group.image.is_none());
        let corners = groups.iter().flat_map(|group| &group.polygons).flat_map(|polygon| &polygon.0);
        let Rect { min, max } = Rect::around(corners.copied());
        let pixel = Vec2::splat(key.coarseness.into());
        OverviewLayer {
            key,
            bounds: Rect { min: (min / pixel).floor() * pixel, max: (max / pixel).ceil() * pixel },
            height: key.step as f32 * self.step_height(),
            order: order_of(key.step),
            groups: groups.into(),
        }
    }
}

fn order_of(step: i32) -> PaintOrder {
    PaintOrder::of_leaf(step + i32::from(i16::MAX))
}
