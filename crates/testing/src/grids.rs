//! Grid levels, and games on them.

use std::sync::{Arc, LazyLock};

use doom_engine::game::{Assets, Game, Setup};
use doom_engine::map::Map;
use doom_engine::math::{Angle, Point};
use doom_engine::sim::{Options, TicCommand};
use doom_engine::wad::{Archive, WadFile};
use doom_grid::{Cell, FIRST_MAP, Grid, GridPosition, Tile};
use glam::Vec2;
use proptest::prelude::*;

use crate::freedoom_path;
pub use crate::games::{USE, WAIT, WALK};
pub use crate::seeded;

/// The IWAD of Freedoom's second phase.
pub static FREEDOOM: LazyLock<WadFile> = LazyLock::new(|| {
    WadFile::parse("freedoom2.wad", std::fs::read(freedoom_path("freedoom2.wad")).unwrap()).unwrap()
});

/// A strategy for random grids. About half of the cells are floors or walls, and most are level.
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

/// Reads a grid from its text.
pub fn grid(text: &str) -> Grid {
    Grid::read("level.txt", text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}")).0
}

/// The notices from compiling a grid.
pub fn notices(grid: &Grid) -> Vec<String> {
    grid.compile("level.txt", FIRST_MAP).unwrap().notices
}

/// The PWAD that a grid compiles to.
pub fn wad(grid: &Grid) -> WadFile {
    WadFile::parse("level.wad", grid.compile("level.txt", FIRST_MAP).unwrap().wad).unwrap()
}

/// The map that a grid compiles to.
pub fn map(grid: &Grid) -> Map {
    Map::load(&Archive::new(wad(grid), []), FIRST_MAP).unwrap()
}

/// Starts a game on a grid, and plays two tics of it.
pub fn play(grid: &Grid, no_monsters: bool) -> Game {
    let assets = Assets::new(Archive::new(FREEDOOM.clone(), [wad(grid)]), &[]).unwrap();
    let options = Options { no_monsters, ..Options::default() };
    let mut game = Game::new(Arc::new(assets), Setup::alone(FIRST_MAP, options)).unwrap();
    run(&mut game, WAIT, 2);
    game
}

/// Plays the first player's command for some tics.
pub fn run(game: &mut Game, command: TicCommand, tics: usize) {
    crate::games::run(game, command, tics);
}

/// The viewer's position, in map units.
pub fn position(game: &Game) -> Vec2 {
    game.body().position.units()
}

/// Puts the viewer in the middle of a cell.
pub fn stand(game: &mut Game, place: GridPosition, degrees: f32) {
    game.move_viewer(Point::from_units(place.centre()), Angle::from_radians(degrees.to_radians()));
}

/// The room between floor and ceiling in the middle of a cell.
pub fn headroom(game: &Game, place: GridPosition) -> f32 {
    let sector = &game.world()[game.map().sector_at(Point::from_units(place.centre()))];
    (sector.ceiling - sector.floor).units()
}
