//! What Boom adds to the picture. `frames/README.md` lists the maps of `boom.wad`.

use std::sync::Arc;

use doom_content::art::{Art, pictures_to_preload};
use doom_content::image::{PictureId, Shade};
use doom_engine::game::{Assets, Game, Setup};
use doom_engine::sim::{Buttons, Compatibility, Options, Ruleset, TicCommand};
use doom_engine::wad::write_wad;
use doom_scene::tour::Tour;
use doom_scene::{CameraController, CameraMode, Lens, LevelScene, Look, PictureRequest, PlaneSide, View};
use doom_testing::games::{reloaded, run, type_in};
use doom_testing::wads::{data, lump, map_of, square, words};
use glam::vec2;

use crate::comparison::{Difference, compare, read_frame};
use crate::frames::read;
use crate::games::{assets, raster_of, scene_of};
use crate::rasterizer::paint;

use Compatibility::{Boom, Mbf, Vanilla};

pub fn game_at(assets: Arc<Assets>, map: &str, level: Compatibility, tics: usize) -> Game {
    let options = Options { rules: Ruleset::of(level), ..Options::default() };
    let mut game = Game::new(assets, Setup::alone(map.parse().unwrap(), options)).unwrap();
    for _ in 0..tics {
        game.tick(&Default::default()).unwrap();
    }
    game
}

/// A map of `boom.wad` after three tics, when the weapon is still out of sight.
fn game(map: u8, level: Compatibility) -> Game {
    game_at(assets("freedoom2.wad", Some(read("boom.wad"))), &format!("MAP{map:02}"), level, 3)
}

/// Checks that a map looks like its frame, and that it would not by the rules of v1.9.
fn assert_alike(name: &str, map: u8, level: Compatibility) {
    let frame = read_frame(&read(&format!("boom-{name}.png")));
    for (level, should_pass) in [(level, true), (Vanilla, false)] {
        let difference = compare(&frame, &raster_of(&game(map, level)));
        let Difference { worst_patch, light, holes } = difference;
        assert_eq!(
            worst_patch <= 6 && light < 7.0 && holes < 20,
            should_pass,
            "{name}, {level}: {difference:?}"
        );
    }
}

#[test]
fn fake_planes_cut_things_off_and_look_different_from_each_zone() {
    assert_alike("water", 1, Boom);
    assert_alike("under-water", 2, Boom);
    assert_alike("above-ceiling", 4, Boom);
}

#[test]
fn a_colormap_colours_the_whole_picture_and_its_fades() {
    assert_alike("fog", 3, Boom);
    let (enhanced, art) = scene_of(&game(3, Boom), View::First, Look::Enhanced);
    assert!(paint(&enhanced, &art).0 == raster_of(&game(3, Boom)).0);
}

#[test]
fn floors_and_ceilings_take_another_sectors_light_and_from_mbf_on_things_do_too() {
    assert_alike("light-9", 5, Boom);
    assert_alike("light-11", 5, Mbf);
}

#[test]
fn walls_and_things_are_translucent() {
    assert_alike("translucent", 6, Boom);
}

#[test]
fn three_skies_show_side_by_side() {
    assert_alike("skies", 7, Mbf);
}

#[test]
fn walls_floors_and_ceilings_scroll() {
    assert_alike("scrollers", 8, Boom);
}

#[test]
fn scrolling_goes_on_between_tics() {
    let game = game(8, Boom);
    let mut level = LevelScene::new(Arc::new(Art::new(game.assets().clone()).unwrap()), &game);
    let lens = Lens::fitted(vec2(640.0, 480.0), vec2(640.0, 480.0));
    let offsets = [0.0, 0.6, 1.0].map(|fraction| {
        let request = PictureRequest { lens, fraction, ..PictureRequest::default() };
        let planes = level.picture(&game, &mut CameraController::default(), &request).frame.planes;
        planes.iter().find(|plane| plane.key.side == PlaneSide::Floor).unwrap().shape.offset.unwrap()
    });
    // The floor goes 7 units east and 10 north in each tic.
    assert_eq!(offsets, [vec2(50.0, 20.0), vec2(46.0, 26.0), vec2(43.0, 30.0)]);
}

#[test]
fn water_has_its_colormap_without_a_lump() {
    let [red, green, blue] = raster_of(&game(9, Boom)).0.iter().sum::<glam::Vec3>().to_array();
    assert!(blue > 1.5 * red && green > 1.5 * red, "{red} {green} {blue}");
}

#[test]
fn invulnerability_inverts_the_sky_from_mbf_on() {
    let shade = |level| {
        let mut game = game(7, level);
        type_in(&mut game, "idbeholdv");
        scene_of(&game, View::First, Look::Classic).0.skies[0].image.shade
    };
    assert_eq!([Vanilla, Boom, Mbf].map(shade), [Shade::BRIGHTEST, Shade::BRIGHTEST, Shade::INVERTED]);
}

