//! The cameras outside the player, and what they show.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use doom_content::art::Art;
use doom_content::image::Shade;
use doom_engine::game::{Game, Setup};
use doom_engine::math::{Angle, Point};
use doom_engine::sim::{Exit, Lock, Options};
use doom_scene::{
    Camera, CameraController, CameraInput, CameraMode, CameraPose, Landmark, Lens, LevelScene, MarkerKind,
    PictureRequest, Scene, View,
};
use doom_testing::games::*;
use glam::{Vec2, Vec3, vec2};

const FRAME: f32 = 1.0 / 35.0;
const WIDE: Vec2 = vec2(1280.0, 600.0);
const UPRIGHT: Vec2 = vec2(390.0, 520.0);

struct Watcher {
    game: Game,
    scene: LevelScene,
    controller: CameraController,
    size: Vec2,
}

impl Watcher {
    fn new(game: Game, mode: CameraMode) -> Self {
        let scene = LevelScene::new(Arc::new(Art::new(game.assets().clone()).unwrap()), &game);
        let mut controller = CameraController::default();
        controller.set_mode(mode);
        Self { game, scene, controller, size: WIDE }
    }

    fn on(map: &str, mode: CameraMode) -> Self {
        let assets = FREEDOOM[usize::from(map.starts_with('M'))].clone();
        let options = Options { no_monsters: true, ..Options::default() };
        let mut game = Game::new(assets, Setup::alone(map.parse().unwrap(), options)).unwrap();
        run(&mut game, WAIT, 1);
        Self::new(game, mode)
    }

    fn stand(&mut self, place: Vec2, degrees: f32) {
        self.game.move_viewer(Point::from_units(place), Angle::from_radians(degrees.to_radians()));
        run(&mut self.game, WAIT, 1);
    }

    fn frame(&mut self, camera_input: CameraInput, seconds: f32) -> Scene {
        let request = PictureRequest {
            lens: Lens::fitted(self.size, self.size),
            fraction: 1.0,
            seconds,
            camera_input,
            shows_landmarks: true,
            ..PictureRequest::default()
        };
        self.scene.picture(&self.game, &mut self.controller, &request)
    }

    fn picture(&mut self) -> Scene {
        self.frame(CameraInput::default(), FRAME)
    }

    /// The camera, once all its movements have ended.
    fn settled(&mut self) -> Camera {
        self.frame(CameraInput::default(), 60.0).camera_state.camera
    }

    fn chest(&self) -> Vec3 {
        self.game.body().position.units().extend(self.game.body().z.units() + 32.0)
    }
}

/// A point's place in the picture, from -1 to 1 each way.
fn place_in(camera: Camera, point: Vec3) -> Vec2 {
    let in_view = camera.to_view()(point);
    assert!(in_view.z > 0.0, "{point} is behind {camera:?}");
    in_view.truncate() / in_view.z / camera.lens.reach()
}

fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

#[test]
fn through_a_fight_the_player_is_in_the_picture_and_over_all_else() {
    let demo = built_in_demo(&FREEDOOM[1], "DEMO1");
    for (mode, size) in
        [(CameraMode::Overhead, WIDE), (CameraMode::Overhead, UPRIGHT), (CameraMode::Track, WIDE)]
    {
        let mut watcher =
            Watcher { size, ..Watcher::new(Game::new(FREEDOOM[1].clone(), demo.setup).unwrap(), mode) };
        watcher.controller.is_demo = true;
        let mut threats = 0;
        for tics in demo.tics[..900].chunks(6) {
            for commands in tics {
                watcher.game.tick(commands).unwrap();
            }
            let Scene { camera_state, frame, markers, .. } =
                watcher.frame(CameraInput::default(), 6.0 * FRAME);
            assert!(place_in(camera_state.camera, watcher.chest()).abs().max_element() < 0.8, "{mode}");
            let last_sprite = frame.sprites.iter().max_by_key(|sprite| sprite.paint.order).unwrap();
            assert_eq!(last_sprite.key.object, watcher.game.player().body);
            let paints = frame
                .walls
                .iter()
                .map(|wall| &wall.paint)
                .chain(frame.planes.iter().map(|plane| &plane.paint));
            for paint in paints {
                assert!(paint.order < last_sprite.paint.order && paint.image.shade <= Shade(16), "{paint:?}");
            }
            threats += markers.iter().filter(|marker| marker.kind == MarkerKind::Threat).count();
        }
        assert!(threats > 0);
    }
}

