//! Where the labels of a page lead.

use std::collections::BTreeSet;

use doom_engine::map::LineFlags;
use doom_engine::wad::write_wad;
use doom_export::page;
use doom_grid::{FIRST_MAP, Sample};
use doom_testing::wads::{self, data, square, words};
use glam::Vec2;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{E1M1, Page, on_freedoom2, with_grid};

/// Every step is short, leads where its arrow points, and passes no wall; and every stop can be walked to.
fn check_steps(page: &Page) {
    let lines = page.map.lines.iter();
    let walls = lines.filter(|line| line.back.is_none() || line.flags.contains(LineFlags::BLOCKING));
    let walls: Vec<_> = walls.map(|line| [line.start.units(), line.end.units()]).collect();
    let separates =
        |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) <= 0.0;
    for stop in page.stops.values() {
        for step in stop.steps.iter().filter(|step| !step.is_teleport) {
            let other = &page.stops[&step.to];
            let way = [stop.place, other.place];
            assert!((1.0..=128.0).contains(&way[0].distance(way[1])), "{way:?}");
            let bearing = Vec2::from_angle((90.0 - 45.0 * step.direction as f32).to_radians());
            assert!(bearing.dot(way[1] - way[0]) > 0.0, "{way:?} is not in direction {}", step.direction);
            let (low, high) = (way[0].min(way[1]), way[0].max(way[1]));
            let mut near =
                walls.iter().filter(|[a, b]| a.min(*b).cmple(high).all() && a.max(*b).cmpge(low).all());
            assert_eq!(near.find(|&&wall| separates(way, wall) && separates(wall, way)), None, "{way:?}");
        }
    }
    assert_eq!(page.reached().len(), page.stops.len());
}

/// Checks that a viewpoint can be reached near every thing with one of these editor numbers.
fn check_things_are_reached(page: &Page, numbers: &[i16]) {
    let reached = page.reached();
    let things: Vec<_> =
        page.map.things.iter().filter(|thing| numbers.contains(&thing.editor_number)).collect();
    assert!(!things.is_empty());
    for thing in things {
        assert!(reached.iter().any(|place| place.distance(thing.position.units()) <= 72.0), "{thing:?}");
    }
}

const KEYS: [i16; 6] = [5, 6, 13, 38, 39, 40];

#[test]
fn e1m1_can_be_walked_to_its_key_its_secrets_and_its_exit() {
    check_steps(&E1M1);
    check_things_are_reached(&E1M1, &[&KEYS[..], &[2007, 2008, 2011, 2012, 2014, 2015, 2018, 2019]].concat());
    let exit = E1M1.map.lines.iter().find(|line| line.special == 11).unwrap();
    let switch = exit.start.units().midpoint(exit.end.units());
    assert!(E1M1.reached().iter().any(|place| place.distance(switch) <= 80.0));
}

#[test]
fn every_kind_of_door_in_the_castle_stands_open() {
    let page = Page::of(&with_grid(Sample::named("castle").unwrap().text), FIRST_MAP);
    check_steps(&page);
    let numbers: Vec<_> = page.map.things.iter().map(|thing| thing.editor_number).collect();
    assert!(KEYS.iter().any(|key| numbers.contains(key)));
    check_things_are_reached(&page, &numbers);
}

#[test]
fn a_teleporter_leads_to_a_room_with_no_door() {
    let far = wads::outline(&[[1024, 0], [1024, 256], [1280, 256], [1280, 0]], 1, None);
    let pad = square(192, 256, 0, Some(0));
    let mut lumps = wads::map_of("MAP01", &[pad, square(0, 512, 0, None), far].concat());
    *data(&mut lumps, "THINGS") = words(&[64, 64, 0, 1, 7, 1150, 130, 0, 14, 7]);
    data(&mut lumps, "SECTORS")[50..52].copy_from_slice(&words(&[5]));
    let is_far = |place: &Vec2| place.x > 1024.0;
    assert!(!Page::of(&on_freedoom2(write_wad(lumps.clone())), FIRST_MAP).reached().iter().any(is_far));

    data(&mut lumps, "LINEDEFS")[6..10].copy_from_slice(&words(&[97, 5]));
    let page = Page::of(&on_freedoom2(write_wad(lumps)), FIRST_MAP);
    check_steps(&page);
    assert!(page.reached().iter().any(is_far));
}

#[test]
fn a_map_past_the_limit_is_refused() {
    let mut lumps = wads::map_of("MAP01", &square(-8000, 8000, 0, None));
    *data(&mut lumps, "THINGS") = words(&[0, 0, 0, 1, 7]);
    let error = page(&on_freedoom2(write_wad(lumps)), FIRST_MAP, "").unwrap_err();
    assert_eq!(error.to_string(), "level.wad: MAP01 is too large for a page: the limit is 20000 viewpoints");
}

const SIDE: i32 = 8;

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1993), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_stops_of_a_grid_are_in_just_the_cells_that_can_be_reached(
        cells in prop::collection::vec(prop::sample::select(&['.', '.', '.', '#', '#', '.', 'D'][..]), 64),
    ) {
        let drawn = |(x, y): (i32, i32)| match (x, y) {
            (3, 3) => 'P',
            (0..SIDE, 0..SIDE) => cells[(y * SIDE + x) as usize],
            _ => '#',
        };
        // A door with no wall beside it gets a frame, which the cells do not show.
        let at = |(x, y): (i32, i32)| {
            let sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(drawn);
            let is_doorway = matches!(sides, ['#', '#', '.', '.'] | ['.', '.', '#', '#']);
            if drawn((x, y)) == 'D' && !is_doorway { '.' } else { drawn((x, y)) }
        };
        let rows = (-1..=SIDE).map(|y| (-1..=SIDE).map(|x| at((x, y))).chain(['\n']).collect::<String>());
        let page = Page::of(&with_grid(&rows.collect::<String>()), FIRST_MAP);
        check_steps(&page);

        let mut open = BTreeSet::new();
        let mut pending = vec![(3, 3)];
        while let Some((x, y)) = pending.pop() {
            if at((x, y)) != '#' && open.insert((x, y)) {
                pending.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
        let cell_of = |place: Vec2| {
            let offset = ((place - page.stops[&page.start].place) / 64.0).round().as_ivec2();
            (3 + offset.x, 3 - offset.y)
        };
        prop_assert_eq!(page.reached().into_iter().map(cell_of).collect::<BTreeSet<_>>(), open);
    }
}
