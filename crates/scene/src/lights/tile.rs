//! The light on a square of samples. It depends on nothing but their places, so the pieces of a floor or a wall
//! agree along their edges.

use doom_engine::map::LineId;
use doom_engine::math::{Facing, Point};
use doom_engine::sim::SKY_FLAT;
use doom_engine::sorting::sort_by_number;
use glam::{IVec2, Vec2, Vec3};

use super::lamps::{Fixtures, Lamp, Ray};
use super::occluders::{Occluders, Roof, corner};
use crate::moment::{InterpolatedWorld, SectorNow};
use crate::polygon::{Edge, Rect};
use crate::surface::PlaneSide;

/// Map units between samples.
pub const SPACING: f32 = 12.0;
/// Samples along a tile's side.
pub const SIDE: i32 = 8;
/// Bounds the time for a tile. Those left out are the faintest.
const MOST_LAMPS: usize = 40;
pub const TOWARDS_SUN: Vec3 = Vec3::new(0.52, 0.44, 0.732);
pub const SUN_COLOUR: Vec3 = Vec3::new(0.95, 0.78, 0.5);
pub const SUN_DISTANCE: f32 = 700.0;
/// Where a sample that may be in a shadow is taken instead, to soften the shadow's edge.
const SPREAD: [Vec2; 4] =
    [Vec2::new(-5.0, -2.0), Vec2::new(2.0, -5.0), Vec2::new(5.0, 2.0), Vec2::new(-2.0, 5.0)];

/// An endless surface, with coordinates that run right and down as those of an element on it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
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

    /// A point's place on the sheet, and how far in front of it the point is.
    pub fn locate(&self, point: Vec3) -> (Vec2, f32) {
        let offset = point - self.origin;
        (Vec2::new(offset.dot(self.right), offset.dot(self.down)), offset.dot(self.normal))
    }

    /// The floor plan of a rectangle on the sheet.
    pub fn plan(&self, Rect { min, max }: Rect) -> Rect {
        Rect::around([min, max].map(|corner| self.at(corner).truncate()))
    }
}

impl Sheet {
    pub fn axes(self, moment: &InterpolatedWorld) -> Axes {
        match self {
            Self::Plane(side, height) => {
                let normal = if side == PlaneSide::Floor { Vec3::Z } else { -Vec3::Z };
                Axes { origin: Vec3::Z * height as f32, right: Vec3::X, down: -Vec3::Y, normal }
            }
            Self::Wall(line, facing) => {
                let line = Edge::from(moment.map().lines[line].ray());
                let edge = if facing == Facing::Front { line } else { line.reversed() };
                let right = edge.delta().normalize_or(Vec2::X);
                let normal = (-right.perp()).extend(0.0);
                Axes { origin: edge.start.extend(0.0), right: right.extend(0.0), down: -Vec3::Z, normal }
            }
        }
    }

    /// Just off the sheet, with the sector there. `None` where that is inside something solid.
    fn open_point(self, axes: &Axes, place: Vec2, moment: &InterpolatedWorld) -> Option<(Vec3, SectorNow)> {
        let mut point = axes.at(place) + axes.normal;
        let leaf = moment.map().subsector_at(Point::from_units(point.truncate()));
        let sector = moment.sector(moment.map().subsectors[leaf].sector);
        if matches!(self, Self::Wall(..)) {
            point.z = point.z.min(sector.ceiling - 1.0).max(sector.floor + 1.0);
        }
        let is_inside = moment.layout.leaves[leaf].polygon.distance_to(point.truncate()) < 0.5;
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
    pub fn bake(sheet: Sheet, number: IVec2, fixtures: &Fixtures, moment: &InterpolatedWorld) -> Self {
        let (axes, length) = (sheet.axes(moment), SIDE as f32 * SPACING);
        let min = number.as_vec2() * length;
        let plan = axes.plan(Rect { min, max: min + length });
        let mut oven = None;
        let samples = std::array::from_fn(|index| {
            let place =
                min + (IVec2::new(index as i32 % SIDE, index as i32 / SIDE).as_vec2() + 0.5) * SPACING;
            let (point, sector) = sheet.open_point(&axes, place, moment)?;
            let middle = axes.at(min + length / 2.0);
            Some(
                oven.get_or_insert_with(|| Oven::new(axes, plan, middle, fixtures, moment))
                    .sample(point, &sector),
            )
        });
        Self { samples, plan }
    }
}

/// What matters to one tile.
struct Oven {
    axes: Axes,
    lamps: Vec<(Lamp, Occluders)>,
    towards_sun: Occluders,
    around: Occluders,
}

impl Oven {
    fn new(axes: Axes, plan: Rect, middle: Vec3, fixtures: &Fixtures, moment: &InterpolatedWorld) -> Self {
        let plan = plan.grown(8.0);
        let reaches = |lamp: &&Lamp| {
            plan.distance_to(lamp.position.truncate()) < lamp.reach
                && (0.0..lamp.reach).contains(&axes.locate(lamp.position).1)
        };
        let mut lamps: Vec<&Lamp> = fixtures.lamps.iter().filter(reaches).collect();
        sort_by_number(&mut lamps, |lamp| lamp.position.distance(middle) / lamp.reach);
        lamps.truncate(MOST_LAMPS);

        let spot = |lamp: &Lamp| Rect::around([lamp.position.truncate()]).grown(4.0);
        let shift = (TOWARDS_SUN * SUN_DISTANCE).truncate();
        let (sun, corners) = (Rect { min: plan.min + shift, max: plan.max + shift }, plan.grown(48.0));
        let area = lamps.iter().fold(corners.union(sun), |area, lamp| area.union(spot(lamp)));
        let all = Occluders::within(area, &fixtures.posts, moment);
        Self {
            axes,
            lamps: lamps.into_iter().map(|lamp| (*lamp, all.near(plan, spot(lamp)))).collect(),
            towards_sun: all.near(plan, sun),
            around: all.near(corners, corners),
        }
    }

    fn sample(&self, point: Vec3, sector: &SectorNow) -> [u8; 4] {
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
        let (sun, roof) = (Ray { towards: TOWARDS_SUN, colour: SUN_COLOUR }.on(normal), Roof::of(sector));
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
