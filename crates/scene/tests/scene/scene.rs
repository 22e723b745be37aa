//! The picture of a level, before any browser has it.

use std::collections::HashSet;
use std::sync::Arc;

use doom_content::art::Art;
use doom_content::image::{PictureId, Shade};
use doom_engine::game::{Game, Setup};
use doom_engine::math::{Angle, Point};
use doom_engine::sim::{Options, SCROLLING_WALL};
use doom_engine::wad::LumpName;
use doom_scene::{
    CameraController, Frame, Lens, LevelScene, PIXEL_ASPECT, PictureRequest, Scene, Shown, View,
};
use doom_testing::games::*;
use glam::{Vec2, Vec3, vec2};

struct Fixture {
    game: Game,
    scene: LevelScene,
}

impl Fixture {
    fn new(game: Game) -> Self {
        Self { scene: LevelScene::new(Arc::new(Art::new(game.assets().clone()).unwrap()), &game), game }
    }

    fn on(map: &str) -> Self {
        let assets = FREEDOOM[usize::from(map.starts_with('M'))].clone();
        let options = Options { no_monsters: true, ..Options::default() };
        let mut game = Game::new(assets, Setup::alone(map.parse().unwrap(), options)).unwrap();
        run(&mut game, WAIT, 20);
        Self::new(game)
    }

    fn stand(&mut self, place: Vec2, degrees: f32) -> &mut Self {
        self.game.move_viewer(Point::from_units(place), Angle::from_radians(degrees.to_radians()));
        run(&mut self.game, WAIT, 1);
        self
    }

    fn picture(&mut self) -> Scene {
        self.picture_from(View::First, false)
    }

    /// A picture in a view. The first frozen picture has a surface for each subsector.
    fn picture_from(&mut self, view: View, is_frozen: bool) -> Scene {
        let size = vec2(960.0, 720.0);
        let mut controller = CameraController::default();
        controller.set_view(view);
        let request = PictureRequest {
            lens: Lens::fitted(size, size),
            fraction: 1.0,
            is_frozen,
            ..PictureRequest::default()
        };
        self.scene.picture(&self.game, &mut controller, &request)
    }
}

/// What a browser would paint last along a ray, and how far away that is.
fn painted(frame: &Frame, eye: Vec3, ray: Vec3) -> Option<(PictureId, f32)> {
    let walls = frame.walls.iter().filter_map(|wall| {
        let place = wall.shape.place;
        let edge = wall.shape.place.edge;
        let depth =
            (edge.start - eye.truncate()).perp_dot(edge.delta()) / ray.truncate().perp_dot(edge.delta());
        let hit = eye + ray * depth;
        let is_hit = edge.distance_to(hit.truncate()) < 0.1 && (place.bottom..place.top).contains(&hit.z);
        is_hit.then_some((&wall.paint, depth))
    });
    let planes = frame.planes.iter().filter_map(|plane| {
        let depth = (plane.shape.height - eye.z) / ray.z;
        let hit = (eye + ray * depth).truncate();
        let mut polygons = plane.shape.outline.polygons().iter();
        polygons.any(|polygon| polygon.edges().all(|edge| edge.faces(hit))).then_some((&plane.paint, depth))
    });
    let last = walls.chain(planes).filter(|&(_, depth)| depth > 0.0).max_by_key(|(paint, _)| paint.order);
    last.map(|(paint, depth)| (paint.image.picture, depth))
}

#[test]
fn joining_floors_leaves_the_picture_as_it_was() {
    let mut rays = 0;
    let mut wrong = 0;
    let mut apart = 0;
    let mut joined = 0;
    for map in ["E1M1", "E2M5", "MAP12", "MAP16"] {
        let mut fixture = Fixture::on(map);
        let places: Vec<_> =
            fixture.game.world().objects.iter().map(|(_, object)| object.position.units()).collect();
        for (index, &place) in places.iter().step_by(places.len() / 12).enumerate() {
            let view = if index % 4 == 0 { View::Follow } else { View::First };
            fixture.stand(place, index as f32 * 97.0);
            let [before, after] = [true, false].map(|is_frozen| fixture.picture_from(view, is_frozen));
            let camera = after.camera_state.camera;
            let stretch = Vec3::new(1.0, 1.0, PIXEL_ASPECT);
            let [right, up, ahead] = camera.axes();
            for step in 0..400 {
                // A sunflower's spread, which is thickest at the horizon, where the regions are.
                let [x, y] = [0.618_034, 0.754_878].map(|turn: f32| (step as f32 * turn).fract() * 2.0 - 1.0);
                let offset = vec2(x, y.powi(3)) * camera.lens.reach();
                let ray = (ahead + right * offset.x + up * offset.y) / stretch;
                let [old, new] = [&before, &after].map(|scene| painted(&scene.frame, camera.position, ray));
                // Where surfaces meet they overlap, and either may be on top.
                let is_same =
                    |(old, new): ((_, f32), (_, f32))| old.0 == new.0 || (old.1 - new.1).abs() < 3.0;
                wrong += usize::from(old.is_some() && !old.zip(new).is_some_and(is_same));
                rays += 1;
            }
            apart += before.frame.planes.len();
            joined += after.frame.planes.len();
        }
    }
    assert!(joined * 4 < apart * 3, "{apart} planes became {joined}");
    assert!(wrong * 1000 < rays, "{wrong} of {rays} rays differ");
}

