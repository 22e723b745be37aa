//! Cheat codes.

use doom_engine::game::{CheatRequest, Game, Music, Setup};
use doom_engine::info::{Ammo, Flags, Weapon};
use doom_engine::map::MapName;
use doom_engine::math::{Angle, Point};
use doom_engine::sim::{Key, Options, Power, Skill};
use doom_testing::games::*;

#[test]
fn codes_are_found_in_any_case_among_other_characters() {
    let mut game = Room::default().start();
    type_in(&mut game, "wwäidIDDQDw idkfiidfa");
    assert_eq!(messages(&run(&mut game, WAIT, 2)), ["STSTR_DQDON", "STSTR_FAADDED"]);
    let player = game.player();
    assert!(player.is_god && player.weapons[Weapon::Bfg] && !player.keys[Key::RedSkull]);
    assert_eq!((player.armor, player.ammo[Ammo::Cells]), (200, 300));
    type_in(&mut game, "idkfaiddqd");
    assert!(game.player().keys[Key::RedSkull] && !game.player().is_god);
}

#[test]
fn every_message_has_a_built_in_text() {
    let mut game = Room::default().start();
    type_in(&mut game, "iddqd iddqd idkfa idfa idclip idspispopd idbeholdv idchoppers idmus99");
    let said = messages(&run(&mut game, WAIT, 1));
    assert_eq!(said.len(), 10);
    assert!(said.iter().all(|mnemonic| game.assets().info.strings.get(mnemonic).is_some()));
}

#[test]
fn no_clipping_walks_through_a_wall() {
    let mut game = Room::default().start();
    type_in(&mut game, "idclip");
    run(&mut game, WALK, 35);
    assert!(game.body().position.x.to_int() < 0);
}

#[test]
fn powers_are_switched_on_and_off() {
    let mut game = Room::default().start();
    type_in(&mut game, "idbeholdi idbeholds");
    assert!(game.body().has(Flags::SHADOW) && game.player().has(Power::Berserk));
    assert_eq!(game.player().next_weapon, None);
    type_in(&mut game, "idbeholdi idbeholds");
    run(&mut game, WAIT, 1);
    assert!(!game.body().has(Flags::SHADOW) && !game.player().has(Power::Berserk));
}

#[test]
fn some_cheats_are_left_to_the_caller() {
    let mut game =
        Game::new(FREEDOOM[0].clone(), Setup::alone(MapName::default(), Options::default())).unwrap();
    game.move_viewer(Point::from_ints(10, -20), Angle::QUARTER);
    let map = "E2M3".parse().unwrap();
    assert_eq!(
        type_in(&mut game, "idclev23 idclev71 idclev2x idmus15 iddt idmypos"),
        [
            CheatRequest::Warp(map),
            CheatRequest::Play(Music { lump: "D_E1M5".into(), loops: true }),
            CheatRequest::RevealMap,
            CheatRequest::Show("x 10, y -20, angle 90".into()),
        ]
    );
    let warped = game.warped_to(map).unwrap();
    assert_eq!((warped.map().name, warped.has_cheated()), (map, true));
}

#[test]
fn a_patch_changes_the_codes() {
    let mut game = Room { patch: "Cheat 0\nGod mode = tough\n", ..Room::default() }.start();
    type_in(&mut game, "iddqd");
    assert!(!game.player().is_god);
    type_in(&mut game, "tough");
    assert!(game.player().is_god);
}

#[test]
fn nightmare_allows_only_warping_and_the_map() {
    let options = Options { skill: Skill::Nightmare, ..Options::default() };
    let mut game = Room { options, ..Room::default() }.start();
    assert_eq!(type_in(&mut game, "iddqd idclev02"), [CheatRequest::Warp(MapName::Numbered(2))]);
    assert!(!game.player().is_god && game.is_ranked());
}

#[test]
fn only_a_plain_game_is_ranked_and_a_save_remembers() {
    let changed = |change: fn(&mut Game)| {
        let mut game = Room::default().start();
        change(&mut game);
        reloaded(&game).is_ranked()
    };
    assert!(changed(|game| _ = type_in(game, "idmypos idmus01")));
    assert!(!changed(|game| _ = type_in(game, "iddqd iddqd")));
    assert!(!changed(|game| _ = type_in(game, "iddt")));
    assert!(!changed(|game| game.move_viewer(Point::from_ints(99, 99), Angle::ZERO)));
    let options = Options { no_monsters: true, ..Options::default() };
    assert!(!Room { options, ..Room::default() }.start().is_ranked());
}
