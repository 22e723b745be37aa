//! The enhanced look: light that pools and casts shadows. `docs/lighting.md` describes it.

mod ambient;
mod bakery;
mod flashes;
mod lamps;
mod occluders;
mod surroundings;
mod tile;

use glam::{Vec2, Vec3};

use self::ambient::{ambient, to_blend};
pub use self::bakery::LightMap;
use self::bakery::{LightmapCache, Patch, Wearer};
pub use self::flashes::Spot;
use self::flashes::{Flames, Shadow};
use self::lamps::Fixtures;
pub(super) use self::lamps::Ray;
pub(super) use self::surroundings::Surroundings;
use self::tile::{Sheet, light_of};
use super::frame::Frame;
use super::moment::InterpolatedWorld;
use super::polygon::{Edge, Rect};
use super::surface::{Paint, PlaneSide, Surface, Wall, WallKey, WallPart};
use super::visibility::Upright;
use doom_content::image::{PictureId, Shade};
use doom_engine::map::{SectorId, Seg, SubsectorId};
use doom_engine::sim::SKY_FLAT;
use doom_engine::sorting::sort_by_number;

/// With time to spare, what lies this near is baked before it comes into view.
const FORESIGHT: f32 = 640.0;
/// A surface that is smaller than this share of its distance gets one shade, which is cheaper to paint.
const SMALLEST_MAPPED: f32 = 0.12;

/// What is blended over a surface's texture, from the bottom up.
#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    pub ambient: [u8; 3],
    /// Its area is in the surface's own pixels.
    pub map: Option<LightMap>,
    pub spots: Vec<Spot>,
}

/// What is kept of a level's light from one picture to the next.
#[derive(Default)]
pub struct Lights {
    bakery: Option<LightmapCache>,
    flames: Flames,
    /// The leaves still to bake around a place, nearest last.
    ahead: Option<(Vec2, Vec<SubsectorId>)>,
}

/// A surface of the frame that takes a light map.
struct Canvas<'a> {
    wearer: Wearer,
    sheet: Sheet,
    area: Rect,
    sector: SectorId,
    paint: &'a mut Paint,
}

impl Lights {
    /// Lights a frame's walls and planes, baking for as long as `has_time`, nearest first. Returns the means to
    /// light the rest, or `None` while the level's pictures are on their way.
    pub fn shine<'a>(
        &'a mut self,
        frame: &mut Frame,
        moment: &'a InterpolatedWorld<'a>,
        eye: Vec3,
        has_time: &dyn Fn() -> bool,
    ) -> Option<Surroundings<'a>> {
        if self.bakery.is_none() {
            self.bakery = Some(LightmapCache::new(Fixtures::of(moment)?));
        }
        let bakery = self.bakery.as_mut()?;
        bakery.follow_sectors(moment);
        let (flashes, shadows) = (self.flames.flashes(moment, eye), Shadow::all_in(frame, moment, eye));
        let canvases = canvases_of(frame, moment);

        let patches =
            canvases.iter().filter_map(|canvas| Some((canvas, Patch::over(canvas.sheet, canvas.area)?)));
        let mut wanted: Vec<_> =
            patches.filter(|&(canvas, patch)| !bakery.is_fresh(canvas.wearer, patch)).collect();
        // What has no light at all yet matters more than what is out of date.
        sort_by_number(&mut wanted, |(canvas, _)| {
            let distance = canvas.sheet.axes(moment).plan(canvas.area).distance_to(eye.truncate());
            distance + if bakery.map_of(canvas.wearer).is_some() { FORESIGHT } else { 0.0 }
        });
        if wanted.into_iter().all(|(canvas, patch)| bakery.bake_map(canvas.wearer, patch, moment, has_time)) {
            bake_ahead(bakery, &mut self.ahead, moment, has_time);
        }

        for Canvas { wearer, sheet, area, sector, paint } in canvases {
            let axes = sheet.axes(moment);
            // As in the original, walls that run north-south are a little brighter.
            let contrast = 1.0 + 0.07 * (axes.normal.x.abs() - axes.normal.y.abs());
            let own = if bakery.fixtures.glows(paint.image.picture) { Vec3::splat(0.85) } else { Vec3::ZERO };
            let ambient = (ambient(&moment.sector(sector)) * contrast).max(own);
            if area.longer_side() < axes.at(area.center()).distance(eye) * SMALLEST_MAPPED {
                let sample = bakery.sample_at(sheet, area.center());
                paint.image.shade =
                    Shade::nearest_to(sample.map_or(ambient, |sample| light_of(sample, ambient)));
                continue;
            }
            let place = |map: &LightMap| LightMap {
                image: map.image.clone(),
                area: Rect { min: map.area.min - area.min, max: map.area.max - area.min },
            };
            let shadows = shadows.iter().filter_map(|shadow| shadow.spot_on(&axes, area));
            paint.image.shade = Shade::BRIGHTEST;
            paint.light = Some(Light {
                ambient: to_blend(ambient),
                map: bakery.map_of(wearer).map(place),
                spots: flashes.iter().filter_map(|flash| flash.spot_on(&axes, area)).chain(shadows).collect(),
            });
        }
        Some(Surroundings { bakery, flashes, moment })
    }
}

