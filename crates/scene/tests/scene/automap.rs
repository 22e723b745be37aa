use doom_engine::game::{Game, Setup};
use doom_engine::sim::{Compatibility, Options, Ruleset};
use doom_scene::{Automap, MapLayer, lines_in_sight};
use doom_testing::games::*;
use glam::Vec2;

fn line_count(automap: &mut Automap, game: &Game, layer: MapLayer) -> usize {
    automap.redraw(game).unwrap()[layer].matches('M').count()
}

#[test]
fn walls_hide_the_lines_behind_them() {
    let game = Game::new(FREEDOOM[0].clone(), Setup::alone(Default::default(), Default::default())).unwrap();
    let seen = lines_in_sight(&game, 1.0);
    assert!((10..game.map().lines.len() / 4).contains(&seen.len()), "{}", seen.len());
    let facing_a_wall = Room::default().start();
    assert_eq!(lines_in_sight(&facing_a_wall, 1.0).iter().map(|line| line.0).collect::<Vec<_>>(), [0]);
}

#[test]
fn the_paths_have_what_was_seen_then_the_computer_map_then_everything() {
    let mut game = Room::default().start();
    let mut automap = Automap::default();
    game.mark_seen(lines_in_sight(&game, 1.0)[0]);
    assert_eq!(line_count(&mut automap, &game, MapLayer::Wall), 1);
    assert!(automap.redraw(&game).is_none());
    type_in(&mut game, "idbeholda");
    assert_eq!(line_count(&mut automap, &game, MapLayer::Unseen), game.map().lines.len() - 1);
    automap.reveal_more();
    assert_eq!(line_count(&mut automap, &game, MapLayer::Flat), 4);
}

#[test]
fn an_eleventh_mark_replaces_the_first() {
    let mut automap = Automap::default();
    for step in 0..11 {
        automap.frame.centre = Vec2::splat(step as f32);
        assert_eq!(automap.add_mark(), step % 10);
    }
    assert_eq!((automap.marks.len(), automap.marks[0].x), (10, 10.0));
}

#[test]
fn by_booms_rules_locks_exits_and_teleporters_have_their_own_colours() {
    let specials = [(26, MapLayer::BlueLock), (11, MapLayer::Exit), (97, MapLayer::Teleporter)];
    for (special, layer) in specials {
        let counts = [Compatibility::Vanilla, Compatibility::Boom].map(|level| {
            let options = Options { rules: Ruleset::of(level), ..Options::default() };
            let mut game = Room { special, options, ..Room::default() }.start();
            game.mark_seen(lines_in_sight(&game, 1.0)[0]);
            line_count(&mut Automap::default(), &game, layer)
        });
        assert_eq!(counts, [0, 1], "line type {special}");
    }
}
