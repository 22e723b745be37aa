//! Tiles of light, made when they are asked for and kept until something near them moves.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use doom_content::image::rgba_png;
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

use super::lamps::StaticLights;
use super::tile::{SIDE, SPACING, Sample, SamplePlane, Tile};
use crate::interpolation::InterpolatedWorld;
use crate::polygon::Rect;
use crate::surface::{PlaneKey, WallKey};

/// The size of the cache, which is about 14 MB. Past it the cache is cleared, and what is in view is baked again.
const MAX_TILES: usize = 40_000;
/// The size of the largest lightmap: a floor of 6,000 units a side. A larger surface has its sector's light alone.
const MAX_SAMPLES: i32 = 250_000;
/// How far from a door the sun and the dark of corners are taken to change.
const SPILL: f32 = 128.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SurfaceKey {
    Wall(WallKey),
    Plane(PlaneKey),
}

/// A rectangle of a sample plane's samples.
#[derive(Clone, Copy, PartialEq)]
pub struct SampleRect {
    sample_plane: SamplePlane,
    first: IVec2,
    count: IVec2,
}

impl SampleRect {
    /// The samples over an area, and one beyond each edge, so that the browser has something to blend towards.
    pub fn over(sample_plane: SamplePlane, area: Rect) -> Option<Self> {
        let first = (area.min / SPACING - 0.5).floor().as_ivec2();
        let count = (area.max / SPACING + 0.5).ceil().as_ivec2() - first;
        (count.element_product() <= MAX_SAMPLES).then_some(Self { sample_plane, first, count })
    }

    fn area(&self) -> Rect {
        Rect { min: self.first.as_vec2() * SPACING, max: (self.first + self.count).as_vec2() * SPACING }
    }

    fn tiles(&self) -> impl Iterator<Item = IVec2> + use<> {
        let [low, high] =
            [self.first - 1, self.first + self.count].map(|at| at.div_euclid(IVec2::splat(SIDE)));
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
    }
}

/// A small picture of the light on a surface.
#[derive(Clone, Debug, PartialEq)]
pub struct Lightmap {
    /// A value for `background-image`.
    pub image: Arc<str>,
    /// What it is stretched over.
    pub area: Rect,
}

struct Baked {
    map: Lightmap,
    rect: SampleRect,
    plan: Rect,
    is_stale: bool,
}

pub struct LightmapCache {
    pub static_lights: StaticLights,
    tiles: FxHashMap<(SamplePlane, IVec2), Box<Tile>>,
    maps: FxHashMap<SurfaceKey, Baked>,
    /// Each sector's floor and ceiling, coarsely, when the light around it was last invalidated.
    heights: Vec<[i32; 2]>,
}

impl LightmapCache {
    pub fn new(static_lights: StaticLights) -> Self {
        Self { static_lights, tiles: FxHashMap::default(), maps: FxHashMap::default(), heights: Vec::new() }
    }

    /// Invalidates the light around each door or lift that has moved.
    pub fn invalidate_moved_sectors(&mut self, world: &InterpolatedWorld) {
        if self.tiles.len() > MAX_TILES {
            self.tiles = FxHashMap::default();
            self.maps = FxHashMap::default();
        }
        for id in world.map().sectors.ids() {
            let sector = world.sector(id);
            // A door that has opened at all differs from a shut one.
            let now = [(sector.floor / 8.0).round(), ((sector.ceiling - sector.floor) / 24.0).ceil()]
                .map(|step| step as i32);
            match self.heights.get_mut(id.index()) {
                None => self.heights.push(now),
                Some(then) if *then != now => {
                    *then = now;
                    self.invalidate_around(Rect::of_sector(world.map(), id))
                }
                Some(_) => {}
            }
        }
    }

