//! Games at a chosen place or tic, and their pictures.

use std::sync::{Arc, LazyLock};

use doom_content::art::Art;
use doom_engine::game::{Assets, Demo, Game, Setup};
use doom_engine::math::{Angle, Point};
use doom_engine::sim::Options;
use doom_engine::wad::{Archive, WadFile};
use doom_scene::{CameraController, Lens, LevelScene, Look, PictureRequest, Scene, View};
use glam::vec2;

use crate::rasterizer::{Raster, paint};

static FREEDOOM: LazyLock<[WadFile; 2]> = LazyLock::new(|| {
    ["freedoom1.wad", "freedoom2.wad"]
        .map(|name| WadFile::parse(name, std::fs::read(doom_testing::freedoom_path(name)).unwrap()).unwrap())
});

pub fn assets(iwad: &str, pwad: Option<Vec<u8>>) -> Arc<Assets> {
    let iwad = FREEDOOM.iter().find(|wad| wad.name() == iwad).unwrap().clone();
    let pwad = pwad.map(|bytes| WadFile::parse("added.wad", bytes).unwrap());
    Arc::new(Assets::new(Archive::new(iwad, pwad), &[]).unwrap())
}

/// A new game after its first tic, with the player at `x` and `y` and facing `degrees`.
pub fn pose(assets: Arc<Assets>, map: &str, [x, y, degrees]: [f32; 3]) -> Game {
    let mut game = Game::new(assets, Setup::alone(map.parse().unwrap(), Options::default())).unwrap();
    game.move_viewer(Point::from_units(vec2(x, y)), Angle::from_radians(degrees.to_radians()));
    game.tick(&Default::default()).unwrap();
    game
}

/// A demo's game after this tic, counted from 0.
pub fn demo_game(assets: Arc<Assets>, demo: &[u8], tic: usize) -> Game {
    let demo = Demo::parse("demo", demo, assets.edition).unwrap();
    let mut game = Game::new(assets, demo.setup).unwrap();
    for commands in &demo.tics[..=tic] {
        game.tick(commands).unwrap();
    }
    game
}

pub fn scene_of(game: &Game, view: View, look: Look) -> (Scene, Arc<Art>) {
    let art = Arc::new(Art::new(game.assets().clone()).unwrap());
    let size = vec2(640.0, 480.0);
    let mut controller = CameraController::default();
    controller.set_view(view);
    let request =
        PictureRequest { lens: Lens::fitted(size, size), fraction: 1.0, look, ..PictureRequest::default() };
    (LevelScene::new(art.clone(), game).picture(game, &mut controller, &request), art)
}

pub fn raster_of(game: &Game) -> Raster {
    let (scene, art) = scene_of(game, View::First, Look::Classic);
    paint(&scene, &art)
}
