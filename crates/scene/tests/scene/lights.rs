//! The enhanced look, by the values of its lightmaps.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use doom_content::art::Art;
use doom_engine::game::{Assets, Game, Setup};
use doom_engine::map::MapName;
use doom_engine::sim::Options;
use doom_engine::wad::{Archive, WadFile, write_wad};
use doom_scene::{CameraController, Frame, Lens, LevelScene, Light, Look, PictureRequest, PlaneSide, View};
use doom_testing::games::*;
use doom_testing::wads::{Wall, data, map_of, outline, square, words};
use glam::{Vec2, Vec3, Vec4, vec2};

const LAMP: i32 = 2028;
const BLUE_TORCH: i32 = 44;
const RED_TORCH: i32 = 46;
const PILLAR: i32 = 30;
const IMP: i32 = 3001;

struct Hall {
    game: Game,
    scene: LevelScene,
}

impl Hall {
    /// A dim square from 0 to 512. The player stands at its west wall and faces east.
    fn with(things: &[[i32; 3]]) -> Self {
        Self::new(&square(0, 512, 0, None), things)
    }

    /// A level with these walls and things. Sector 1 is a shut door.
    fn new(walls: &[Wall], things: &[[i32; 3]]) -> Self {
        let mut lumps = map_of("MAP01", walls);
        let things = [[20, 256, 1]].iter().chain(things);
        *data(&mut lumps, "THINGS") = things.flat_map(|&[x, y, kind]| words(&[x, y, 0, kind, 7])).collect();
        for (number, sector) in data(&mut lumps, "SECTORS").chunks_mut(26).enumerate() {
            let ceiling = if number == 1 { 0 } else { 128 };
            sector.copy_from_slice(
                &[&words(&[0, ceiling]), &b"FLAT5_4\0FLAT5_4\0"[..], &words(&[96, 0, 0])].concat(),
            );
        }
        for line in data(&mut lumps, "LINEDEFS").chunks_mut(14).filter(|line| line[12] == 1) {
            line[6] = 1;
        }
        for side in data(&mut lumps, "SIDEDEFS").chunks_mut(30) {
            let middle =
                if walls.iter().any(|wall| wall.3.is_some()) { b"-\0\0\0\0\0\0\0" } else { b"STARTAN3" };
            side[20..28].copy_from_slice(middle);
        }
        let added = WadFile::parse("hall.wad", write_wad(lumps)).unwrap();
        let assets =
            Arc::new(Assets::new(Archive::new(FREEDOOM[1].archive.iwad().clone(), [added]), &[]).unwrap());
        let mut game =
            Game::new(assets.clone(), Setup::alone(MapName::Numbered(1), Options::default())).unwrap();
        run(&mut game, WAIT, 20);
        Self { scene: LevelScene::new(Arc::new(Art::new(assets).unwrap()), &game), game }
    }

    fn picture(&mut self, view: View, request: PictureRequest) -> Frame {
        let size = vec2(960.0, 720.0);
        let mut controller = CameraController::default();
        controller.set_view(view);
        let request = PictureRequest { lens: Lens::fitted(size, size), fraction: 1.0, ..request };
        self.scene.picture(&self.game, &mut controller, &request).frame
    }

    fn frame(&mut self) -> Frame {
        self.picture(View::First, enhanced())
    }

    fn floor_at(&mut self, x: f32, y: f32) -> Vec3 {
        let frame = self.picture(View::Follow, enhanced());
        *floor_pieces_at(&frame, vec2(x, y)).first().expect("that floor is in view")
    }
}

fn enhanced() -> PictureRequest<'static> {
    PictureRequest { look: Look::Enhanced, ..PictureRequest::default() }
}

/// What each piece of floor that reaches this point is blended with there.
fn floor_pieces_at(frame: &Frame, point: Vec2) -> Vec<Vec3> {
    let floors = frame.planes.iter().filter(|plane| plane.key.side == PlaneSide::Floor);
    let there = floors
        .filter(|floor| floor.shape.outline.polygons().iter().any(|part| part.distance_to(point) < 1.5));
    there
        .map(|floor| {
            let bounds = floor.shape.outline.bounds();
            blend_at(
                floor.paint.light.as_ref().unwrap(),
                vec2(point.x - bounds.min.x, bounds.max.y - point.y),
            )
        })
        .collect()
}

/// The lightmap's nearest sample over the sector's light, as a browser blends them.
fn blend_at(light: &Light, pixel: Vec2) -> Vec3 {
    let map = light.map.as_ref().unwrap();
    let file = BASE64_STANDARD.decode(map.image.split([',', ')']).nth(1).unwrap()).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut samples).unwrap().width;
    let at = ((pixel - map.area.min) / (map.area.max.x - map.area.min.x) * width as f32).as_uvec2();
    let sample = Vec4::from(samples.as_chunks().0[(at.y * width + at.x) as usize].map(f32::from));
    Vec3::from(light.ambient.map(f32::from)).lerp(sample.truncate(), sample.w / 255.0)
}

fn spots(frame: &Frame, is_shadow: bool) -> usize {
    let lights = frame.planes.iter().filter_map(|plane| plane.paint.light.as_ref());
    lights.flat_map(|light| &light.spots).filter(|spot| (spot.colour[..3] == [0; 3]) == is_shadow).count()
}

