//! What only grid levels have: doors that slide, walls that push back, and buildings.

use std::sync::Arc;

use doom_content::art::Art;
use doom_engine::game::{Fingerprint, Game, WadSet};
use doom_engine::math::{Angle, Point};
use doom_grid::buildings::{Building, lots};
use doom_grid::{GridPosition, Sample};
use doom_scene::{CameraController, Frame, Lens, LevelScene, PictureRequest};
use doom_testing::grids::*;
use glam::{Vec2, vec2};

fn scene(game: &Game) -> LevelScene {
    LevelScene::new(Arc::new(Art::new(game.assets().clone()).unwrap()), game)
}

fn frame(scene: &mut LevelScene, game: &Game, fraction: f32) -> Frame {
    let size = vec2(640.0, 480.0);
    let request = PictureRequest { lens: Lens::fitted(size, size), fraction, ..PictureRequest::default() };
    scene.picture(game, &mut CameraController::default(), &request).frame
}

fn headrooms<const N: usize>(game: &Game) -> [f32; N] {
    std::array::from_fn(|column| headroom(game, GridPosition::new(column, 0)))
}

/// The level's first row, with the player's first push eastwards from its first cell.
fn pushed(text: &str) -> Game {
    let mut game = play(&grid(text), true);
    stand(&mut game, GridPosition::new(0, 0), 0.0);
    run(&mut game, USE, 1);
    game
}

/// The ends and the texture's offset of the walls that face west between two distances east.
fn faces(frame: &Frame, from: f32, to: f32) -> Vec<(Vec2, Vec2, f32)> {
    let faces = frame
        .walls
        .iter()
        .map(|wall| (wall.shape.place.edge.start, wall.shape.place.edge.end, wall.shape.offset.x));
    faces.filter(|(start, end, _)| start.x == end.x && (from..to).contains(&start.x)).collect()
}

#[test]
fn a_sliding_door_is_shut_until_it_is_wide_open_and_closes_again() {
    let mut game = pushed("PS.");
    run(&mut game, WAIT, 10);
    assert_eq!(headrooms(&game), [128.0, 0.0, 128.0]);
    run(&mut game, WAIT, 10);
    assert_eq!(headrooms(&game), [128.0; 3]);
    run(&mut game, WAIT, 170);
    assert_eq!(headrooms(&game), [128.0, 0.0, 128.0]);
    run(&mut game, USE, 1);
    run(&mut game, WALK, 60);
    assert!(position(&game).x > 160.0);
}

#[test]
fn a_sliding_door_does_not_close_on_the_player() {
    let mut game = pushed("PS.");
    run(&mut game, WAIT, 20);
    stand(&mut game, GridPosition::new(1, 0), 0.0);
    for _ in 0..400 {
        run(&mut game, WAIT, 1);
        assert_eq!((headrooms(&game), game.player().health), ([128.0; 3], 100));
    }
}

#[test]
fn a_monster_opens_a_sliding_door() {
    let mut game = play(&grid("P.S.d"), false);
    run(&mut game, WALK, 20);
    run(&mut game, USE, 1);
    run(&mut game, WAIT, 17);
    // It has seen the player, who shuts the door again and steps back.
    run(&mut game, WAIT, 10);
    run(&mut game, USE, 1);
    run(&mut game, WAIT, 1);
    stand(&mut game, GridPosition::new(0, 0), 0.0);
    assert_eq!(headroom(&game, GridPosition::new(2, 0)), 0.0);
    run(&mut game, WAIT, 140);
    assert!(game.player().health < 100);
}

#[test]
fn a_sliding_door_is_drawn_on_its_way_and_shows_the_room_behind() {
    let mut game = play(&grid("PS."), true);
    let mut scene = scene(&game);
    assert_eq!(faces(&frame(&mut scene, &game, 1.0), 100.0, 200.0), []);
    run(&mut game, USE, 1);
    run(&mut game, WAIT, 9);
    for (fraction, shift) in [(1.0, 40.0), (0.5, 38.0)] {
        let frame = frame(&mut scene, &game, fraction);
        assert_eq!(
            faces(&frame, 65.0, 100.0),
            [(Vec2::new(88.0, 0.0), Vec2::new(88.0, shift - 64.0), shift)]
        );
        assert_eq!(faces(&frame, 100.0, 200.0).len(), 1);
        assert!(frame.walls.iter().any(|wall| wall.key.is_door && wall.shape.place.edge.start.x == 88.0));
    }
}