#[test]
fn from_above_water_is_drained_only_while_the_player_is_under_it() {
    for look in [Look::Classic, Look::Enhanced] {
        let floors = |map| {
            let scene = scene_of(&game(map, Boom), View::Follow, look).0;
            assert!(scene.colormap.is_none());
            let planes = scene.frame.planes.iter().filter(|plane| plane.shape.outline.bounds().min.x < 640.0);
            let mut heights: Vec<i32> = planes.map(|plane| plane.shape.height as i32).collect();
            heights.sort();
            heights.dedup();
            heights
        };
        assert_eq!(floors(1), [-16, -8, 0]);
        assert_eq!(floors(3), [-96, 0]);
    }
}

#[test]
fn every_camera_shows_a_player_who_is_under_water() {
    let game = game(2, Boom);
    let mut level = LevelScene::new(Arc::new(Art::new(game.assets().clone()).unwrap()), &game);
    let lens = Lens::fitted(vec2(640.0, 480.0), vec2(640.0, 480.0));
    for mode in CameraMode::ALL {
        let mut controller = CameraController::default();
        controller.set_mode(mode);
        let request = PictureRequest { lens, fraction: 1.0, seconds: 5.0, ..PictureRequest::default() };
        let sprites = level.picture(&game, &mut controller, &request).frame.sprites;
        let body = sprites.iter().find(|sprite| sprite.key.object == game.player().body);
        assert!(body.is_some_and(|body| body.shape.cell.height > 50), "{mode:?}");
    }
}

#[test]
fn the_enhanced_look_lights_a_floor_as_its_line_says() {
    let brightest_floor = |level| {
        let planes = scene_of(&game(5, level), View::First, Look::Enhanced).0.frame.planes;
        let floors = planes.iter().filter(|plane| plane.key.side == PlaneSide::Floor);
        floors.filter_map(|floor| Some(floor.paint.light.as_ref()?.ambient[2])).max().unwrap()
    };
    assert!(brightest_floor(Boom) > 100 && brightest_floor(Vanilla) < 50);
}

#[test]
fn tables_and_skies_are_preloaded_and_not_taken_for_missing_textures() {
    let wanted = [
        (3, PictureId::Table("FOGMAP".into())),
        (6, PictureId::Table("ADDMAP".into())),
        (7, PictureId::Sky("SKY3".into())),
    ];
    for (map, picture) in wanted.into_iter().chain([(9, PictureId::Flat("RROCK09".into()))]) {
        let game = game(map, Boom);
        let assets = game.assets();
        let pictures = pictures_to_preload(&game, &Art::new(assets.clone()).unwrap());
        assert!(pictures.contains(&picture), "{picture:?}");
        let is_missing =
            |picture| matches!(picture, &PictureId::Wall(name) if assets.textures.get(name).is_none());
        assert!(!pictures.iter().any(is_missing));
        let notices = game.map().notices(&assets.archive, &assets.textures);
        assert!(!notices.iter().any(|notice| notice.contains("textures")), "{notices:?}");
    }
}

#[test]
fn a_tour_keeps_its_head_above_water() {
    let game = game(2, Boom);
    let art = Art::new(game.assets().clone()).unwrap();
    let tour = Tour::new(game, &art, &[], &|_| {}).unwrap();
    assert_eq!(tour.stops[0].eye.z, 0.0);
}

#[test]
fn a_monster_bleeds_in_the_colour_that_a_patch_gives_it() {
    let mut lumps = map_of("MAP01", &square(0, 512, 0, None));
    // A baron stands in front of the pistol, and a thing without a picture beside him.
    *data(&mut lumps, "THINGS") = words(&[32, 256, 0, 1, 7, 200, 256, 0, 3003, 15, 200, 200, 0, 888, 15]);
    lumps.push(lump("DEHACKED", "Thing 16\nBlood color = 3\n"));
    let mut game = game_at(assets("freedoom2.wad", Some(write_wad(lumps))), "MAP01", Mbf, 20);
    run(&mut game, TicCommand { buttons: Buttons::new(true, false, None), ..TicCommand::default() }, 6);
    let (scene, art) = scene_of(&reloaded(&game), View::First, Look::Classic);
    let names: Vec<_> = scene.frame.sprites.iter().map(|sprite| sprite.shape.name).collect();
    assert_eq!(names, ["blood", "baron"]);
    let blood = scene.frame.sprites[0].paint.image.picture.compose(&art.assets);
    let colours = blood.pixels.iter().flatten().map(|&index| art.colours.palette(0)[usize::from(index)]);
    assert!(
        colours.clone().all(|[red, _, blue]| blue >= red) && colours.clone().any(|[.., blue]| blue > 100)
    );
}
