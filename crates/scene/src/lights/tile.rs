//! The light on a square of samples. It depends on nothing but their places, so the pieces of a floor or a wall
//! agree along their edges.

use doom_engine::map::LineId;
use doom_engine::math::{Facing, Point};
use doom_engine::sim::SKY_FLAT;
use doom_engine::sorting::sort_by_number;
use glam::{IVec2, Vec2, Vec3};

use super::lamps::{Lamp, Ray, StaticLights};
use super::occluders::{Occluders, Roof, corner};
use crate::interpolation::{InterpolatedSector, InterpolatedWorld};
use crate::polygon::{Edge, Rect};
use crate::surface::PlaneSide;

/// Map units between samples.
pub const SPACING: f32 = 12.0;
/// Samples along a tile's side.
pub const SIDE: i32 = 8;
/// The most lamps on a tile, which bounds the time to bake it. The faintest are left out.
const MAX_LAMPS: usize = 40;
pub const TOWARDS_SUN: Vec3 = Vec3::new(0.52, 0.44, 0.732);
pub const SUN_COLOUR: Vec3 = Vec3::new(0.95, 0.78, 0.5);
pub const SUN_DISTANCE: f32 = 700.0;
/// Where a sample that may be in a shadow is taken instead, to soften the shadow's edge.
const SPREAD: [Vec2; 4] =
    [Vec2::new(-5.0, -2.0), Vec2::new(2.0, -5.0), Vec2::new(5.0, 2.0), Vec2::new(-2.0, 5.0)];

/// An endless surface, with coordinates that run right and down as those of an element on it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SamplePlane {
    Wall(LineId, Facing),
    Plane(PlaneSide, i32),
}

#[derive(Clone, Copy)]
pub struct Axes {
    origin: Vec3,
    right: Vec3,
    down: Vec3,
    pub normal: Vec3,
}

impl Axes {
    pub fn at(&self, place: Vec2) -> Vec3 {
        self.origin + self.right * place.x + self.down * place.y
    }

    /// A point's place on the sample plane, and how far in front of it the point is.
    pub fn locate(&self, point: Vec3) -> (Vec2, f32) {
        let offset = point - self.origin;
        (Vec2::new(offset.dot(self.right), offset.dot(self.down)), offset.dot(self.normal))
    }

    /// The floor plan of a rectangle on the sample plane.
    pub fn plan(&self, Rect { min, max }: Rect) -> Rect {
        Rect::around([min, max].map(|corner| self.at(corner).truncate()))
    }
}

impl SamplePlane {
    pub fn axes(self, world: &InterpolatedWorld) -> Axes {
        match self {
            Self::Plane(side, height) => {
                let normal = if side == PlaneSide::Floor { Vec3::Z } else { -Vec3::Z };
                Axes { origin: Vec3::Z * height as f32, right: Vec3::X, down: -Vec3::Y, normal }
            }
            Self::Wall(line, facing) => {
                let line = Edge::from(world.map().lines[line].ray());
                let edge = if facing == Facing::Front { line } else { line.reversed() };
                let right = edge.delta().normalize_or(Vec2::X);
                let normal = (-right.perp()).extend(0.0);
                Axes { origin: edge.start.extend(0.0), right: right.extend(0.0), down: -Vec3::Z, normal }
            }
        }
    }

    /// The point just off the sample plane and its sector, or `None` where that is inside something solid.
    fn open_point(
        self,
        axes: &Axes,
        place: Vec2,
        world: &InterpolatedWorld,
    ) -> Option<(Vec3, InterpolatedSector)> {
        let mut point = axes.at(place) + axes.normal;
        let leaf = world.map().subsector_at(Point::from_units(point.truncate()));
        let sector = world.sector(world.map().subsectors[leaf].sector);
        if matches!(self, Self::Wall(..)) {
            point.z = point.z.min(sector.ceiling - 1.0).max(sector.floor + 1.0);
        }
        let is_inside = world.layout.leaves[leaf].polygon.distance_to(point.truncate()) < 0.5;
        (is_inside && (sector.floor..sector.ceiling).contains(&point.z)).then_some((point, sector))
    }
}

/// Red, green, blue and alpha, to lay over the sector's own light. `None` is inside something solid.
pub type Sample = Option<[u8; 4]>;

pub struct Tile {
    pub samples: [Sample; (SIDE * SIDE) as usize],
    pub plan: Rect,
}

