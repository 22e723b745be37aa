//! Compiled levels, as they are played.

use std::collections::{HashMap, VecDeque};

use doom_engine::game::Game;
use doom_engine::math::{Angle, Point};
use doom_engine::sim::TicCommand;
use doom_engine::wad::{Archive, Textures};
use doom_grid::{Analysis, Cell, FIRST_MAP, Grid, GridPosition, SAMPLES, Tile, TileGroup};
use doom_testing::grids::*;

/// The cells on the way to the nearest key that is not held yet, or else to the exit.
fn route(grid: &Grid, from: GridPosition, keys: &str) -> Vec<GridPosition> {
    let mut came_from = HashMap::from([(from, from)]);
    let mut pending = VecDeque::from([from]);
    let mut goal = None;
    while let Some(place) = pending.pop_front() {
        let here = grid.get(place).unwrap();
        match here.tile.symbol() {
            key @ ('r' | 'b' | 'y') if !keys.contains(key) => {
                goal = Some(place);
                break;
            }
            'E' => goal = goal.or(Some(place)),
            _ => {
                let GridPosition { column, row } = place;
                for (column, row) in
                    [(column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)]
                {
                    let next = GridPosition::new(column, row);
                    let Cell { tile, height } = grid.get(next).unwrap();
                    let is_locked =
                        "RBY".contains(tile.symbol()) && !keys.contains(tile.symbol().to_ascii_lowercase());
                    let is_solid =
                        [TileGroup::Walls, TileGroup::Scenery, TileGroup::City].contains(&tile.group());
                    if !is_locked && !is_solid && tile.symbol() != 'X' && height <= here.height + 3 {
                        came_from.entry(next).or_insert_with(|| {
                            pending.push_back(next);
                            place
                        });
                    }
                }
            }
        }
    }
    let back = std::iter::successors(goal, |place| Some(came_from[place])).take_while(|&place| place != from);
    back.collect::<Vec<_>>().into_iter().rev().collect()
}

/// Walks to a cell with a player's commands alone, opening doors on the way.
fn walk_to(game: &mut Game, place: GridPosition) {
    for tic in 0..300 {
        let way = place.centre() - position(game);
        if way.length() < 12.0 || game.world().exit.is_some() {
            return;
        }
        let turn = ((Angle::from_radians(way.to_angle()) - game.body().angle).0 >> 16) as i16;
        let buttons = if tic % 40 == 2 && headroom(game, place) == 0.0 { USE.buttons } else { WAIT.buttons };
        run(game, TicCommand { turn, buttons, ..WALK }, 1);
    }
    panic!("stuck at {} on the way to {place}", position(game));
}

#[test]
fn every_sample_can_be_played_to_its_exit() {
    for sample in SAMPLES {
        let grid = sample.grid();
        assert_eq!((notices(&grid), Analysis::of(&grid).warnings), Default::default(), "{}", sample.name);
        let mut game = play(&grid, true);
        let mut keys = String::new();
        let mut place = grid.start().0;
        while game.world().exit.is_none() {
            let route = route(&grid, place, &keys);
            for &next in &route {
                walk_to(&mut game, next);
            }
            place = *route.last().unwrap_or_else(|| panic!("{} has no way on", sample.name));
            keys.push(grid.get(place).unwrap().tile.symbol());
        }
    }
}

#[test]
fn nothing_in_a_sample_is_out_of_reach() {
    for sample in SAMPLES {
        let grid = sample.grid();
        let analysis = Analysis::of(&grid);
        for ((place, cell), is_reached) in grid.places().zip(grid.cells()).zip(analysis.reachable) {
            let matters =
                [TileGroup::Items, TileGroup::Monsters, TileGroup::Doors].contains(&cell.tile.group());
            assert!(is_reached || !matters, "{}: {place}", sample.name);
        }
    }
}

#[test]
fn freedoom_has_all_that_the_legend_needs() {
    let level = grid(include_str!("samples/version-1.txt"));
    let archive = Archive::new(FREEDOOM.clone(), [wad(&level)]);
    assert_eq!(map(&level).notices(&archive, &Textures::read(&archive).unwrap()), [""; 0]);
    let game = play(&level, false);
    let analysis = Analysis::of(&level);
    let monsters = game
        .world()
        .objects
        .iter()
        .filter(|(_, object)| object.has(doom_engine::info::Flags::COUNTS_AS_KILL));
    assert_eq!(
        monsters.map(|(_, monster)| monster.health as u32).sum::<u32>(),
        analysis.totals.monster_health
    );
    let spawned = game.map().things.iter().filter(|thing| !thing.flags.is_empty());
    assert_eq!(game.world().objects.iter().count(), spawned.count());
}

#[test]
fn a_missing_start_and_an_open_border_are_repaired_with_a_notice() {
    let level = grid("1111\n1000\n1111");
    let expected = [
        "level.txt: has no start (P); the player starts at row 2, column 2",
        "level.txt: has an open border, first at row 2, column 4; a wall now closes it",
    ];
    assert_eq!(notices(&level), expected);
    let mut game = play(&level, true);
    run(&mut game, WALK, 100);
    assert_eq!(level.place_at(position(&game)), Some(GridPosition::new(3, 1)));
    assert!(notices(&grid("####\n#PP#\n####"))[0].contains("more than one start"));
}

#[test]
fn the_player_steps_up_a_little_falls_and_is_stopped_by_more() {
    let level = grid("P.......\nheights:\n03600004");
    let mut game = play(&level, true);
    run(&mut game, WALK, 120);
    assert_eq!((level.place_at(position(&game)), game.body().z.to_int()), (Some(GridPosition::new(6, 0)), 0));
    assert_eq!(Analysis::of(&level).reachable, [true, true, true, true, true, true, true, false]);
}

#[test]
fn a_locked_door_needs_its_own_key() {
    for (row, opens) in [("PrR.", true), ("PbB.", true), ("PyY.", true), ("PbR.", false), ("PrY.", false)] {
        let mut game = play(&grid(row), true);
        run(&mut game, WALK, 40);
        run(&mut game, USE, 1);
        run(&mut game, WAIT, 20);
        assert_eq!(headroom(&game, GridPosition::new(2, 0)) > 0.0, opens, "{row}");
    }
}

#[test]
fn a_level_past_the_limits_of_the_original_gets_a_notice_and_plays_here() {
    let board = |side, odd: Cell| {
        Grid::from_fn(side, side, |at| if (at.column + at.row) % 2 == 1 { odd } else { Tile::FLOOR.into() })
    };
    let step = Cell { tile: Tile::FLOOR, height: 1 };
    assert!(notices(&board(24, step)).last().unwrap().contains("than the original engine can draw"));

    let large = board(92, step);
    assert!(notices(&large).last().unwrap().contains("MAP01 is too large for the original engine"));
    let map = map(&large);
    let floor =
        |place: GridPosition| map.sectors[map.sector_at(Point::from_units(place.centre()))].floor.to_int();
    assert_eq!([GridPosition::new(90, 91), GridPosition::new(91, 91)].map(floor), [8, 0]);

    let refusal = board(200, step).compile("level.txt", FIRST_MAP).unwrap_err().to_string();
    assert!(refusal.starts_with("level.txt: needs more than the limit of 65535 lines"));
}