#[test]
fn the_overhead_camera_looks_ahead_and_takes_a_sudden_turn_gently() {
    let mut watcher = Watcher::on("E1M1", CameraMode::Overhead);
    watcher.controller.is_demo = true;
    let before = watcher.settled();
    assert!(place_in(before, watcher.chest()).y < -0.3);
    assert!(place_in(before, watcher.chest() + Vec3::X * 450.0).y < 1.0);

    watcher.stand(watcher.chest().truncate(), 170.0);
    let angles: Vec<f32> = (0..35).map(|_| watcher.picture().camera_state.camera.angle).collect();
    for pair in angles.windows(2) {
        assert!((0.0..8.0).contains(&turn_between(pair[0], pair[1]).to_degrees()), "{angles:?}");
    }
    let after = watcher.settled();
    assert!((after.angle.to_degrees() - 170.0).abs() < 0.01);
    assert_eq!(watcher.picture().camera_state.camera, after);
}

#[test]
fn zooming_comes_down_to_the_chase_and_goes_up_again() {
    let mut watcher = Watcher::on("E1M1", CameraMode::Overhead);
    watcher.settled();
    let mut modes = Vec::new();
    for zoom in [0.4, 0.4, 0.4, 0.4, -0.4] {
        watcher.frame(CameraInput { zoom, ..CameraInput::default() }, 2.0);
        modes.extend(watcher.controller.mode());
    }
    use CameraMode::{Chase, Overhead};
    assert_eq!(modes, [Overhead, Overhead, Chase, Chase, Overhead]);
}

#[test]
fn no_wall_comes_between_the_chase_camera_and_the_player() {
    let mut watcher = Watcher::on("E1M1", CameraMode::Chase);
    let places: Vec<_> =
        watcher.game.world().objects.iter().map(|(_, object)| object.position.units()).collect();
    for (index, &place) in places.iter().step_by(3).enumerate() {
        watcher.stand(place, index as f32 * 97.0);
        let Scene { camera_state, frame, .. } = watcher.frame(CameraInput::default(), 60.0);
        let (eye, body) = (camera_state.camera.position, watcher.game.player().body);
        assert!(frame.sprites.iter().any(|sprite| sprite.key.object == body), "at {place}");
        for wall in frame.walls.iter().filter(|wall| wall.paint.opacity == 1.0) {
            let wall = wall.shape.place;
            let sight = place - eye.truncate();
            let [start, end] = [wall.edge.start, wall.edge.end].map(|end| sight.perp_dot(end - place) > 0.0);
            let is_across = start != end && !wall.edge.faces(place);
            assert!(
                !(is_across && (wall.bottom..wall.top).contains(&eye.z)),
                "{wall:?} is between {eye} and {}",
                watcher.chest()
            );
        }
    }
}

#[test]
fn a_fitted_map_fills_the_picture_but_for_its_margins_and_marks_the_player() {
    for (map, size) in [("E1M7", WIDE), ("E4M6", UPRIGHT), ("MAP12", WIDE), ("MAP15", vec2(844.0, 290.0))] {
        let mut watcher = Watcher { size, ..Watcher::on(map, CameraMode::Map) };
        let Scene { camera_state, markers, .. } = watcher.picture();
        let map = watcher.game.map();
        let corners = map
            .lines
            .iter()
            .map(|line| line.start.units().extend(map.sectors[line.front_sector].floor.units()));
        let farthest =
            corners.map(|corner| place_in(camera_state.camera, corner).abs()).fold(Vec2::ZERO, Vec2::max);
        let margin = (1.0 - farthest) * size / 2.0;
        assert!(margin.x > 15.0 && margin.y > 31.0 && (margin.x < 24.0 || margin.y < 40.0), "{margin}");
        assert!(
            matches!(markers[0].kind, MarkerKind::Player { radius: 20.0.., .. }) && !markers[0].is_at_edge
        );
    }
}

#[test]
fn the_marker_of_a_player_out_of_the_picture_waits_at_the_edge() {
    let mut watcher = Watcher::on("E1M1", CameraMode::Map);
    let Vec3 { x, y, z } = watcher.chest();
    watcher.controller.set_pose(CameraPose { x: x + 2000.0, y, z, angle: 90.0, tilt: 90.0, distance: 400.0 });
    let marker = watcher.picture().markers[0];
    assert!(marker.is_at_edge && marker.place.abs_diff_eq(vec2(-614.0, 0.0), 1.0), "{marker:?}");
    assert!((marker.degrees - 90.0).abs() < 0.1);
}