#[test]
fn a_push_wall_moves_two_cells_once_and_is_a_secret() {
    let mut game = pushed("PX...");
    run(&mut game, WAIT, 10);
    assert_eq!(headrooms(&game), [128.0, 0.0, 0.0, 128.0, 128.0]);
    run(&mut game, WALK, 120);
    run(&mut game, USE, 1);
    run(&mut game, WAIT, 80);
    assert_eq!(headrooms(&game), [128.0, 128.0, 128.0, 0.0, 128.0]);
    assert_eq!((game.player().score.secrets, game.world().totals.secrets), (1, 1));
}

#[test]
fn a_push_wall_moves_away_from_whichever_side_is_pushed() {
    let level = grid("P......\n.......\n.......\n...X...\n.......\n.......\n.......");
    for (degrees, from, to) in
        [(0.0, (2, 3), (5, 3)), (90.0, (3, 4), (3, 1)), (180.0, (4, 3), (1, 3)), (270.0, (3, 2), (3, 5))]
    {
        let mut game = play(&level, true);
        stand(&mut game, GridPosition::new(from.0, from.1), degrees);
        run(&mut game, USE, 1);
        run(&mut game, WAIT, 80);
        let shut: Vec<_> = level.places().filter(|&place| headroom(&game, place) == 0.0).collect();
        assert_eq!(shut, [GridPosition::new(to.0, to.1)]);
    }
}

#[test]
fn a_push_wall_stops_short_of_things_and_sinks_where_it_cannot_move() {
    for (row, expected) in [("PX.$", [128.0, 128.0, 0.0, 128.0]), ("PX$.", [128.0; 4])] {
        let mut game = pushed(row);
        run(&mut game, WAIT, 140);
        assert_eq!(headrooms(&game), expected);
    }
}

#[test]
fn a_push_wall_waits_for_whoever_is_in_its_way() {
    let mut game = pushed("PX...");
    stand(&mut game, GridPosition::new(3, 0), 0.0);
    run(&mut game, WAIT, 100);
    assert_eq!((headrooms(&game), game.player().health), ([128.0, 128.0, 0.0, 128.0, 128.0], 100));
    stand(&mut game, GridPosition::new(4, 0), 0.0);
    run(&mut game, WAIT, 40);
    assert_eq!(headrooms(&game), [128.0, 128.0, 128.0, 0.0, 128.0]);
}

#[test]
fn a_push_wall_is_drawn_moving_steadily_and_hides_what_is_behind_it() {
    let mut game = play(&grid("PX..."), true);
    game.move_viewer(Point::from_ints(32, -32), Angle::default());
    let mut scene = scene(&game);
    for tic in 0..70 {
        scene.record_previous_tic(&game);
        run(&mut game, if tic == 0 { USE } else { WAIT }, 1);
        let x = (65.0 + 2.0 * tic as f32).min(192.0);
        let frame = frame(&mut scene, &game, 0.5);
        assert_eq!(faces(&frame, 0.0, 400.0), [(Vec2::new(x, 0.0), Vec2::new(x, -64.0), 0.0)], "tic {tic}");
        assert!(
            frame.walls.iter().all(|wall| (wall.shape.place.bottom, wall.shape.place.top) == (0.0, 128.0))
        );
    }
}

#[test]
fn a_save_holds_a_wall_on_its_way() {
    let set = WadSet { names: vec!["level.wad".into()], fingerprint: Fingerprint(1992) };
    let mut game = pushed("PX...");
    run(&mut game, WAIT, 10);
    let mut loaded = Game::load(&game.save("", 0, &set), game.assets().clone(), &set).unwrap();
    run(&mut loaded, WAIT, 70);
    assert_eq!(headrooms(&loaded), [128.0, 128.0, 128.0, 0.0, 128.0]);
}

#[test]
fn buildings_stand_on_the_lots_of_a_city() {
    let found = lots(&map(&grid("P~~~~\n~HHOp\n~HH~~")));
    let found: Vec<_> =
        found.iter().map(|lot| (lot.kind, lot.place.to_array(), lot.size.to_array())).collect();
    let expected = [
        (Building::House, [128.0, -128.0], [128.0; 2]),
        (Building::Office, [224.0, -96.0], [64.0; 2]),
        (Building::Park, [288.0, -96.0], [64.0; 2]),
    ];
    assert_eq!(found, expected);

    let game = play(&Sample::named("city").unwrap().grid(), true);
    let solids = frame(&mut scene(&game), &game, 1.0).solids;
    assert!(solids.len() >= 2 && solids.iter().all(|solid| !solid.faces.is_empty()));
}