#[test]
fn the_heaviest_views_keep_to_their_budgets_of_surfaces() {
    let views = [
        ("E1M1", vec2(-160.0, 304.0), 0.0, [100, 70, 400]),
        ("E1M1", vec2(2624.0, 832.0), 180.0, [370, 170, 400]),
        ("MAP12", vec2(-772.0, -1236.0), 0.0, [350, 205, 240]),
        ("MAP16", vec2(832.0, -4320.0), 90.0, [115, 20, 400]),
    ];
    for (map, place, degrees, budgets) in views {
        let mut fixture = Fixture::on(map);
        fixture.stand(place, degrees);
        for (view, budget) in [View::First, View::Follow, View::Spectator].into_iter().zip(budgets) {
            let count = fixture.picture_from(view, false).frame.surface_count();
            assert!(count <= budget, "{map}, {view}: {count} surfaces");
        }
    }
}

#[test]
fn every_map_has_a_first_picture_whose_images_exist() {
    let episodes = (1..=4).flat_map(|episode| (1..=9).map(move |map| format!("E{episode}M{map}")));
    for map in episodes.chain((1..=32).map(|map| format!("MAP{map:02}"))) {
        let mut fixture = Fixture::on(&map);
        let frame = fixture.picture().frame;
        let paints =
            frame.walls.iter().map(|wall| &wall.paint).chain(frame.planes.iter().map(|plane| &plane.paint));
        let pictures: HashSet<_> = paints.map(|paint| paint.image.picture).collect();
        let is_drawn =
            |picture: &PictureId| picture.compose(fixture.game.assets()).pixels.iter().any(Option::is_some);
        assert!(!pictures.is_empty() && pictures.iter().all(is_drawn), "{map}");
    }
}

#[test]
fn an_outline_against_the_sky_is_no_larger_than_its_surface() {
    let demo = built_in_demo(&FREEDOOM[0], "DEMO3");
    let mut fixture = Fixture::new(Game::new(FREEDOOM[0].clone(), demo.setup).unwrap());
    let mut outlines = 0;
    for (tic, commands) in demo.tics[..660].iter().enumerate() {
        fixture.game.tick(commands).unwrap();
        for plane in if tic > 560 { fixture.picture().frame.planes } else { Vec::new() } {
            let (Shown::Within(corners), bounds) = (plane.paint.shown, plane.shape.outline.bounds()) else {
                continue;
            };
            assert!(
                corners.iter().all(|corner| corner.abs().max_element() < bounds.longer_side() + 4.0),
                "{corners:?}"
            );
            outlines += 1;
        }
    }
    assert!(outlines > 0);
}

#[test]
fn flats_and_walls_go_round_their_frames_every_eight_tics() {
    let art = Art::new(FREEDOOM[1].clone()).unwrap();
    let slime = [1, 8, 9, 17, 25].map(|time| art.flats.frame(LumpName::new("NUKAGE1"), time));
    assert!(slime[0] == slime[1] && slime[0] == slime[4], "{slime:?}");
    assert!(slime[1] != slime[2] && slime[2] != slime[3] && slime[3] != slime[4], "{slime:?}");
    let fall = |time| art.textures.frame(LumpName::new("BFALL1"), time).to_string();
    assert!(fall(1) != fall(9) && fall(9).starts_with("BFALL") && fall(1) == fall(33));
    assert_eq!(art.flats.frame(LumpName::new("FLOOR4_8"), 9), LumpName::new("FLOOR4_8"));
}

#[test]
fn a_wall_scrolls_a_texel_each_tic() {
    for (special, speed) in [(SCROLLING_WALL.into(), 1.0), (0, 0.0)] {
        let mut fixture = Fixture::new(Room { special, ..Room::default() }.start());
        let offset = |fixture: &mut Fixture| {
            let is_ahead = |picture| picture == PictureId::Wall(LumpName::new("SW1BRCOM"));
            fixture
                .picture()
                .frame
                .walls
                .iter()
                .find(|wall| is_ahead(wall.paint.image.picture))
                .unwrap()
                .shape
                .offset
        };
        let before = offset(&mut fixture);
        run(&mut fixture.game, WAIT, 7);
        assert_eq!(offset(&mut fixture) - before, vec2(7.0 * speed, 0.0));
    }
}

#[test]
fn power_ups_change_the_picture() {
    let with = |cheat| {
        let mut fixture = Fixture::on("E1M1");
        type_in(&mut fixture.game, cheat);
        let Scene { frame, held, .. } = fixture.picture();
        let mut shades: Vec<_> = frame.walls.iter().map(|wall| wall.paint.image.shade).collect();
        shades.dedup();
        (shades, held[0].unwrap().is_fuzzy)
    };
    assert_eq!(with("idbeholdv"), (vec![Shade::INVERTED], false));
    assert_eq!(with("idbeholdl"), (vec![Shade(1)], false));
    assert_eq!(with("idbeholdi"), (with("").0, true));
}

#[test]
fn only_the_face_of_a_door_is_a_door() {
    let mut fixture = Fixture::on("E1M1");
    let walls = fixture.stand(vec2(832.0, 400.0), 90.0).picture().frame.walls;
    let doors = walls.iter().filter(|wall| wall.key.is_door);
    let lines: Vec<_> = doors.map(|door| fixture.game.map().segs[door.key.seg].line.0).collect();
    assert_eq!(lines, [577]);
    assert!(walls.len() > 1);
}
