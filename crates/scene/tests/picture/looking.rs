//! A player who looks up or down.

use std::sync::Arc;

use doom_content::art::Art;
use doom_scene::{CameraController, Lens, LevelScene, PIXEL_ASPECT, PictureRequest};
use glam::{Vec2, vec2};

use crate::frames::game_of;
use crate::rasterizer::{HEIGHT, HOLE, WIDTH, paint_through};

#[test]
fn the_picture_has_no_holes_at_any_pitch() {
    /// A level lens that takes in most of a tilted picture.
    const FOCAL: f32 = 80.0;
    let lens = Lens::fitted(vec2(640.0, 480.0), vec2(640.0, 480.0));
    for name in ["fd1-e1m1-a", "far-sky", "trick-sky-floor"] {
        let game = game_of(name);
        let art = Arc::new(Art::new(game.assets().clone()).unwrap());
        let mut level = LevelScene::new(art.clone(), &game);
        for pitch in [-2.0, -0.2, 0.4, 2.0] {
            let request = PictureRequest { lens, fraction: 1.0, pitch, ..PictureRequest::default() };
            let scene = level.picture(&game, &mut CameraController::default(), &request);
            let camera = scene.camera_state.camera;
            assert_eq!(camera.tilt, pitch.clamp(-lens.most_pitch(), lens.most_pitch()));
            assert_eq!((camera.lens, scene.camera_state.sprite_tilt), (lens, 0.0));
            assert!(scene.held[0].is_some() && scene.skies.iter().all(|sky| sky.cap.is_some()));

            let (sin, cos) = camera.tilt.sin_cos();
            let is_in_picture = |pixel: usize| {
                let from_middle = vec2((pixel % WIDTH) as f32, (pixel / WIDTH) as f32)
                    - vec2(WIDTH as f32, HEIGHT as f32) / 2.0;
                let Vec2 { x, y } = from_middle / FOCAL * vec2(1.0, -PIXEL_ASPECT);
                vec2(x, y * cos + sin).abs().cmplt(lens.reach() * (cos - y * sin)).all()
            };
            let raster = paint_through(&scene, &art, FOCAL);
            let holes =
                (0..WIDTH * HEIGHT).filter(|&pixel| raster.0[pixel] == HOLE && is_in_picture(pixel)).count();
            assert!(holes < 20, "{name} at {pitch}: {holes} pixels");
        }
    }
}
