//! A crowd with its covered sprites left out, beside the same crowd whole.

use std::sync::Arc;

use doom_content::art::Art;
use doom_engine::wad::write_wad;
use doom_scene::{CameraController, Culling, Lens, LevelScene, PictureRequest};
use doom_testing::wads::{data, map_of, square, words};
use glam::vec2;

use crate::games::{assets, pose};
use crate::rasterizer::paint;

const IMP: i32 = 3001;
const SPECTRE: i32 = 58;

#[test]
fn leaving_out_covered_sprites_keeps_the_picture() {
    // Each kind of thing turns up facing each way, and some can be seen through.
    let crowd = (0..900).map(|n| {
        [
            200 + n / 30 * 10,
            20 + n % 30 * 16 + n / 30 % 7,
            n % 8 * 45,
            if n % 41 == 0 { SPECTRE } else { IMP },
            7,
        ]
    });
    let mut lumps = map_of("MAP01", &square(0, 512, 0, None));
    *data(&mut lumps, "THINGS") =
        [[20, 256, 0, 1, 7]].into_iter().chain(crowd).flat_map(|thing| words(&thing)).collect();
    data(&mut lumps, "SECTORS")[12..20].copy_from_slice(b"FLOOR4_8");
    let assets = assets("freedoom2.wad", Some(write_wad(lumps)));
    let art = Arc::new(Art::new(assets.clone()).unwrap());

    for place in [[20.0, 256.0, 0.0], [20.0, 30.0, 40.0]] {
        let game = pose(assets.clone(), "MAP01", place);
        let [(whole, all), (culled, kept)] = [Culling::Frustum, Culling::Bsp].map(|culling| {
            let size = vec2(640.0, 480.0);
            let request = PictureRequest {
                lens: Lens::fitted(size, size),
                fraction: 1.0,
                culling,
                ..PictureRequest::default()
            };
            let mut scene = LevelScene::new(art.clone(), &game).picture(
                &game,
                &mut CameraController::default(),
                &request,
            );
            // The two ways of culling also differ in how much of the room they draw.
            scene.frame.planes.clear();
            scene.frame.walls.clear();
            if culling == Culling::Frustum {
                // So many sprites run out of places in painter's order, so they get theirs from their depth.
                let to_view = scene.camera_state.camera.to_view();
                let sprites = &mut scene.frame.sprites;
                sprites.sort_by(|a, b| to_view(a.shape.position).z.total_cmp(&to_view(b.shape.position).z));
                for (sprite, order) in sprites.iter_mut().rev().zip(0..) {
                    sprite.paint.order.0 = order;
                }
            }
            // A spectre darkens what has been painted before it.
            scene.frame.sprites.sort_by_key(|sprite| sprite.paint.order);
            (paint(&scene, &art, game.map().name), scene.frame.sprites.len())
        });
        let differing = whole.0.iter().zip(&culled.0).filter(|(a, b)| a != b).count();
        assert!(all > 700 && kept * 4 < all, "{kept} of {all} sprites are kept");
        assert!(differing * 500 < whole.0.len(), "{differing} pixels differ");
    }
}
