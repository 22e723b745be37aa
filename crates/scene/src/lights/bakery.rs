//! Tiles of light, made when they are asked for and kept until something near them moves.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

use super::lamps::Fixtures;
use super::tile::{SIDE, SPACING, Sample, Sheet, Tile};
use crate::moment::InterpolatedWorld;
use crate::polygon::Rect;
use crate::surface::{PlaneKey, WallKey};

/// About 14 MB. Past it all is forgotten, and what is in view is baked again.
const MOST_TILES: usize = 40_000;
/// A floor of 6,000 units a side. A larger surface has its sector's light alone.
const MOST_SAMPLES: i32 = 250_000;
/// How far from a door the sun and the dark of corners are taken to change.
const SPILL: f32 = 128.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wearer {
    Wall(WallKey),
    Plane(PlaneKey),
}

/// A rectangle of a sheet's samples.
#[derive(Clone, Copy, PartialEq)]
pub struct Patch {
    sheet: Sheet,
    first: IVec2,
    count: IVec2,
}

impl Patch {
    /// With a sample beyond each edge, so that the browser has something to blend towards.
    pub fn over(sheet: Sheet, area: Rect) -> Option<Self> {
        let first = (area.min / SPACING - 0.5).floor().as_ivec2();
        let count = (area.max / SPACING + 0.5).ceil().as_ivec2() - first;
        (count.element_product() <= MOST_SAMPLES).then_some(Self { sheet, first, count })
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
pub struct LightMap {
    /// A value for `background-image`.
    pub image: Arc<str>,
    /// What it is stretched over.
    pub area: Rect,
}

struct Baked {
    map: LightMap,
    patch: Patch,
    plan: Rect,
    is_stale: bool,
}

pub struct LightmapCache {
    pub fixtures: Fixtures,
    tiles: FxHashMap<(Sheet, IVec2), Box<Tile>>,
    maps: FxHashMap<Wearer, Baked>,
    /// Each sector's floor and ceiling, coarsely, when its surroundings were last forgotten.
    heights: Vec<[i32; 2]>,
}

impl LightmapCache {
    pub fn new(fixtures: Fixtures) -> Self {
        Self { fixtures, tiles: FxHashMap::default(), maps: FxHashMap::default(), heights: Vec::new() }
    }

    /// Forgets the light around each door or lift that has moved.
    pub fn follow_sectors(&mut self, moment: &InterpolatedWorld) {
        if self.tiles.len() > MOST_TILES {
            (self.tiles, self.maps) = Default::default();
        }
        for id in moment.map().sectors.ids() {
            let sector = moment.sector(id);
            // A door that has opened at all differs from a shut one.
            let now = [(sector.floor / 8.0).round(), ((sector.ceiling - sector.floor) / 24.0).ceil()]
                .map(|step| step as i32);
            match self.heights.get_mut(id.index()) {
                None => self.heights.push(now),
                Some(then) if *then != now => {
                    *then = now;
                    self.forget_around(Rect::of_sector(moment.map(), id))
                }
                Some(_) => {}
            }
        }
    }

    fn forget_around(&mut self, sector: Rect) {
        let lit = self.fixtures.lamps.iter().map(|lamp| lamp.plan()).filter(|plan| plan.overlaps(sector));
        let changed = lit.fold(sector.grown(SPILL), Rect::union);
        self.tiles.retain(|_, tile| !changed.overlaps(tile.plan.grown(1.0)));
        self.maps.values_mut().for_each(|baked| baked.is_stale |= changed.overlaps(baked.plan.grown(1.0)));
    }

    pub fn is_fresh(&self, wearer: Wearer, patch: Patch) -> bool {
        self.maps.get(&wearer).is_some_and(|baked| baked.patch == patch && !baked.is_stale)
    }

    /// It may be out of date, which is better than none. Its area is on the sheet.
    pub fn map_of(&self, wearer: Wearer) -> Option<&LightMap> {
        self.maps.get(&wearer).map(|baked| &baked.map)
    }

    /// Returns whether all its tiles were there in time.
    pub fn bake_tiles(
        &mut self,
        patch: Patch,
        moment: &InterpolatedWorld,
        has_time: &dyn Fn() -> bool,
    ) -> bool {
        patch.tiles().all(|number| {
            let bake = || Box::new(Tile::bake(patch.sheet, number, &self.fixtures, moment));
            let key = (patch.sheet, number);
            self.tiles.contains_key(&key) || has_time() && self.tiles.insert(key, bake()).is_none()
        })
    }

    /// Returns whether there was time.
    pub fn bake_map(
        &mut self,
        wearer: Wearer,
        patch: Patch,
        moment: &InterpolatedWorld,
        has_time: &dyn Fn() -> bool,
    ) -> bool {
        let is_ready = has_time() && self.bake_tiles(patch, moment, has_time);
        if is_ready {
            let map = LightMap { image: to_css(&self.pixels(patch), patch.count), area: patch.area() };
            let plan = patch.sheet.axes(moment).plan(map.area);
            self.maps.insert(wearer, Baked { map, patch, plan, is_stale: false });
        }
        is_ready
    }

    /// `None` until its tile is baked.
    pub fn sample_at(&self, sheet: Sheet, place: Vec2) -> Sample {
        self.sample(sheet, (place / SPACING).floor().as_ivec2())
    }

    fn sample(&self, sheet: Sheet, at: IVec2) -> Sample {
        let (number, inner) = (at.div_euclid(IVec2::splat(SIDE)), at.rem_euclid(IVec2::splat(SIDE)));
        self.tiles.get(&(sheet, number))?.samples[(inner.y * SIDE + inner.x) as usize]
    }

    /// A sample inside a wall takes the mean of its neighbours, or it would darken the floor in steps.
    fn pixels(&self, Patch { sheet, first, count }: Patch) -> Vec<[u8; 4]> {
        let grid = |size: IVec2| (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)));
        let framed: Vec<Sample> = grid(count + 2).map(|at| self.sample(sheet, first - 1 + at)).collect();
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

/// A `data:` URL, since a browser shows that at once, and an object URL only after it has loaded.
fn to_css(pixels: &[[u8; 4]], size: IVec2) -> Arc<str> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    let written =
        encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels.as_flattened()));
    written.expect("a patch has four bytes for each of at least one sample");
    format!("url(data:image/png;base64,{})", BASE64_STANDARD.encode(file)).into()
}