    fn invalidate_around(&mut self, sector: Rect) {
        let lit =
            self.static_lights.lamps.iter().map(|lamp| lamp.plan()).filter(|plan| plan.overlaps(sector));
        let changed = lit.fold(sector.grown(SPILL), Rect::union);
        self.tiles.retain(|_, tile| !changed.overlaps(tile.plan.grown(1.0)));
        for baked in self.maps.values_mut() {
            baked.is_stale |= changed.overlaps(baked.plan.grown(1.0));
        }
    }

    pub fn is_fresh(&self, surface: SurfaceKey, rect: SampleRect) -> bool {
        self.maps.get(&surface).is_some_and(|baked| baked.rect == rect && !baked.is_stale)
    }

    /// A surface's lightmap, with its area on the sample plane. It may be out of date, which is better than none.
    pub fn map_of(&self, surface: SurfaceKey) -> Option<&Lightmap> {
        self.maps.get(&surface).map(|baked| &baked.map)
    }

    /// Bakes the tiles that some samples lack, and returns whether there was time for all.
    pub fn bake_tiles(
        &mut self,
        rect: SampleRect,
        world: &InterpolatedWorld,
        has_time: &dyn Fn() -> bool,
    ) -> bool {
        rect.tiles().all(|number| {
            let bake = || Box::new(Tile::bake(rect.sample_plane, number, &self.static_lights, world));
            let key = (rect.sample_plane, number);
            self.tiles.contains_key(&key) || has_time() && self.tiles.insert(key, bake()).is_none()
        })
    }

    /// Bakes a surface's lightmap, and returns whether there was time.
    pub fn bake_map(
        &mut self,
        surface: SurfaceKey,
        rect: SampleRect,
        world: &InterpolatedWorld,
        has_time: &dyn Fn() -> bool,
    ) -> bool {
        let is_ready = has_time() && self.bake_tiles(rect, world, has_time);
        if is_ready {
            let map = Lightmap { image: to_css(&self.pixels(rect), rect.count), area: rect.area() };
            let plan = rect.sample_plane.axes(world).plan(map.area);
            self.maps.insert(surface, Baked { map, rect, plan, is_stale: false });
        }
        is_ready
    }

    /// The sample at a place, or `None` until its tile is baked.
    pub fn sample_at(&self, sample_plane: SamplePlane, place: Vec2) -> Sample {
        self.sample(sample_plane, (place / SPACING).floor().as_ivec2())
    }

    fn sample(&self, sample_plane: SamplePlane, at: IVec2) -> Sample {
        let number = at.div_euclid(IVec2::splat(SIDE));
        let inner = at.rem_euclid(IVec2::splat(SIDE));
        self.tiles.get(&(sample_plane, number))?.samples[(inner.y * SIDE + inner.x) as usize]
    }

    /// The pixels of a lightmap.
    ///
    /// A sample inside a wall takes the mean of its neighbours, or it would darken the floor in steps.
    fn pixels(&self, SampleRect { sample_plane, first, count }: SampleRect) -> Vec<[u8; 4]> {
        let grid = |size: IVec2| (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)));
        let framed: Vec<Sample> =
            grid(count + 2).map(|at| self.sample(sample_plane, first - 1 + at)).collect();
        let sample = |at: IVec2| framed[(at.y * (count.x + 2) + at.x) as usize];
        let mean = |at: IVec2| {
            let known = || grid(IVec2::splat(3)).filter_map(|step| sample(at + step));
            let count = known().count().max(1);
            std::array::from_fn(|channel| {
                (known().map(|sample| usize::from(sample[channel])).sum::<usize>() / count) as u8
            })
        };
        grid(count).map(|at| sample(at + 1).unwrap_or_else(|| mean(at))).collect()
    }
}

/// A lightmap as a `data:` URL. A browser shows that at once, and an object URL only after it has loaded.
fn to_css(pixels: &[[u8; 4]], size: IVec2) -> Arc<str> {
    let file = rgba_png(pixels, size.x as usize);
    format!("url(data:image/png;base64,{})", BASE64_STANDARD.encode(file)).into()
}