#[test]
fn light_falls_off_and_adds_up() {
    let mut one = Hall::with(&[[256, 340, LAMP]]);
    let mut two = Hall::with(&[[256, 340, LAMP], [256, 172, LAMP]]);
    let [near, far] = [300.0, 200.0].map(|y| one.floor_at(256.0, y).x);
    assert!(near > far + 10.0 && far > Hall::with(&[]).floor_at(256.0, 200.0).x + 5.0, "{near}, {far}");
    assert!(two.floor_at(256.0, 256.0).x > one.floor_at(256.0, 256.0).x + 8.0);
}

#[test]
fn a_torch_gives_the_colour_of_its_flame() {
    let [blue, red] =
        [BLUE_TORCH, RED_TORCH].map(|torch| Hall::with(&[[256, 300, torch]]).floor_at(256.0, 256.0));
    assert!(blue.z > blue.x + 15.0 && red.x > red.z + 15.0, "{blue}, {red}");
}

#[test]
fn behind_a_pillar_is_darker_than_beside_it() {
    let built =
        [square(0, 512, 0, None), outline(&[[240, 240], [272, 240], [272, 272], [240, 272]], 0, None)];
    let lamp = [256, 320, LAMP];
    for mut hall in [Hall::with(&[lamp, [256, 256, PILLAR]]), Hall::new(&built.concat(), &[lamp])] {
        // Both are 110 units from the lamp.
        let behind = hall.floor_at(256.0, 210.0).x;
        let beside = hall.floor_at(178.0, 242.0).x;
        assert!(behind + 10.0 < beside, "{behind}, {beside}");
    }
}

#[test]
fn corners_are_a_little_darker() {
    let mut hall = Hall::with(&[]);
    let share = hall.floor_at(256.0, 506.0).x / hall.floor_at(256.0, 256.0).x;
    assert!((0.5..0.9).contains(&share), "{share}");
}

#[test]
fn the_pieces_of_a_floor_agree_where_they_meet() {
    let built = [square(0, 512, 0, None), outline(&[[240, 230], [290, 250], [260, 290]], 0, None)];
    // A frozen picture has a piece for each subsector.
    let frame = Hall::new(&built.concat(), &[[180, 330, LAMP]])
        .picture(View::Follow, PictureRequest { is_frozen: true, ..enhanced() });
    let edges =
        frame.planes.iter().flat_map(|plane| plane.shape.outline.polygons()).flat_map(|part| part.edges());
    let meetings: Vec<_> =
        edges.map(|edge| floor_pieces_at(&frame, edge.at(0.47))).filter(|pieces| pieces.len() > 1).collect();
    assert!(meetings.len() >= 3);
    assert!(meetings.iter().all(|pieces| pieces.iter().all(|piece| *piece == pieces[0])), "{meetings:?}");
}

#[test]
fn an_open_door_lets_light_through() {
    let mut walls = [(0, 72, 0), (72, 88, 1), (88, 400, 2)]
        .map(|(west, east, sector)| outline(&[[west, 0], [west, 512], [east, 512], [east, 0]], sector, None))
        .concat();
    walls.retain(|&(from, to, sector, _)| from[0] != to[0] || sector != 1);
    walls
        .iter_mut()
        .filter(|(from, to, ..)| from[0] == to[0] && matches!(from[0], 72 | 88))
        .for_each(|wall| wall.3 = Some(1));
    let mut hall = Hall::new(&walls, &[[130, 256, LAMP]]);
    let shut = hall.floor_at(40.0, 256.0).x;
    run(&mut hall.game, USE, 1);
    run(&mut hall.game, WAIT, 70);
    assert!(hall.floor_at(40.0, 256.0).x > shut + 15.0);
}

#[test]
fn things_take_the_light_and_have_shadows() {
    let imp = |things: &[[i32; 3]]| {
        let frame = Hall::with(things).frame();
        assert!(spots(&frame, true) > 0);
        frame.sprites.iter().find(|sprite| sprite.shape.position.y < 280.0).unwrap().paint.image.shade.row()
    };
    assert!(imp(&[[300, 256, IMP], [300, 310, LAMP]]) + 4 < imp(&[[300, 256, IMP]]));
    assert!(spots(&Hall::with(&[]).picture(View::Follow, enhanced()), true) > 0, "the player's own");
}

#[test]
fn a_shot_lights_what_is_near() {
    let mut hall = Hall::with(&[]);
    assert_eq!(spots(&hall.frame(), false), 0);
    run(&mut hall.game, FIRE, 6);
    assert!(spots(&hall.frame(), false) > 0);
}

#[test]
fn without_time_to_bake_the_picture_is_still_whole() {
    let mut hall = Hall::with(&[[256, 340, LAMP]]);
    let hurried = hall.picture(View::First, PictureRequest { has_time: Some(&|| false), ..enhanced() });
    assert!(
        hurried.walls.iter().all(|wall| wall.paint.light.as_ref().is_some_and(|light| light.map.is_none()))
    );
    assert_eq!(hurried.surface_count(), hall.frame().surface_count());
}

#[test]
fn a_pillar_is_solid_only_in_the_enhanced_look() {
    let mut hall = Hall::with(&[[256, 256, PILLAR]]);
    let counts = |frame: Frame| {
        (frame.solids.len(), frame.sprites.len(), frame.walls.iter().any(|wall| wall.paint.light.is_some()))
    };
    assert_eq!(counts(hall.frame()), (1, 0, true));
    assert_eq!(counts(hall.picture(View::First, PictureRequest::default())), (0, 1, false));
}