#[test]
fn keys_locks_and_exits_are_marked() {
    let markers = Watcher::on("E1M1", CameraMode::Map).picture().markers;
    let count =
        |landmark| markers.iter().filter(|marker| marker.kind == MarkerKind::Landmark(landmark)).count();
    let landmarks = [Landmark::Key(Lock::Blue), Landmark::Exit(Exit::Normal), Landmark::Key(Lock::Red)];
    assert_eq!(landmarks.map(count), [1, 1, 0]);
    assert!(count(Landmark::Door(Lock::Blue)) > 0);
}

#[test]
fn a_pose_as_text_gives_the_same_camera_in_every_mode() {
    for mode in CameraMode::ALL {
        let mut first = Watcher::on("MAP03", mode);
        first.controller.is_still = true;
        first.settled();
        first.frame(CameraInput { turn: 0.7, tilt: 0.1, zoom: -0.2, ..CameraInput::default() }, FRAME);
        let camera = first.settled();

        let mut second = Watcher::on("MAP03", first.controller.mode().unwrap());
        second.controller.is_still = true;
        second.controller.set_pose(first.controller.pose().unwrap().to_string().parse().unwrap());
        for copy in [second.picture().camera_state.camera, second.settled()] {
            assert!(copy.position.distance(camera.position) < 2.0, "{mode}: {copy:?}, not {camera:?}");
            assert!(
                turn_between(copy.angle, camera.angle).abs() + (copy.tilt - camera.tilt).abs() < 0.001,
                "{mode}"
            );
        }
    }
}

#[test]
fn the_orbit_circles_the_player_and_a_drag_takes_over_from_tracking() {
    let mut watcher = Watcher::on("E1M1", CameraMode::Orbit);
    let before = watcher.picture().camera_state.camera;
    watcher.stand(vec2(400.0, 256.0), 0.0);
    let after = watcher.frame(CameraInput::default(), 5.0).camera_state.camera;
    assert!((turn_between(before.angle, after.angle).to_degrees() - 36.0).abs() < 0.1);
    assert!(place_in(after, watcher.chest()).length() < 0.01);

    watcher.controller.set_mode(CameraMode::Track);
    let tracking = watcher.settled();
    let dragged = watcher.frame(CameraInput { pan: Vec2::X * 10.0, ..CameraInput::default() }, FRAME);
    assert_eq!(watcher.controller.mode(), Some(CameraMode::Map));
    assert!((1.0..20.0).contains(&dragged.camera_state.camera.position.distance(tracking.position)));
}

#[test]
fn flight_leads_down_into_the_level_where_there_are_ceilings() {
    let mut watcher = Watcher::on("E1M1", CameraMode::Fly);
    watcher.stand(vec2(400.0, 256.0), 0.0);
    assert_eq!(watcher.picture().sky_opacity, 0.0);
    while watcher.picture().camera_state.camera.position.z > watcher.chest().z + 20.0 {
        watcher.frame(CameraInput { zoom: 0.05, ..CameraInput::default() }, FRAME);
    }
    let Scene { camera_state, frame, sky_opacity, .. } =
        watcher.frame(CameraInput { tilt: -0.7, ..CameraInput::default() }, 1.0);
    assert_eq!(sky_opacity, 1.0);
    assert!(frame.planes.iter().any(|plane| plane.shape.height > camera_state.camera.position.z));
    assert!(frame.surface_count() < 200, "{} surfaces", frame.surface_count());
}

#[test]
fn the_flight_out_only_climbs_and_the_flight_back_ends_in_the_eyes() {
    let mut watcher = Watcher::on("E1M1", CameraMode::Map);
    watcher.controller.set_view(View::First);
    let in_eyes = watcher.settled();
    watcher.controller.set_view(View::Spectator);
    let flight: Vec<Camera> = (0..35).map(|_| watcher.picture().camera_state.camera).collect();
    assert!(flight.is_sorted_by_key(|camera| camera.position.z) && flight[5] != flight[34]);
    assert!(flight[6..].iter().all(|&camera| place_in(camera, in_eyes.position).abs().max_element() < 1.0));
    watcher.controller.set_view(View::First);
    assert_eq!(watcher.settled(), in_eyes);

    watcher.controller.reduces_motion = true;
    watcher.controller.set_view(View::Spectator);
    assert_eq!(watcher.picture().camera_state.camera, flight[34]);
}

#[test]
fn a_picture_without_a_size_and_a_pose_without_numbers_do_no_harm() {
    for mode in CameraMode::ALL {
        let mut watcher = Watcher { size: Vec2::ZERO, ..Watcher::on("E1M1", mode) };
        watcher.controller.set_pose(CameraPose { x: f32::NAN, ..CameraPose::default() });
        watcher.picture();
        watcher.size = WIDE;
        assert!(watcher.settled().position.is_finite(), "{mode}");
    }
}
