//! The enhanced look: light that pools and casts shadows. `docs/lighting.md` describes it.

mod ambient;
mod flashes;
mod lamps;
mod lightmap_cache;
mod occluders;
mod probe;
mod tile;

use glam::{Vec2, Vec3};

use self::ambient::{ambient, to_blend};
pub use self::flashes::Spot;
use self::flashes::{FlashColours, Shadow};
pub(super) use self::lamps::Ray;
use self::lamps::StaticLights;
pub use self::lightmap_cache::Lightmap;
use self::lightmap_cache::{LightmapCache, SampleRect, SurfaceKey};
pub(super) use self::probe::LightProbe;
use self::tile::{SamplePlane, light_of};
use super::detail::Detail;
use super::frame::Frame;
use super::interpolation::InterpolatedWorld;
use super::polygon::{Edge, Rect};
use super::surface::{Paint, PlaneSide, Surface, Wall, WallKey, WallPart};
use super::visibility::Upright;
use doom_content::image::{PictureId, Shade};
use doom_engine::map::{SectorId, Seg, SubsectorId};
use doom_engine::sim::SKY_FLAT;
use doom_engine::sorting::sort_by_number;

/// With time to spare, what lies this near is baked before it comes into view.
const PREBAKE_DISTANCE: f32 = 640.0;
/// A surface that is smaller than this share of its distance gets one shade, which is cheaper to paint.
const SMALLEST_MAPPED: f32 = 0.12;

/// What is blended over a surface's texture, from the bottom up.
#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    pub ambient: [u8; 3],
    /// The lightmap, whose area is in the surface's own pixels.
    pub map: Option<Lightmap>,
    pub spots: Vec<Spot>,
}

/// What is kept of a level's light from one picture to the next.
#[derive(Default)]
pub struct Lights {
    lightmaps: Option<LightmapCache>,
    flash_colours: FlashColours,
    /// The leaves still to bake around a place, nearest last.
    ahead: Option<(Vec2, Vec<SubsectorId>)>,
}

/// A surface of the frame that takes a lightmap.
struct LitSurface<'a> {
    surface: SurfaceKey,
    sample_plane: SamplePlane,
    area: Rect,
    sector: SectorId,
    paint: &'a mut Paint,
}

impl Lights {
    /// Lights a frame's walls and planes, baking for as long as `has_time`, nearest first. Returns the means to
    /// light the rest, or `None` while the level's pictures are on their way.
    pub fn light_frame<'a>(
        &'a mut self,
        frame: &mut Frame,
        world: &'a InterpolatedWorld<'a>,
        eye: Vec3,
        detail: Detail,
        has_time: &dyn Fn() -> bool,
    ) -> Option<LightProbe<'a>> {
        if self.lightmaps.is_none() {
            self.lightmaps = Some(LightmapCache::new(StaticLights::of(world)?));
        }
        let lightmaps = self.lightmaps.as_mut()?;
        lightmaps.invalidate_moved_sectors(world);
        // Each of these that moves has its surface painted again.
        let (flashes, shadows) = if detail == Detail::Full {
            (self.flash_colours.flashes(world, eye), Shadow::all_in(frame, world, eye))
        } else {
            Default::default()
        };
        let lit_surfaces = lit_surfaces_of(frame, world);

        let rects =
            lit_surfaces.iter().filter_map(|lit| Some((lit, SampleRect::over(lit.sample_plane, lit.area)?)));
        let mut wanted: Vec<_> =
            rects.filter(|&(lit, rect)| !lightmaps.is_fresh(lit.surface, rect)).collect();
        // What has no light at all yet matters more than what is out of date.
        sort_by_number(&mut wanted, |(lit, _)| {
            let distance = lit.sample_plane.axes(world).plan(lit.area).distance_to(eye.truncate());
            distance + if lightmaps.map_of(lit.surface).is_some() { PREBAKE_DISTANCE } else { 0.0 }
        });
        if wanted.into_iter().all(|(lit, rect)| lightmaps.bake_map(lit.surface, rect, world, has_time)) {
            bake_ahead(lightmaps, &mut self.ahead, world, has_time);
        }

        for LitSurface { surface, sample_plane, area, sector, paint } in lit_surfaces {
            let axes = sample_plane.axes(world);
            // As in the original, walls that run north-south are a little brighter.
            let contrast = 1.0 + 0.07 * (axes.normal.x.abs() - axes.normal.y.abs());
            let own = if lightmaps.static_lights.glows(paint.image.picture) {
                Vec3::splat(0.85)
            } else {
                Vec3::ZERO
            };
            let sector = world.sector(sector);
            let light =
                if let SurfaceKey::Plane(key) = surface { sector.plane(key.side).2 } else { sector.light };
            let ambient = (ambient(&sector, light) * contrast).max(own);
            if area.longer_side() < axes.at(area.center()).distance(eye) * SMALLEST_MAPPED {
                let sample = lightmaps.sample_at(sample_plane, area.center());
                paint.image.shade =
                    Shade::nearest_to(sample.map_or(ambient, |sample| light_of(sample, ambient)));
                continue;
            }
            let place = |map: &Lightmap| Lightmap {
                image: map.image.clone(),
                area: Rect { min: map.area.min - area.min, max: map.area.max - area.min },
            };
            let shadows = shadows.iter().filter_map(|shadow| shadow.spot_on(&axes, area));
            paint.image.shade = Shade::BRIGHTEST;
            paint.light = Some(Light {
                ambient: to_blend(ambient),
                map: lightmaps.map_of(surface).map(place),
                spots: flashes.iter().filter_map(|flash| flash.spot_on(&axes, area)).chain(shadows).collect(),
            });
        }
        Some(LightProbe { lightmaps, flashes, world })
    }
}

