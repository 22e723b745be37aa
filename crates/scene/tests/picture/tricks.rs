//! Mappers' tricks where no frame of the original shows them.

use doom_content::image::PictureId;
use doom_engine::wad::write_wad;
use doom_scene::{Look, PlaneSide, View};
use doom_testing::samples::{XGLN, lumps_of};
use doom_testing::wads::{lump, with};
use glam::Vec2;

use crate::comparison::compare;
use crate::frames::{game_of, read};
use crate::games::{assets, pose, raster_of, scene_of};
use crate::rasterizer::HOLE;

#[test]
fn deep_water_and_invisible_bridges_are_level_from_outside_in_both_looks() {
    for name in ["trick-deep-water", "trick-self-referencing-water", "trick-invisible-bridge"] {
        let game = game_of(name);
        let around = &game.world()[game.body().sector];
        for (view, look) in [View::Follow, View::Spectator]
            .into_iter()
            .flat_map(|view| [Look::Classic, Look::Enhanced].map(|look| (view, look)))
        {
            let frame = scene_of(&game, view, look).0.frame;
            let planes = frame.planes.iter().filter(|plane| plane.key.side == PlaneSide::Floor);
            let mut floors: Vec<_> =
                planes.map(|plane| (plane.shape.height, plane.paint.image.picture)).collect();
            for layer in &frame.overview_layers {
                // The sectors that control the tricks lie east of the room.
                let in_room = layer.groups.iter().filter(|group| group.polygons[0].bounds().min.x < 768.0);
                floors.extend(in_room.filter_map(|group| Some((layer.height, group.image?.picture))));
            }
            floors.dedup();
            assert!(
                matches!(floors[..], [(height, PictureId::Flat(_))] if height == around.floor.units()),
                "{name}, {view}: {floors:?}"
            );
        }
    }
}

#[test]
fn no_trick_leaves_a_hole_from_any_side() {
    let assets = assets("freedoom2.wad", Some(read("tricks.wad")));
    // MAP06 is a hall of mirrors in the original too.
    for map in [1, 2, 3, 4, 5, 7, 8] {
        for (x, y, degrees) in [(64.0, 0.0, 20.0), (400.0, 30.0, 160.0), (700.0, -200.0, 140.0)] {
            let raster = raster_of(&pose(assets.clone(), &format!("MAP0{map}"), [x, y, degrees]));
            let holes = raster.0.iter().filter(|&&colour| colour == HOLE).count();
            assert!(holes < 20, "MAP0{map} at {}: {holes} pixels", Vec2::new(x, y));
        }
    }
}

#[test]
fn gl_nodes_give_the_picture_of_built_ones() {
    let without_nodes = write_wad(with(lumps_of(XGLN), [lump("SSECTORS", "")]));
    let [stored, built] = [XGLN.to_vec(), without_nodes].map(|wad| assets("freedoom2.wad", Some(wad)));
    for place in [[100.0, 100.0, 45.0], [900.0, 850.0, 220.0], [280.0, 300.0, 10.0]] {
        let [stored, built] =
            [&stored, &built].map(|assets| raster_of(&pose(assets.clone(), "MAP01", place)));
        let difference = compare(&built, &stored);
        assert!(difference.holes < 20 && difference.worst_patch == 0, "{place:?}: {difference:?}");
    }
}
