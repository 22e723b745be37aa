//! The lots of a city, and what stands on them.

use doom_engine::map::{Map, Marker};
use doom_model::{Material, Mesh, Polygon, Rgb};
use glam::{DVec3, Vec2};

use super::CELL_SIZE;

/// The gap between a building and the edge of its lot, in map units.
const SETBACK: f64 = 12.0;
const STOREY_HEIGHT: f64 = 56.0;

/// What stands on a lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Building {
    House,
    Office,
    Park,
}

impl Building {
    /// Every kind. A lot's marker stores an index into this.
    pub const ALL: [Self; 3] = [Self::House, Self::Office, Self::Park];

    /// The name that a visitor sees.
    pub fn name(self) -> &'static str {
        match self {
            Self::House => "House",
            Self::Office => "Office",
            Self::Park => "Park",
        }
    }

    /// The number of people who live there.
    pub fn people(self) -> u32 {
        match self {
            Self::House => 40,
            Self::Office | Self::Park => 0,
        }
    }

    /// The number of people who work there.
    pub fn jobs(self) -> u32 {
        match self {
            Self::House => 0,
            Self::Office => 80,
            Self::Park => 5,
        }
    }
}

/// A rectangle of a city that holds one building.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lot {
    /// The index of its marker among the map's things.
    pub thing: usize,
    /// Its middle, in map units.
    pub place: Vec2,
    /// Its extent from west to east and from south to north, in map units.
    pub size: Vec2,
    pub kind: Building,
}

/// The lots of a map, row by row from the north-west. A map that no grid made has none.
pub fn lots(map: &Map) -> Vec<Lot> {
    let lots = map.things.iter().enumerate().filter_map(|(index, thing)| {
        let Marker::Lot { width, depth } = Marker::of(thing)? else { return None };
        let size = Vec2::new(width.into(), depth.into()) * CELL_SIZE as f32;
        let &kind = Building::ALL.get(usize::try_from(thing.degrees).ok()?)?;
        Some(Lot { thing: index, place: thing.position.units(), size, kind })
    });
    lots.collect()
}

/// The model of a building for a lot of `size`, in map units. It stands on the origin, with Y up and its
/// front, +Z, to the south.
pub fn mesh(building: Building, size: Vec2) -> Mesh {
    let (x, z) = (f64::from(size.x) / 2.0 - SETBACK, f64::from(size.y) / 2.0 - SETBACK);
    let ring = |y| rectangle(DVec3::Y * y, x, z);
    let storey = |floor: u8| {
        walls_between(ring(STOREY_HEIGHT * f64::from(floor)), ring(STOREY_HEIGHT * f64::from(floor + 1)))
    };
    Mesh::assemble(match building {
        Building::House => {
            let [a, b, c, d] = ring(STOREY_HEIGHT);
            let [west, east] =
                [-x, x].map(|x| DVec3::new(x, STOREY_HEIGHT + (z * 0.7).min(STOREY_HEIGHT), 0.0));
            vec![
                part(Material::named("windows"), storey(0)),
                part(Material::named("brick"), vec![vec![b, c, east], vec![d, a, west]]),
                part(Material::named("roof-tile"), vec![vec![a, b, east, west], vec![c, d, west, east]]),
            ]
        }
        Building::Office => {
            let glass =
                Material { name: "office".into(), colour: [132, 146, 160], ..Material::named("windows") };
            vec![
                part(glass, (0..3).flat_map(storey).collect()),
                part(plain("concrete", [112, 116, 122]), vec![ring(3.0 * STOREY_HEIGHT).into()]),
            ]
        }
        Building::Park => {
            let radius = (x.min(z) * 0.42).min(40.0);
            let tree = |foot: DVec3, radius: f64| {
                let base = rectangle(foot, radius, radius);
                (0..4).map(move |side| vec![base[side], base[(side + 1) % 4], foot + DVec3::Y * radius * 3.6])
            };
            let trees = tree(DVec3::new(-x / 2.0, 1.0, -z / 2.0), radius)
                .chain(tree(DVec3::new(x / 2.0, 1.0, -z / 4.0), radius * 0.7))
                .chain(tree(DVec3::new(-x / 4.0, 1.0, z / 2.0), radius * 0.55));
            vec![
                part(plain("lawn", [96, 158, 70]), vec![ring(1.0).into()]),
                part(plain("fir", [44, 110, 58]), trees.collect()),
            ]
        }
    })
}

/// The corners of a level rectangle that reaches `x` and `z` from its middle, anticlockwise from above,
/// starting at the front left.
fn rectangle(middle: DVec3, x: f64, z: f64) -> [DVec3; 4] {
    [(-x, z), (x, z), (x, -z), (-x, -z)].map(|(x, z)| middle + DVec3::new(x, 0.0, z))
}

fn walls_between(lower: [DVec3; 4], upper: [DVec3; 4]) -> Vec<Vec<DVec3>> {
    (0..4).map(|side| vec![lower[side], lower[(side + 1) % 4], upper[(side + 1) % 4], upper[side]]).collect()
}

fn plain(name: &str, colour: Rgb) -> Material {
    Material { colour, ..Material::named(name) }
}

fn part(material: Material, faces: Vec<Vec<DVec3>>) -> Mesh {
    Mesh { polygons: faces.into_iter().filter_map(Polygon::new).collect(), materials: vec![material] }
}