/// Whether a wall can have a lightmap. Light that was blended over a texture with holes would fill them.
fn takes_lightmap(wall: &Surface<WallKey, Wall>) -> bool {
    !matches!(wall.paint.image.picture, PictureId::Masked(_))
        && !matches!(wall.key.part, WallPart::SlidingBlock(_))
}

fn lit_surfaces_of<'a>(frame: &'a mut Frame, world: &InterpolatedWorld) -> Vec<LitSurface<'a>> {
    let map = world.map();
    let walls = frame.walls.iter_mut().filter(|wall| takes_lightmap(wall));
    let walls = walls.map(|wall| {
        let seg = &map.segs[wall.key.seg];
        let (sample_plane, area) = on_wall(seg, wall.shape.place, world);
        LitSurface {
            surface: SurfaceKey::Wall(wall.key),
            sample_plane,
            area,
            sector: world.layout.seg_sectors[wall.key.seg],
            paint: &mut wall.paint,
        }
    });
    let planes = frame.planes.iter_mut().map(|plane| {
        let (sample_plane, area) = on_plane(plane.key.side, plane.shape.height, plane.shape.outline.bounds());
        let sector = world.layout.leaf_sectors[plane.key.subsector];
        LitSurface {
            surface: SurfaceKey::Plane(plane.key),
            sample_plane,
            area,
            sector,
            paint: &mut plane.paint,
        }
    });
    walls.chain(planes).collect()
}

fn on_wall(
    seg: &Seg,
    Upright { edge, bottom, top }: Upright,
    world: &InterpolatedWorld,
) -> (SamplePlane, Rect) {
    let sample_plane = SamplePlane::Wall(seg.line, seg.facing);
    let min = sample_plane.axes(world).locate(edge.start.extend(top)).0;
    (sample_plane, Rect { min, max: min + Vec2::new(edge.delta().length(), top - bottom) })
}

fn on_plane(side: PlaneSide, height: f32, Rect { min, max }: Rect) -> (SamplePlane, Rect) {
    (
        SamplePlane::Plane(side, height.round() as i32),
        Rect { min: Vec2::new(min.x, -max.y), max: Vec2::new(max.x, -min.y) },
    )
}

fn bake_ahead(
    lightmaps: &mut LightmapCache,
    ahead: &mut Option<(Vec2, Vec<SubsectorId>)>,
    world: &InterpolatedWorld,
    has_time: &dyn Fn() -> bool,
) {
    let map = world.map();
    let here = world.viewer().feet.truncate();
    ahead.take_if(|(there, _)| there.distance(here) > PREBAKE_DISTANCE / 3.0);
    let bounds = |id: SubsectorId| world.layout.leaves[id].polygon.bounds();
    let (_, leaves) = ahead.get_or_insert_with(|| {
        let mut leaves: Vec<_> =
            map.subsectors.ids().filter(|&id| world.layout.leaves[id].outline.is_some()).collect();
        leaves.retain(|&id| bounds(id).distance_to(here) < PREBAKE_DISTANCE);
        sort_by_number(&mut leaves, |&id| -bounds(id).distance_to(here));
        (here, leaves)
    });
    while let Some(&id) = leaves.last() {
        let subsector = &map.subsectors[id];
        let sector = world.sector_in(id);
        let planes = [PlaneSide::Floor, PlaneSide::Ceiling]
            .into_iter()
            .filter(|&side| sector.plane(side).1 != SKY_FLAT);
        let planes = planes.map(|side| on_plane(side, sector.plane(side).0, bounds(id)));
        let walls = subsector.segs().map(|seg| &map.segs[seg]).filter(|seg| seg.back_sector.is_none());
        let place = |seg| Upright {
            edge: Edge::from(seg),
            bottom: sector.floor.min(sector.ceiling),
            top: sector.ceiling,
        };
        let mut rects = planes
            .chain(walls.map(|seg| on_wall(seg, place(seg), world)))
            .filter_map(|(sample_plane, area)| SampleRect::over(sample_plane, area));
        if !rects.all(|rect| lightmaps.bake_tiles(rect, world, has_time)) {
            return;
        }
        leaves.pop();
    }
}
