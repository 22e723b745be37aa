//! Co-operative games and deathmatch.

use doom_engine::game::{CheatRequest, Game, Phase, Setup};
use doom_engine::info::{ThingKind, Weapon};
use doom_engine::map::LineId;
use doom_engine::sim::{Deathmatch, Event, Key, Life, Options, PlayerId};
use doom_testing::games::*;

const SECOND: PlayerId = PlayerId::ALL[1];
const BEHIND_THE_FIRST: [i32; 4] = [120, 256, 180, 2];

fn shotguns(game: &Game) -> usize {
    game.world().objects.iter().filter(|(_, object)| object.kind == ThingKind::SHOTGUN).count()
}

#[test]
fn keys_and_weapons_stay_for_the_others() {
    let things = &[BEHIND_THE_FIRST, [16, 256, 0, 5], [16, 256, 0, 2001]];
    let mut game = Room { things, players: 2, ..Room::default() }.start();
    run(&mut game, WALK, 10);
    assert!(game.player().keys[Key::BlueCard] && game.player().weapons[Weapon::Shotgun]);
    assert!(!game.world()[SECOND].keys[Key::BlueCard]);
    assert_eq!(game.world().objects.count(), 4);
}

#[test]
fn a_dead_player_returns_to_the_same_level_and_leaves_his_body() {
    let mut game = Room { things: &[BEHIND_THE_FIRST], players: 2, ..Room::default() }.start();
    let corpse = game.player().body;
    assert!(run_all(&mut game, [WAIT, FIRE, WAIT, WAIT], 400).contains(&Event::Death(PlayerId::FIRST)));
    assert_eq!(game.world()[SECOND].frags, [1, 0, 0, 0]);
    assert!(!run(&mut game, USE, 2).contains(&Event::LevelStart));
    assert_eq!((game.player().life, game.player().health), (Life::Alive, 100));
    assert!(game.player().body != corpse && game.world().objects.get(corpse).is_some());
}

#[test]
fn the_view_goes_round_those_present() {
    let mut game = Room { things: &[BEHIND_THE_FIRST], players: 2, ..Room::default() }.start();
    let viewers = [(); 3].map(|()| {
        game.view_next_player();
        game.viewer().index()
    });
    assert_eq!(viewers, [1, 0, 1]);
}

#[test]
fn games_with_different_viewers_have_the_same_shared_state() {
    let things = &[BEHIND_THE_FIRST, [16, 256, 0, 2014], [400, 400, 180, 3001]];
    let room = Room { things, players: 2, special: EXIT_SWITCH, ..Room::default() };
    let [mut first, mut second] = [PlayerId::FIRST, SECOND]
        .map(|viewer| Game::new(room.assets(), Setup { viewer, ..room.setup() }).unwrap());
    first.mark_seen(LineId(2));
    assert_eq!(type_in(&mut second, "iddt"), [CheatRequest::RevealMap]);
    for (command, tics) in [(WALK, 40), (WAIT, 20), (USE, 5)] {
        for _ in 0..tics {
            first.tick(&[command, FIRE, WAIT, WAIT]).unwrap();
            second.tick(&[command, FIRE, WAIT, WAIT]).unwrap();
            assert!(first.shared_state() == second.shared_state());
        }
    }
    assert!(matches!(first.phase(), Phase::Intermission(_)));
    assert!(first.viewer() != second.viewer() && first.seen_lines() != second.seen_lines());

    run(&mut first, WAIT, 1);
    run(&mut second, WALK, 1);
    assert!(first.shared_state() != second.shared_state(), "another command must show");
}

#[test]
fn deathmatch_has_its_own_starts_all_keys_and_items_that_return() {
    let options = Options { deathmatch: Some(Deathmatch::ItemsReturn), ..Options::default() };
    let things = &[[100, 100, 0, 11], [100, 400, 0, 11], [160, 100, 0, 2001], [160, 400, 0, 2001]];
    let mut game = Room { things, options, players: 2, ..Room::default() }.start();
    let start = |player: PlayerId| game.world()[game.world()[player].body].position.y.to_int();
    assert_eq!(start(PlayerId::FIRST) + start(SECOND), 500);
    assert!(game.player().keys.values().all(|&has_key| has_key));
    run(&mut game, WALK, 35);
    run(&mut game, WAIT, 28 * 35);
    assert_eq!(shotguns(&game), 1);
    run(&mut game, WAIT, 2 * 35);
    assert_eq!(shotguns(&game), 2);
}

#[test]
fn a_missing_start_is_named() {
    let room = Room { players: 2, ..Room::default() };
    let error = Game::new(room.assets(), room.setup()).err().unwrap();
    assert_eq!(error.to_string(), "room.wad: MAP01 has no start for player 2");
}

#[test]
fn a_trace_has_a_line_for_each_of_several_players() {
    let mut game = Room { things: &[BEHIND_THE_FIRST], players: 2, ..Room::default() }.start();
    let trace = trace(&mut game, &[[WAIT; 4]]);
    let lines: Vec<&str> = trace.lines().filter(|line| line.starts_with("P ")).collect();
    let second = "P 1 1 7864320 16777216 0 2147483648 0 0 2686976 100 0 1 10 50 0 0 0 0 0 0 0 0 0 0";
    assert_eq!((lines.len(), lines[1]), (2, second));
}
