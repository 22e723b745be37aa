//! A crowd with its covered sprites left out and its far ones grouped.

use std::sync::Arc;

use doom_content::art::Art;
use doom_engine::wad::write_wad;
use doom_scene::{
    CameraController, CameraMode, Culling, Lens, LevelScene, Member, PIXEL_ASPECT, PictureRequest, Scene,
};
use doom_testing::wads::{data, map_of, square, words};
use glam::{Vec2, vec2, vec3};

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
            (paint(&scene, &art), scene.frame.sprites.len())
        });
        let differing = whole.0.iter().zip(&culled.0).filter(|(a, b)| a != b).count();
        assert!(all > 700 && kept * 4 < all, "{kept} of {all} sprites are kept");
        assert!(differing * 500 < whole.0.len(), "{differing} pixels differ");
    }
}

#[test]
fn a_crowd_is_all_there_in_every_view_with_a_few_hundred_nodes() {
    let places = || (0..3600).map(|n| [600 + n / 60 * 44, 200 + n % 60 * 44]);
    let mut lumps = map_of("MAP01", &square(0, 3400, 0, None));
    let imps = places().map(|[x, y]| [x, y, 180, IMP, 7]);
    *data(&mut lumps, "THINGS") =
        [[20, 1500, 0, 1, 7]].into_iter().chain(imps).flat_map(|thing| words(&thing)).collect();
    let assets = assets("freedoom2.wad", Some(write_wad(lumps)));
    let art = Arc::new(Art::new(assets.clone()).unwrap());
    let game = pose(assets, "MAP01", [20.0, 1500.0, 0.0]);
    let size = vec2(960.0, 600.0);
    let lens = Lens::fitted(size, size);

    for mode in [None].into_iter().chain(CameraMode::ALL.map(Some)) {
        let mut controller = CameraController::default();
        if let Some(mode) = mode {
            controller.set_mode(mode);
        }
        let mut level = LevelScene::new(art.clone(), &game);
        let request = PictureRequest { lens, fraction: 1.0, seconds: 5.0, ..PictureRequest::default() };
        level.picture(&game, &mut controller, &request);
        let Scene { frame, camera_state, .. } = level.picture(&game, &mut controller, &request);
        assert!(frame.surface_count() <= 300, "{mode:?} has {} nodes", frame.surface_count());

        let members: usize = frame.sprite_groups.iter().map(|group| group.members.len()).sum();
        assert!(members <= 2200, "{mode:?} has {members} sprites in groups");

        let to_view = camera_state.camera.to_view();
        let focal = camera_state.camera.lens.focal;
        let project = |point| to_view(point).truncate() * vec2(1.0, -1.0) * focal / to_view(point).z;
        let mut drawn: Vec<Vec2> =
            frame.sprites.iter().map(|sprite| project(sprite.shape.position)).collect();
        let (sin, cos) = camera_state.camera.tilt.sin_cos();
        let stretch = vec2(1.0, sin * sin + cos * cos * PIXEL_ASPECT);
        for group in &frame.sprite_groups {
            let feet = |member: &Member| member.place.as_vec2() + member.size.as_vec2() * vec2(0.5, 1.0);
            let feet = group.members.iter().map(feet);
            drawn.extend(feet.map(|feet| project(group.position) + (feet - group.origin) * stretch));
        }
        for [x, y] in places() {
            let place = vec3(x as f32, y as f32, 0.0);
            let is_in_view = to_view(place).z > 100.0 && project(place).abs().cmplt(size * 0.45).all();
            let has_sprite = || drawn.iter().any(|other| other.distance(project(place)) < 50.0);
            assert!(!is_in_view || has_sprite(), "{mode:?} shows nothing near {place}");
        }
    }
}
