//! Frames of the original, which `frames/frames.tsv` lists.

use std::path::Path;

use doom_engine::game::Game;

use crate::comparison::{Difference, compare, read_frame};
use crate::games::{assets, demo_game, pose, raster_of};

pub fn read(file: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/picture/frames").join(file)).unwrap()
}

/// The game that a frame shows.
pub fn game_of(name: &str) -> Game {
    let table = String::from_utf8(read("frames.tsv")).unwrap();
    let mut rows = table.lines().map(|row| Vec::from_iter(row.split('\t')));
    let [_, iwad, wad, map, x, y, angle, demo, tic] = rows.find(|row| row[0] == name).unwrap()[..] else {
        panic!("the row of {name} lacks a field");
    };
    let assets = assets(iwad, (wad != "-").then(|| read(wad)));
    match demo {
        "-" => pose(assets, map, [x, y, angle].map(|number| number.parse().unwrap())),
        _ => demo_game(assets, &read(demo), tic.parse().unwrap()),
    }
}

fn assert_alike(names: &str) {
    for name in names.split(' ') {
        let difference = compare(&read_frame(&read(&format!("{name}.png"))), &raster_of(&game_of(name)));
        let Difference { worst_patch, light, holes } = difference;
        assert!(worst_patch <= 6 && light < 7.0 && holes < 20, "{name}: {difference:?}");
    }
}

#[test]
fn light_falls_with_depth_across_floors_and_along_walls() {
    assert_alike("fd1-e1m1-a fd2-map03-b");
}

#[test]
fn the_sky_shows_through_a_far_window_and_in_a_floor() {
    assert_alike("far-sky fd1-e1m2-a trick-sky-floor");
}

#[test]
fn a_self_referencing_sector_takes_the_planes_around_it() {
    assert_alike("self-referencing trick-self-referencing-water trick-invisible-bridge");
}

#[test]
fn planes_run_over_missing_textures() {
    assert_alike(
        "trick-deep-water trick-low-step trick-high-step trick-ceiling-bleed untextured-step closet",
    );
}

#[test]
fn a_sprite_is_drawn_over_a_wall_that_it_reaches_into() {
    assert_alike("fog-fd2-map06-866");
}
