//! Random commands on real maps.

use doom_engine::game::{Demo, Game, Recorder, Setup};
use doom_engine::map::MapName;
use doom_engine::sim::{Buttons, Deathmatch, Options, Skill, TicCommand};
use doom_testing::games::*;
use proptest::collection::vec;
use proptest::prelude::*;

fn command() -> impl Strategy<Value = TicCommand> {
    let buttons = prop_oneof![30 => 0..0x80u8, 1 => any::<u8>()];
    let turn = prop_oneof![4 => -600..600i16, 1 => any::<i16>()];
    (any::<[i8; 2]>(), turn, buttons).prop_map(|([forward, strafe], turn, buttons)| TicCommand {
        forward,
        strafe,
        turn,
        buttons: Buttons(buttons),
    })
}

fn setup() -> impl Strategy<Value = Setup> {
    let map = prop_oneof![
        (1..=4u8, 1..=9u8).prop_map(|(episode, map)| MapName::Episode { episode, map }),
        (1..=32u8).prop_map(MapName::Numbered),
    ];
    (map, 1..=5u8, any::<[bool; 2]>(), 0..5).prop_map(|(map, skill, [fast, respawn], mode)| {
        let options = Options {
            skill: Skill::from_number(skill).unwrap(),
            fast,
            respawn,
            no_monsters: false,
            is_multiplayer: mode > 2,
            coop_spawns: false,
            deathmatch: (mode == 4).then_some(Deathmatch::ItemsReturn),
            ..Options::default()
        };
        Setup { players: [true, mode > 2, false, mode > 2], ..Setup::alone(map, options) }
    })
}

fn start(setup: Setup) -> Game {
    Game::new(FREEDOOM[usize::from(setup.map.episode().is_none())].clone(), setup).unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_same_commands_give_the_same_state_with_or_without_a_save_between(
        setup in setup(),
        cheats in prop::sample::select(&["", "idkfa iddqd", "idkfa idclip"][..]),
        moves in vec((any::<bool>(), [command(), command(), command(), command()], 1..40usize), 20),
    ) {
        let mut game = start(setup);
        type_in(&mut game, cheats);
        let mut copy = game.clone();
        for (saves, commands, tics) in moves {
            prop_assert_eq!(run_all(&mut game, commands, tics), run_all(&mut copy, commands, tics));
            if saves && tics < 10 {
                copy = reloaded(&copy);
            }
        }
        // Unlike the bytes of a save, this also holds any field that the format lacks.
        prop_assert!(game.shared_state() == copy.shared_state());
        prop_assert!(state(&game) == state(&copy));
    }

    #[test]
    fn a_recording_reads_back_as_what_was_played(
        setup in setup(),
        tics in vec([command(), command(), command(), command()], 0..200),
    ) {
        let mut recorder = Recorder::new(setup);
        let played: Vec<_> = tics.iter().map(|commands| recorder.record(commands)).collect();
        let edition = FREEDOOM[usize::from(setup.map.episode().is_none())].edition;
        let demo = Demo::parse("run.lmp", &recorder.demo().to_bytes(), edition).unwrap();
        prop_assert_eq!(demo, Demo { setup: Setup { is_demo: true, ..setup }, tics: played, notices: Vec::new() });
    }
}
