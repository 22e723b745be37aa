//! Maps in which every stop sees nearly everything.

use std::sync::LazyLock;

use doom_content::art::Art;
use doom_engine::game::{Game, Setup};
use doom_engine::sim::Options;
use doom_engine::wad::write_wad;
use doom_grid::FIRST_MAP;
use doom_scene::tour::{Directions, Part, Stop, Tour};
use doom_testing::wads::map_of;

use crate::support::on_freedoom2;

const EAST: Directions = 1 << 2;
const WEST: Directions = 1 << 6;

static LONG: LazyLock<Tour> = LazyLock::new(|| corridor(4000));

/// A corridor that runs east under the sky, with a sector for each unit.
fn corridor(sectors: i32) -> Tour {
    let (south, north) = (16, 48);
    let mut walls = vec![([0, south], [0, north], 0, None)];
    for x in 0..sectors {
        walls.push(([x, north], [x + 1, north], x, None));
        walls.push(([x + 1, south], [x, south], x, None));
        walls.push(([x + 1, north], [x + 1, south], x, (x + 1 < sectors).then_some(x + 1)));
    }
    let assets = on_freedoom2(write_wad(map_of("MAP01", &walls)));
    let game = Game::new(assets.clone(), Setup::alone(FIRST_MAP, Options::default())).unwrap();
    Tour::new(game, &Art::new(assets).unwrap(), &[], &|_| {}).unwrap()
}

/// The west end of each room that is drawn from a stop, facing one way.
fn drawn(tour: &Tour, stop: &Stop, direction: Directions) -> Vec<f32> {
    let mut rooms = Vec::new();
    let mut pending = Vec::from_iter(tour.tree.root());
    while let Some(part) = pending.pop() {
        if stop.limits.iter().all(|&(limited, shown)| limited != part || shown & direction != 0) {
            match &tour.tree.parts[part] {
                Part::Room(room) => rooms.push(room.polygon.bounds().min.x),
                Part::Split { front, back, .. } => pending.extend([front, back]),
            }
        }
    }
    rooms
}

#[test]
fn the_work_and_the_rules_for_each_stop_hardly_grow_with_the_map() {
    let per_stop = |tour: &Tour| {
        let limits: usize = tour.stops.iter().map(|stop| stop.limits.len()).sum();
        [tour.visits, limits].map(|count| count as f32 / tour.stops.len() as f32)
    };
    let (short, long) = (per_stop(&corridor(2000)), per_stop(&LONG));
    assert!(long[0] < 1.25 * short[0] && long[1] < 1.25 * short[1], "{short:?}, then {long:?}");
}

#[test]
fn a_long_view_is_drawn_to_its_end_and_what_is_behind_is_not() {
    for stop in LONG.stops.iter().step_by(9) {
        let x = stop.eye.x;
        let (east, west) = (drawn(&LONG, stop, EAST), drawn(&LONG, stop, WEST));
        let near_end = (x + 64.0).min(4000.0);
        assert_eq!(east.iter().filter(|&&room| room > near_end - 0.5).count(), 4000 - near_end as usize);
        assert!(east.iter().all(|&room| room > x - 64.0) && west.iter().all(|&room| room < x + 64.0));
        assert_ne!(stop.sky & if x < 2000.0 { EAST } else { WEST }, 0);
    }
}
