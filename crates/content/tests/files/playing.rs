//! Odd files, all the way to a picture and a running game.

use std::sync::Arc;

use doom_content::image::PictureId;
use doom_engine::game::{Assets, Commands, Game, Setup};
use doom_engine::info::{Ammo, Weapon};
use doom_engine::map::{MapError, MapName};
use doom_engine::sim::{Buttons, Options, TicCommand};
use doom_testing::wads::*;

const FIRE: u8 = 1;
const USE: u8 = 2;

fn assets(pwad: Lumps) -> Arc<Assets> {
    Arc::new(Assets::new(archive([iwad_lumps("MAP01"), pwad]), &[]).unwrap())
}

#[test]
fn a_patch_taller_than_its_texture_is_clipped() {
    let post = [vec![0, 200, 0], (0..200).collect(), vec![0, 0xff]].concat();
    let tall = [words(&[1, 200, 0, 0]), longs(&[12]), post].concat();
    let wall = PictureId::Wall("WALL".into()).compose(&assets(vec![lump("BRICK", tall)]));
    assert_eq!((wall.height, wall.pixel(0, 5), wall.pixel(0, 127)), (128, Some(5), Some(127)));
}

#[test]
fn a_missing_picture_gets_a_placeholder() {
    let assets = assets(vec![lump("BRICK", "no picture")]);
    let name = "NOWHERE".into();
    for id in [PictureId::Wall(name), PictureId::Flat(name), PictureId::Wall("WALL".into())] {
        let picture = id.compose(&assets);
        assert!(picture.pixels.iter().any(|&pixel| pixel != picture.pixel(0, 0)), "{id:?} is blank");
    }
}

#[test]
fn a_level_with_a_one_sided_door_and_unknown_types_plays() {
    let mut lumps = map_of("MAP01", &[square(0, 96, 0, None), vec![([9, 9], [9, 9], 0, Some(0))]].concat());
    for (line, special) in data(&mut lumps, "LINEDEFS").chunks_mut(14).zip([999, 1, 1, 31, 999]) {
        line[6..8].copy_from_slice(&words(&[special]));
    }
    data(&mut lumps, "SECTORS")[22] = 19;
    data(&mut lumps, "THINGS").extend(words(&[64, 64, 0, 32000, 7]));
    let mut game = Game::new(assets(lumps), Setup::alone(MapName::Numbered(1), Options::default())).unwrap();
    let start = game.body().position;
    for tic in 0..140 {
        let mut commands = Commands::default();
        commands[0] = TicCommand {
            forward: 25,
            strafe: 0,
            turn: 512,
            buttons: Buttons::new(false, tic % 2 == 0, None),
        };
        game.tick(&commands).unwrap();
    }
    assert_ne!(game.body().position, start);
    assert_eq!(game.player().health, 100);
}

fn press(game: &mut Game, buttons: u8, tics: usize) -> Result<(), MapError> {
    let commands = [TicCommand { buttons: Buttons(buttons), ..TicCommand::default() }; 4];
    (0..tics).try_for_each(|_| game.tick(&commands))
}

/// A game in which the player holds a chaingun that `patch` has changed.
fn with_chaingun(patch: &str, bullets: i32) -> Game {
    let patch = format!("{patch}\nMisc 0\nInitial Bullets = {bullets}\nAmmo 0\nMax ammo = {bullets}\n");
    let things = lump("THINGS", words(&[32, 32, 0, 1, 7, 32, 32, 0, 2002, 7]));
    let assets = assets(with(room("MAP01"), [things, lump("DEHACKED", patch)]));
    let mut game = Game::new(assets, Setup::alone(MapName::Numbered(1), Options::default())).unwrap();
    game.tick(&[TicCommand { forward: 1, ..TicCommand::default() }; 4]).unwrap();
    press(&mut game, 0, 70).unwrap();
    assert_eq!(game.player().weapon, Weapon::Chaingun);
    game
}

#[test]
fn an_instant_chaingun_fires_all_its_bullets_in_one_tic() {
    for bullets in [50, 400, 9999] {
        let mut game = with_chaingun(include_str!("reported/instant-chaingun.deh"), bullets);
        press(&mut game, FIRE, 1).unwrap();
        assert_eq!(game.player().ammo[Ammo::Bullets], 0);
        press(&mut game, FIRE, 70).unwrap();
        assert_eq!(game.player().weapon, Weapon::Fist);
    }
}

#[test]
fn only_a_loop_that_does_not_end_stops_the_level() {
    let mut game = with_chaingun("Frame 52\nDuration = 0\nNext frame = 52", 50);
    let error = press(&mut game, FIRE, 1).unwrap_err().to_string();
    assert!(error.ends_with("loop without taking a tic"), "{error}");
}

#[test]
fn the_bfg_edition_has_a_secret_level_after_the_second() {
    let level = |marker| {
        let mut lumps = with(room(marker), [lump("THINGS", words(&[32, 100, 180, 1, 7]))]);
        data(&mut lumps, "LINEDEFS")[6] = if marker == "MAP02" { 51 } else { 11 };
        lumps
    };
    let maps = ["MAP02", "MAP03", "MAP31", "MAP33"].map(level).concat();
    let iwad = [iwad_lumps("MAP01"), maps, vec![lump("DMENUPIC", picture())]].concat();
    let assets = Arc::new(Assets::new(archive([iwad]), &[]).unwrap());
    let mut game = Game::new(assets, Setup::alone(MapName::Numbered(2), Options::default())).unwrap();
    let mut route = Vec::new();
    for tic in 0..60 {
        press(&mut game, tic % 2 * USE, 1).unwrap();
        route.push(game.map().name.number());
        if route.ends_with(&[3]) {
            break;
        }
    }
    route.dedup();
    assert_eq!(route, [2, 33, 3]);
}
