//! A level that stands still, seen from a fixed set of places: all that a page with no script needs.

mod barriers;
mod buckets;
mod ground;
mod links;
mod places;
mod rooms;
mod sight;
mod tree;

use std::collections::BTreeMap;

use doom_engine::sim::EYE_HEIGHT;
use glam::{Vec2, Vec3};
pub use links::Link;
pub use rooms::{Room, RoomPlane, RoomSprite, RoomWall};
pub use tree::{Part, PartId, Tree};

use super::boom::{BoomLevel, is_boom};
use super::interpolation::{InterpolatedWorld, PreviousTic};
use super::layout::Layout;
pub use super::polygon::Edge;
use super::polygon::Rect;
use barriers::Barriers;
use doom_content::art::Art;
use doom_engine::game::Game;
use doom_engine::map::MapError;
use doom_engine::math::Point;
use doom_engine::sim::SKY_FLAT;
use doom_engine::wad::LumpName;
use ground::Ground;
use places::Places;

/// The number of directions that a visitor can face. They are numbered clockwise from north.
pub const DIRECTIONS: usize = 8;
/// The longest step between two stops, in map units.
pub const LONGEST_STEP: f32 = 128.0;
/// The most stops in a tour, which is enough for a grid of 128 by 128 open cells.
pub const MAX_STOPS: usize = 20_000;
const SWIMMING_HEIGHT: f32 = 16.0;

/// A set of directions, with a bit for each.
pub type Directions = u8;

/// A place to stand.
pub struct Stop {
    pub eye: Vec3,
    /// Where a step in each direction leads.
    pub links: [Option<Link>; DIRECTIONS],
    /// The parts that are drawn only in some directions. Any other is drawn when its parent is.
    pub limits: Vec<(PartId, Directions)>,
    pub sky: Directions,
}

/// Room kept for something that the level itself does not have.
#[derive(Clone, Copy)]
pub struct Plot {
    pub bounds: Rect,
    pub height: f32,
    /// How many surfaces will stand there.
    pub surfaces: usize,
}

pub struct Tour {
    /// All stops. The first is the player's start.
    pub stops: Vec<Stop>,
    pub first_direction: usize,
    /// What can be seen from any stop.
    pub tree: Tree,
    /// The lines that a visitor cannot cross.
    pub barriers: Vec<Edge>,
    /// The texture of the sky. Of a Boom level's skies, it is the one over the largest area.
    pub sky: LumpName,
    /// How many nodes and leaves were visited to find what the stops see, which is most of the work.
    pub visits: usize,
}

impl Tour {
    /// Works out the tour of a game's level. `on_progress` is told about what share of the work is done.
    pub fn new(
        mut game: Game,
        art: &Art,
        plots: &[Plot],
        on_progress: &dyn Fn(f32),
    ) -> Result<Self, MapError> {
        let teleports = game.open_every_way();
        let map = game.map();
        let layout = Layout::new(game.map());
        let previous = PreviousTic::default();
        let world = InterpolatedWorld {
            fills_pits: true,
            ..InterpolatedWorld::new(art, &layout, &game, &previous, 1.0)
        };
        let unusable = |problem| MapError::Unusable { file: map.file.clone(), map: map.name, problem };
        let too_large = || unusable(format!("is too large for a page: the limit is {MAX_STOPS} viewpoints"));

        let barriers = Barriers::new(&world);
        let ground = Ground::flood(&world, &barriers, &teleports).ok_or_else(too_large)?;
        on_progress(0.1);
        let places = Places::choose(&ground, &barriers).ok_or_else(too_large)?;
        // A visitor walks on the true floors, and sees the fake ones. He keeps his head above water.
        let boom = is_boom(&game).then(|| BoomLevel::new(&world));
        let walked = world;
        let world = InterpolatedWorld { boom: boom.as_ref().map(BoomLevel::still_view), ..world };
        let eye = |&point: &Vec2| {
            let id = map.sector_at(Point::from_units(point));
            let (ground, sector) = (walked.sector(id).floor, world.sector(id));
            point.extend(
                (ground + EYE_HEIGHT.units()).max(sector.floor + SWIMMING_HEIGHT).min(sector.ceiling - 4.0),
            )
        };
        let eyes: Vec<Vec3> = places.points.iter().map(eye).collect();

        let rooms = rooms::rooms_of(&world, &barriers, plots);
        let sights = sight::sights_from(&world, &rooms, &eyes, &|share| on_progress(0.25 + 0.65 * share));
        let tree = Tree::new(&world, &rooms, &sights).map_err(unusable)?;
        let stops = eyes.into_iter().zip(links::join(&places, &barriers)).zip(&sights);
        let stop = |((eye, links), sight): (_, &sight::Sight)| Stop {
            eye,
            links,
            limits: tree.limits(sight),
            sky: sight.sky,
        };
        Ok(Self {
            stops: stops.map(stop).collect(),
            first_direction: nearest_direction(Vec2::from_angle(game.body().angle.radians())),
            tree,
            barriers: barriers.edges,
            sky: widest_sky(&world),
            visits: sights.iter().map(|sight| sight.visits).sum(),
        })
    }
}

fn widest_sky(world: &InterpolatedWorld) -> LumpName {
    let usual = world.art.assets.sky(world.map().name);
    let Some(boom) = world.boom else { return usual };
    let mut areas = BTreeMap::<LumpName, f32>::new();
    for (id, leaf) in
        world.layout.leaves.entries().filter(|&(id, _)| world.sector_in(id).ceiling_flat == SKY_FLAT)
    {
        let name = boom.sky_of(world.layout.leaf_sectors[id], world).unwrap_or(usual);
        *areas.entry(name).or_default() += leaf.polygon.area();
    }
    areas.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(usual, |(name, _)| name)
}

/// The unit vector of a direction.
pub fn heading(direction: usize) -> Vec2 {
    let (sin, cos) = (direction as f32 * std::f32::consts::TAU / DIRECTIONS as f32).sin_cos();
    Vec2::new(sin, cos)
}

fn nearest_direction(towards: Vec2) -> usize {
    let turns = towards.x.atan2(towards.y) / std::f32::consts::TAU;
    ((turns + 1.0) * DIRECTIONS as f32).round() as usize % DIRECTIONS
}
