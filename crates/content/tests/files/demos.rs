//! Demos with long tics, and with options in their footers.

use std::sync::Arc;

use doom_content::files::{FileSet, Report};
use doom_engine::game::{Assets, Demo, DemoPlayer, Fingerprint, Game, WadSet};
use doom_engine::info::Edition;
use doom_engine::sim::TicCommand;
use doom_engine::wad::write_wad;
use doom_testing::wads::*;

const LONGTICS: &[u8] = include_bytes!("reported/longtics.lmp");

/// A room with a barrel that is only there for several players.
fn assets() -> Arc<Assets> {
    let things = lump("THINGS", words(&[32, 32, 0, 1, 7, 400, 400, 0, 2035, 23]));
    Arc::new(Assets::new(archive([with(iwad_lumps("MAP01"), [things])]), &[]).unwrap())
}

fn parse(bytes: &[u8]) -> Demo {
    Demo::parse("run", bytes, Edition::Doom2).unwrap()
}

fn played(demo: &Demo) -> Game {
    let mut game = Game::new(assets(), demo.setup).unwrap();
    for commands in &demo.tics {
        game.tick(commands).unwrap();
    }
    game
}

fn with_footer(command_line: &str) -> Vec<u8> {
    [demo(), write_wad([("PORTNAME", "a port"), ("CMDLINE", command_line)])].concat()
}

#[test]
fn a_long_tic_has_a_turn_of_16_bits() {
    let demo = parse(LONGTICS);
    assert_eq!((demo.tics.len(), played(&demo).body().angle.0), (70, (70 * 100) << 16));
    assert_eq!(demo.to_bytes(), LONGTICS);
    assert!(Report::of(FileSet::unpack([("run", LONGTICS.to_vec())]).unwrap()).playable);

    let two_players = [111, 2, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 2, 0x80, 0xff, 1, 3, 4, 5, 0x80, 2, 0x80];
    let [[first, second, ..]] = parse(&two_players).tics[..] else { panic!("not one tic") };
    assert_eq!((first.turn, second.forward, second.turn), (-128, 3, -32763));
}

#[test]
fn a_long_tic_demo_that_is_taken_over_is_recorded_in_long_tics() {
    let mut player = DemoPlayer::new(assets(), parse(LONGTICS)).unwrap();
    player.index(30).unwrap();
    let mut game = player.new_game();
    player.seek(&mut game, 30).unwrap();
    let mut recorder = player.recorder(game.viewer());
    game.tick(&recorder.record(&[TicCommand { turn: 7, ..TicCommand::default() }; 4])).unwrap();
    let replay = played(&parse(&recorder.demo().to_bytes()));
    assert_eq!((replay.body().angle.0, replay.body().position), (3007 << 16, game.body().position));
}

#[test]
fn a_footer_brings_the_things_or_the_rules_of_several_players() {
    for (bytes, objects, is_multiplayer) in [
        (with_footer("-iwad \"doom2.wad\" -file \"no -solo-net.wad\" -complevel 2"), 1, false),
        (with_footer("-iwad \"doom2.wad\" -solo-net"), 2, true),
        (with_footer("-coop_spawns -complevel 2"), 2, false),
        ([demo(), "a port\n-SOLO-NET\n".into()].concat(), 2, true),
    ] {
        let demo = parse(&bytes);
        let game = played(&demo);
        let options = game.world().game.options;
        assert_eq!((game.world().objects.count(), options.is_multiplayer), (objects, is_multiplayer));
        assert_eq!(parse(&demo.to_bytes()), Demo { notices: Vec::new(), ..demo.clone() });
        assert_eq!(demo.notices, [""; 0]);

        let wads = WadSet { names: Vec::new(), fingerprint: Fingerprint(0) };
        let loaded = Game::load(&game.save("", 0, &wads), assets(), &wads).unwrap();
        assert_eq!(loaded.world().game.options, options);
    }
}

#[test]
fn other_options_that_change_the_game_get_a_notice() {
    let notices = |line| Report::of(FileSet::unpack([("run", with_footer(line))]).unwrap()).notices;
    for (line, ignored) in [
        ("-nomusic -spechit 123 -chain_episodes", "-spechit, -chain_episodes"),
        ("-iwad \"DOOM2.WAD\" -complevel 4", "-complevel 4"),
        ("-set overrun_intercept_emulate = 1", "-set overrun_intercept_emulate"),
    ] {
        assert_eq!(
            notices(line),
            [format!("run: may lose sync, because options in its footer are ignored: {ignored}")]
        );
    }
    let harmless = "-iwad \"tnt.wad\" -complevel 4 -fast -warp 1 -set overrun_spechit_emulate=1";
    assert_eq!(notices(harmless), [""; 0]);
}