impl Tile {
    pub fn bake(
        sample_plane: SamplePlane,
        number: IVec2,
        static_lights: &StaticLights,
        world: &InterpolatedWorld,
    ) -> Self {
        let axes = sample_plane.axes(world);
        let length = SIDE as f32 * SPACING;
        let min = number.as_vec2() * length;
        let plan = axes.plan(Rect { min, max: min + length });
        let mut baker = None;
        let samples = std::array::from_fn(|index| {
            let place =
                min + (IVec2::new(index as i32 % SIDE, index as i32 / SIDE).as_vec2() + 0.5) * SPACING;
            let (point, sector) = sample_plane.open_point(&axes, place, world)?;
            let middle = axes.at(min + length / 2.0);
            Some(
                baker
                    .get_or_insert_with(|| TileBaker::new(axes, plan, middle, static_lights, world))
                    .sample(point, &sector),
            )
        });
        Self { samples, plan }
    }
}

/// The lamps and the occluders that matter to one tile.
struct TileBaker {
    axes: Axes,
    lamps: Vec<(Lamp, Occluders)>,
    towards_sun: Occluders,
    around: Occluders,
}

impl TileBaker {
    fn new(
        axes: Axes,
        plan: Rect,
        middle: Vec3,
        static_lights: &StaticLights,
        world: &InterpolatedWorld,
    ) -> Self {
        let plan = plan.grown(8.0);
        let reaches = |lamp: &&Lamp| {
            plan.distance_to(lamp.position.truncate()) < lamp.reach
                && (0.0..lamp.reach).contains(&axes.locate(lamp.position).1)
        };
        let mut lamps: Vec<&Lamp> = static_lights.lamps.iter().filter(reaches).collect();
        sort_by_number(&mut lamps, |lamp| lamp.position.distance(middle) / lamp.reach);
        lamps.truncate(MAX_LAMPS);

        let spot = |lamp: &Lamp| Rect::around([lamp.position.truncate()]).grown(4.0);
        let shift = (TOWARDS_SUN * SUN_DISTANCE).truncate();
        let sun = Rect { min: plan.min + shift, max: plan.max + shift };
        let corners = plan.grown(48.0);
        let area = lamps.iter().fold(corners.union(sun), |area, lamp| area.union(spot(lamp)));
        let all = Occluders::within(area, &static_lights.cylinders, world);
        Self {
            axes,
            lamps: lamps.into_iter().map(|lamp| (*lamp, all.near(plan, spot(lamp)))).collect(),
            towards_sun: all.near(plan, sun),
            around: all.near(corners, corners),
        }
    }

    fn sample(&self, point: Vec3, sector: &InterpolatedSector) -> [u8; 4] {
        let Axes { right, down, normal, .. } = self.axes;
        let spread = SPREAD.map(|offset| {
            let moved = point + right * offset.x + down * offset.y;
            moved.with_z(moved.z.min(sector.ceiling - 0.5).max(sector.floor + 0.5))
        });
        let mean = |of: &dyn Fn(Vec3) -> f32| spread.into_iter().map(of).sum::<f32>() / spread.len() as f32;

        let mut light = Vec3::ZERO;
        for (lamp, occluders) in &self.lamps {
            let full = lamp.ray_to(point).on(normal);
            let is_plain = occluders.is_empty() || full.max_element() < 0.004;
            light += full
                * if is_plain {
                    1.0
                } else {
                    mean(&|from| f32::from(occluders.is_clear(from, lamp.position)))
                };
        }
        let sun = Ray { towards: TOWARDS_SUN, colour: SUN_COLOUR }.on(normal);
        let roof = Roof::of(sector);
        if sun != Vec3::ZERO && (roof.daylight > 0.0 || self.towards_sun.has_sky()) {
            light +=
                sun * mean(&|from| self.towards_sun.daylight(from, from + TOWARDS_SUN * SUN_DISTANCE, roof));
        }

        let mut openness = self.around.openness(point, normal);
        if normal.z == 0.0 {
            let below_ceiling =
                if sector.ceiling_flat == SKY_FLAT { 0.0 } else { corner(sector.ceiling - point.z) };
            openness *= 1.0 - corner(point.z - sector.floor).max(below_ceiling);
        }
        to_sample(light * openness.midpoint(1.0), openness)
    }
}

/// A light as a sample.
///
/// Over a colour `a` it gives `a * openness * (1 - s) + s`, where `s` is the light, halved and softly limited.
fn to_sample(light: Vec3, openness: f32) -> [u8; 4] {
    let strongest = light.max_element();
    let added = light * 0.6 / (strongest * 1.15 + 0.75);
    let alpha = 1.0 - openness * (1.0 - added.max_element());
    ((added / alpha.max(1e-3)).extend(alpha) * 255.0).round().to_array().map(|channel| channel as u8)
}

/// The light that a sample and its sector's `ambient` make together.
pub fn light_of(sample: [u8; 4], ambient: Vec3) -> Vec3 {
    let [red, green, blue, alpha] = sample.map(|channel| f32::from(channel) / 255.0);
    ambient.lerp(Vec3::new(red, green, blue) * 2.0, alpha)
}
