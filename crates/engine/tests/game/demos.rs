//! Seeking in demos, and recording them.

use doom_engine::game::{Demo, DemoPlayer, Game, LevelMark, Recorder};
use doom_engine::map::MapName;
use doom_engine::sim::TicCommand;
use doom_testing::games::*;

/// A demo that leaves the first level after 800 tics, and circles in the second.
fn two_levels() -> (Room, Demo) {
    let room = Room { special: EXIT_SWITCH, ..Room::default() };
    let circle = TicCommand { turn: 512, ..WALK };
    let tics = [vec![FIRE; 800], [USE, WAIT].repeat(10), vec![circle; 1400]].concat();
    let tics = tics.into_iter().map(|first| [first, WAIT, WAIT, WAIT]).collect();
    let demo = Demo { setup: room.setup(), tics, notices: Vec::new() };
    (room, demo)
}

fn played(mut game: Game, demo: &Demo, tics: usize) -> Game {
    for commands in &demo.tics[..tics] {
        game.tick(commands).unwrap();
    }
    game
}

#[test]
fn a_seek_in_either_direction_gives_the_game_that_playing_does() {
    let (room, demo) = two_levels();
    let start = Game::new(room.assets(), demo.setup).unwrap();
    let mut player = DemoPlayer::new(room.assets(), demo.clone()).unwrap();
    let mut game = player.new_game();
    player.index(usize::MAX).unwrap();
    for position in [2220, 701, 700, 0, 1401, 1500, 805, 1, 2100] {
        player.seek(&mut game, position).unwrap();
        let expected = played(start.clone(), &demo, position);
        assert!(state(&game) == state(&expected), "at {position}");
        assert_eq!((player.position(), game.events()), (position, expected.events()));
    }
    let [first, LevelMark { position, map }] = *player.marks() else { panic!("{:?}", player.marks()) };
    assert_eq!((first.position, map), (0, MapName::Numbered(2)));
    assert_eq!(
        [position - 1, position].map(|tics| played(start.clone(), &demo, tics).map().name),
        [first.map, map]
    );
}

#[test]
fn indexing_goes_by_slices_and_bounds_a_seek() {
    let (room, demo) = two_levels();
    let mut player = DemoPlayer::new(room.assets(), demo).unwrap();
    let mut game = player.new_game();
    player.index(100).unwrap();
    player.seek(&mut game, 2000).unwrap();
    assert_eq!((player.position(), player.indexed(), player.is_indexed()), (100, 100, false));
    while player.step(&mut game).unwrap() {}
    assert_eq!((player.position(), player.length(), player.is_indexed()), (2220, 2220, true));
}

#[test]
fn a_game_that_is_taken_over_records_a_demo_of_the_whole() {
    let assets = &FREEDOOM[1];
    let mut player = DemoPlayer::new(assets.clone(), built_in_demo(assets, "DEMO1")).unwrap();
    let mut game = player.new_game();
    for _ in 0..200 {
        assert!(player.step(&mut game).unwrap());
    }
    let mut recorder = player.recorder(game.viewer());
    for turn in 0..200 {
        game.tick(&recorder.record(&[TicCommand { turn, forward: -128, ..FIRE }; 4])).unwrap();
    }
    let demo = Demo::parse("run.lmp", &recorder.demo().to_bytes(), assets.edition).unwrap();
    assert!(state(&played(Game::new(assets.clone(), demo.setup).unwrap(), &demo, 400)) == state(&game));
}

#[test]
fn slow_turns_add_up_in_a_recording() {
    let mut recorder = Recorder::new(Room::default().setup());
    let turns = [(); 8].map(|()| recorder.record(&[TicCommand { turn: -64, ..WAIT }; 4])[0].turn);
    assert_eq!(turns, [0, 0, -256, 0, 0, 0, -256, 0]);
}
