//! Odd files, all the way to a picture and a running game.

use std::sync::Arc;

use leptos_doom::game::{Assets, Commands, Game, Setup};
use leptos_doom::image::PictureId;
use leptos_doom::map::MapName;
use leptos_doom::sim::{Buttons, Options, TicCommand};

use crate::support::*;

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