/// Light cannot be blended over a texture with holes: it would fill them.
fn takes_a_map(wall: &Surface<WallKey, Wall>) -> bool {
    !matches!(wall.paint.image.picture, PictureId::Masked(_)) && !matches!(wall.key.part, WallPart::Slab(_))
}

fn canvases_of<'a>(frame: &'a mut Frame, moment: &InterpolatedWorld) -> Vec<Canvas<'a>> {
    let map = moment.map();
    let walls = frame.walls.iter_mut().filter(|wall| takes_a_map(wall));
    let walls = walls.map(|wall| {
        let seg = &map.segs[wall.key.seg];
        let (sheet, area) = on_wall(seg, wall.shape.place, moment);
        Canvas {
            wearer: Wearer::Wall(wall.key),
            sheet,
            area,
            sector: moment.layout.seg_sectors[wall.key.seg],
            paint: &mut wall.paint,
        }
    });
    let planes = frame.planes.iter_mut().map(|plane| {
        let (sheet, area) = on_plane(plane.key.side, plane.shape.height, plane.shape.outline.bounds());
        let sector = moment.layout.leaf_sectors[plane.key.subsector];
        Canvas { wearer: Wearer::Plane(plane.key), sheet, area, sector, paint: &mut plane.paint }
    });
    walls.chain(planes).collect()
}

fn on_wall(seg: &Seg, Upright { edge, bottom, top }: Upright, moment: &InterpolatedWorld) -> (Sheet, Rect) {
    let sheet = Sheet::Wall(seg.line, seg.facing);
    let min = sheet.axes(moment).locate(edge.start.extend(top)).0;
    (sheet, Rect { min, max: min + Vec2::new(edge.delta().length(), top - bottom) })
}

fn on_plane(side: PlaneSide, height: f32, Rect { min, max }: Rect) -> (Sheet, Rect) {
    (
        Sheet::Plane(side, height.round() as i32),
        Rect { min: Vec2::new(min.x, -max.y), max: Vec2::new(max.x, -min.y) },
    )
}

fn bake_ahead(
    bakery: &mut LightmapCache,
    ahead: &mut Option<(Vec2, Vec<SubsectorId>)>,
    moment: &InterpolatedWorld,
    has_time: &dyn Fn() -> bool,
) {
    let (map, here) = (moment.map(), moment.viewer().feet.truncate());
    ahead.take_if(|(there, _)| there.distance(here) > FORESIGHT / 3.0);
    let bounds = |id: SubsectorId| moment.layout.leaves[id].polygon.bounds();
    let (_, leaves) = ahead.get_or_insert_with(|| {
        let mut leaves: Vec<_> =
            map.subsectors.ids().filter(|&id| moment.layout.leaves[id].outline.is_some()).collect();
        leaves.retain(|&id| bounds(id).distance_to(here) < FORESIGHT);
        sort_by_number(&mut leaves, |&id| -bounds(id).distance_to(here));
        (here, leaves)
    });
    while let Some(&id) = leaves.last() {
        let (subsector, sector) = (&map.subsectors[id], moment.sector_in(id));
        let planes = [PlaneSide::Floor, PlaneSide::Ceiling]
            .into_iter()
            .filter(|&side| sector.look(side).1 != SKY_FLAT);
        let planes = planes.map(|side| on_plane(side, sector.look(side).0, bounds(id)));
        let walls = subsector.segs().map(|seg| &map.segs[seg]).filter(|seg| seg.back_sector.is_none());
        let place = |seg| Upright {
            edge: Edge::from(seg),
            bottom: sector.floor.min(sector.ceiling),
            top: sector.ceiling,
        };
        let mut patches = planes
            .chain(walls.map(|seg| on_wall(seg, place(seg), moment)))
            .filter_map(|(sheet, area)| Patch::over(sheet, area));
        if !patches.all(|patch| bakery.bake_tiles(patch, moment, has_time)) {
            return;
        }
        leaves.pop();
    }
}
