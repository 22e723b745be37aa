//! Grid levels, and games on them.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use doom_engine::game::{Assets, Game, Setup};
use doom_engine::map::Map;
use doom_engine::math::{Angle, Point};
use doom_engine::sim::{Buttons, Options, TicCommand};
use doom_engine::wad::{Archive, WadFile};
use doom_grid::{Cell, FIRST_MAP, Grid, Place, Tile};
use glam::Vec2;
use proptest::prelude::*;

pub use crate::seeded;

pub static FREEDOOM: LazyLock<WadFile> = LazyLock::new(|| {
    let folder = std::env::var("FREEDOOM_DIR").expect("FREEDOOM_DIR names Freedoom's folder");
    WadFile::parse("freedoom2.wad", std::fs::read(Path::new(&folder).join("freedoom2.wad")).unwrap()).unwrap()
});

pub const WAIT: TicCommand = TicCommand { forward: 0, strafe: 0, turn: 0, buttons: Buttons::NONE };
pub const USE: TicCommand = TicCommand { buttons: Buttons(2), ..WAIT };
pub const WALK: TicCommand = TicCommand { forward: 25, ..WAIT };

/// About half of its cells are floors or walls, and most are level.
pub fn any_grid(longest_side: usize) -> impl Strategy<Value = Grid> {
    let tiles: Vec<Tile> = Tile::all().collect();
    let doors: Vec<Tile> = "DSXR".chars().filter_map(Tile::of).collect();
    let tile = prop_oneof![
        4 => Just(Tile::FLOOR),
        1 => Just(Tile::WALL),
        1 => prop::sample::select(doors),
        2 => prop::sample::select(tiles),
    ];
    let height = prop_oneof![8 => Just(0), 2 => 0..4_u8, 1 => 0..36_u8];
    let cells = prop::collection::vec((tile, height), longest_side.pow(2));
    (1..=longest_side, 1..=longest_side, cells).prop_map(|(width, height, cells)| {
        Grid::from_fn(width, height, |place| {
            let (tile, height) = cells[place.row * width + place.column];
            Cell { tile, height }
        })
    })
}

pub fn grid(text: &str) -> Grid {
    Grid::read("level.txt", text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}")).0
}

pub fn notices(grid: &Grid) -> Vec<String> {
    grid.compile("level.txt", FIRST_MAP).unwrap().notices
}

pub fn wad(grid: &Grid) -> WadFile {
    WadFile::parse("level.wad", grid.compile("level.txt", FIRST_MAP).unwrap().wad).unwrap()
}

pub fn map(grid: &Grid) -> Map {
    Map::load(&Archive::new(wad(grid), []), FIRST_MAP).unwrap()
}

pub fn play(grid: &Grid, no_monsters: bool) -> Game {
    let assets = Assets::new(Archive::new(FREEDOOM.clone(), [wad(grid)]), &[]).unwrap();
    let options = Options { no_monsters, ..Options::default() };
    let mut game = Game::new(Arc::new(assets), Setup::alone(FIRST_MAP, options)).unwrap();
    run(&mut game, WAIT, 2);
    game
}

pub fn run(game: &mut Game, command: TicCommand, tics: usize) {
    (0..tics).for_each(|_| game.tick(&[command, WAIT, WAIT, WAIT]).unwrap());
}

pub fn position(game: &Game) -> Vec2 {
    game.body().position.units()
}

pub fn stand(game: &mut Game, place: Place, degrees: f32) {
    game.move_viewer(Point::from_units(place.centre()), Angle::from_radians(degrees.to_radians()));
}

/// The room between floor and ceiling in the middle of a cell.
pub fn headroom(game: &Game, place: Place) -> f32 {
    let sector = &game.world()[game.map().sector_at(Point::from_units(place.centre()))];
    (sector.ceiling - sector.floor).units()
}
