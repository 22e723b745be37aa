//! A whole picture of a level: the camera, what it sees, and what the player holds.

use std::sync::Arc;

use doom_content::art::Art;
use doom_content::image::{Colormap, Shade};
use doom_engine::game::Game;
use doom_engine::sim::SKY_FLAT;
use doom_grid::buildings::lots;
use glam::{Vec2, Vec3};

use super::boom::{BOOM, BoomLevel, is_boom};
use super::camera::{Camera, Lens};
use super::cameras::{
    CameraContext, CameraController, CameraInput, CameraMode, OVERVIEW_DISTANCE, Orbit, View,
};
use super::crowd::{Crowd, CrowdView};
use super::detail::Detail;
use super::extras::EXTRAS;
use super::facing::SpriteFacing;
use super::frame::{Culling, ExtraObjects, Frame};
use super::hud::HeldSprite;
use super::interpolation::{InterpolatedWorld, PreviousTic, Viewer};
use super::joining::{Regions, join_planes};
use super::layout::Layout;
use super::light::Lighting;
use super::lights::Lights;
use super::look::Look;
use super::markers::{LandmarkLines, Marker};
use super::overview::Overview;
use super::sight::clear_share;
use super::situation::Situation;
use super::sky::{Sky, SkyCaps};
use super::solids::{SolidRequest, Solids};
use super::surface::{InsertRequest, PlaneSide, wall_count};
use super::viewpoint::Viewpoint;

/// How far along the ground a camera outside sees, beyond its own distance from what it looks at.
const OUTSIDE_RANGE: f32 = 1100.0;

/// The camera, and what depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraState {
    pub camera: Camera,
    /// The magnification of sprites. It is above 1 from far away, so that sprites can still be made out.
    pub sprite_scale: f32,
    /// The camera's angle as sprites take it, which is in steps while it turns.
    pub sprite_angle: f32,
    /// The radians by which sprites lean back. They face a camera outside, and stay upright for the player's own eyes.
    pub sprite_tilt: f32,
}

/// The line from the player to what a shot would hit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aim {
    pub start: Vec3,
    pub end: Vec3,
    pub opacity: f32,
}

/// What is asked of one picture.
#[derive(Clone, Copy, Default)]
pub struct PictureRequest<'a> {
    pub lens: Lens,
    /// How much of the latest tic to show, from 0 to 1.
    pub fraction: f32,
    /// The time since the last picture.
    pub seconds: f32,
    /// Radians that the mouse has turned and the game has yet to.
    pub turn_ahead: f32,
    /// Radians by which the player looks down.
    pub pitch: f32,
    pub camera_input: CameraInput,
    pub culling: Culling,
    /// Whether to keep to the surfaces of the first picture that asks for this.
    pub is_frozen: bool,
    pub is_unlit: bool,
    pub look: Look,
    pub detail: Detail,
    /// Whether outside views mark keys, locked doors and exits.
    pub shows_landmarks: bool,
    /// Whether there is still time to bake light. Without it, there always is.
    pub has_time: Option<&'a dyn Fn() -> bool>,
    pub inserts: &'a [InsertRequest],
    pub solids: &'a [SolidRequest],
}

impl PictureRequest<'_> {
    /// The look that is drawn. Where it is a constant, the linker leaves out all that only the other needs.
    pub(crate) fn look(&self) -> Look {
        if cfg!(feature = "enhanced-look") { self.look } else { Look::Classic }
    }
}

pub struct Scene {
    pub camera_state: CameraState,
    pub eye: Vec3,
    pub angle: f32,
    pub frame: Frame,
    /// The colormap of all its images, unless that is `COLORMAP`.
    pub colormap: Option<Arc<Colormap>>,
    /// The skies that can be seen, from the back.
    pub skies: Vec<Sky>,
    pub sky_opacity: f32,
    /// The opacity of what is shown where the camera sees past the level.
    pub backdrop_opacity: f32,
    pub aim: Option<Aim>,
    pub markers: Vec<Marker>,
    /// The weapon, then its flash.
    pub held: [Option<HeldSprite>; 2],
}

/// What is kept from one picture of a level to the next.
pub struct LevelScene {
    art: Arc<Art>,
    layout: Layout,
    /// The regions of floors, and those of ceilings.
    regions: [Regions; 2],
    previous: PreviousTic,
    overview: Overview,
    lights: Lights,
    solids: Solids,
    has_city: bool,
    crowd: Crowd,
    facing: SpriteFacing,
    landmark_lines: LandmarkLines,
    sky_caps: SkyCaps,
    /// It is made for the first picture by Boom's rules.
    boom: Option<BoomLevel>,
    frozen: Option<Frame>,
}

impl LevelScene {
    pub fn new(art: Arc<Art>, game: &Game) -> Self {
        let layout = Layout::new(game.map());
        Self {
            art,
            regions: [PlaneSide::Floor, PlaneSide::Ceiling]
                .map(|side| Regions::new(game.map(), &layout, side)),
            layout,
            previous: PreviousTic::default(),
            overview: Overview::default(),
            lights: Lights::default(),
            solids: Solids::default(),
            has_city: !lots(game.map()).is_empty(),
            crowd: Crowd::default(),
            facing: SpriteFacing::default(),
            landmark_lines: LandmarkLines::of(game),
            sky_caps: SkyCaps::default(),
            boom: None,
            frozen: None,
        }
    }

    /// Notes where everything is, to interpolate from. It is needed before each tic, and after any jump in time.
    pub fn record_previous_tic(&mut self, game: &Game) {
        self.previous.record_previous_tic(game);
    }

    pub fn picture(
        &mut self,
        game: &Game,
        controller: &mut CameraController,
        request: &PictureRequest,
    ) -> Scene {
        let world = InterpolatedWorld::new(&self.art, &self.layout, game, &self.previous, request.fraction);
        // Before the page has a size, a camera would have to divide by zero.
        let lens = Lens { size: request.lens.size.max(Vec2::ONE), focal: request.lens.focal.max(1.0) };
        let viewer = world.viewer();
        let most_pitch = lens.most_pitch();
        let pitch = request.pitch.max(-most_pitch).min(most_pitch);
        let viewer = Viewer { angle: viewer.angle + request.turn_ahead, pitch, ..viewer };
        let extras = EXTRAS.get();
        let situation = match (controller.view(), extras) {
            (View::Follow | View::Spectator, Some(extras)) => (extras.situation)(&world, &viewer),
            _ => Situation::default(),
        };
        let context =
            CameraContext { world: &world, viewer, situation: &situation, lens, is_demo: controller.is_demo };
        let orbit = match extras {
            Some(extras) => {
                (extras.advance_camera)(controller, request.camera_input, request.seconds, &context)
            }
            None => Orbit::in_eyes_of(&viewer),
        };
        let mut viewpoint = viewpoint(&world, &viewer, &orbit, controller.mode(), request);
        let boom = BOOM.get().filter(|_| is_boom(game));
        let boom = boom.map(|code| (code.view)(code, &mut self.boom, &world, &viewer, &mut viewpoint));
        let world = InterpolatedWorld {
            fills_pits: orbit.above > 0.0,
            has_least_light: orbit.outside > 0.0,
            boom,
            ..world
        };

        let units_per_pixel = orbit.distance / viewpoint.camera.lens.focal;
        if !request.is_frozen {
            self.frozen = None;
        }
        let solids = extras.map_or_else(Vec::new, |extras| {
            (extras.gather_solids)(&mut self.solids, &world, viewer.eye, request.look(), request.solids)
        });
        let sprite_scale = (units_per_pixel / 2.5).max(1.0);
        let is_overview = orbit.distance > OVERVIEW_DISTANCE;
        let mut draw = |left_out: &[bool]| {
            let objects = ExtraObjects { inserts: request.inserts, solids: &solids, left_out };
            match (&self.frozen, extras) {
                (Some(frozen), _) => frozen.seen_again(&world, &viewpoint, objects),
                (None, Some(extras)) if is_overview => {
                    (extras.overview)(&mut self.overview, &world, &viewpoint, units_per_pixel, left_out)
                }
                (None, _) => Frame::new(&world, &viewpoint, request.culling, objects),
            }
        };
        let mut frame = if request.culling == Culling::Bsp && self.frozen.is_none() {
            let view = CrowdView {
                world: &world,
                viewpoint: &viewpoint,
                solids: &solids,
                sprite_scale,
                is_overview,
            };
            self.crowd.draw(view, &mut draw)
        } else {
            draw(&[])
        };
        if request.is_frozen && self.frozen.is_none() && frame.overview_layers.is_empty() {
            self.frozen = Some(frame.clone());
        }
        if request.culling == Culling::Bsp && !request.is_frozen {
            join_planes(&mut frame, &self.regions, &world, &viewpoint);
        }
        let held = if orbit.outside > 0.0 {
            [None; 2]
        } else {
            HeldSprite::both(&world, viewpoint.lighting, viewer.weapon_offset)
        };
        let mut scene = Scene {
            camera_state: CameraState {
                camera: orbit.camera(request.lens),
                sprite_scale,
                sprite_angle: self.facing.follow(viewpoint.camera.angle),
                sprite_tilt: viewpoint.camera.tilt,
            },
            eye: viewer.eye,
            angle: viewer.angle,
            colormap: boom.and_then(|boom| boom.colormap.cloned()),
            skies: match boom {
                _ if !frame.has_sky() => Vec::new(),
                Some(boom) => (boom.code.skies)(boom, &world, &frame, &viewpoint, &orbit.camera(lens)),
                None => vec![Sky::of_level(&world)],
            },
            frame,
            sky_opacity: viewpoint.ceiling_opacity(),
            backdrop_opacity: if viewpoint.cuts_foreground { 1.0 } else { 1.0 - viewpoint.ceiling_opacity() },
            aim: None,
            markers: Vec::new(),
            held,
        };
        if let Some(extras) = extras {
            let context = CameraContext { world: &world, ..context };
            (extras.light)(&mut scene, &mut self.lights, &context, &viewpoint, request);
            (extras.mark)(&mut scene, controller.mode(), &self.landmark_lines, &context, &viewpoint, request);
            let colours = scene.colormap.as_ref().map_or(&self.art.colours, |colormap| &colormap.colours);
            for sky in scene.skies.iter_mut().filter(|_| viewpoint.pitch != 0.0) {
                (extras.add_sky_cap)(&mut self.sky_caps, sky, viewpoint.pitch, &self.art, colours);
            }
        }
        scene
    }

    /// Whether such a picture would lack something without [`EXTRAS`].
    pub fn needs_extras(&self, controller: &CameraController, request: &PictureRequest) -> bool {
        let has_solids = self.has_city || !request.solids.is_empty();
        controller.view() != View::First
            || request.look() == Look::Enhanced
            || has_solids
            || request.pitch != 0.0
    }

    /// How many walls, floors, ceilings and sprites the level has now, seen or not.
    pub fn surface_total(&self, game: &Game) -> usize {
        let world = InterpolatedWorld::new(&self.art, &self.layout, game, &self.previous, 1.0);
        let walls: usize = game.map().segs.ids().map(|seg| wall_count(seg, &world)).sum();
        let sectors = game.map().subsectors.iter().map(|subsector| world.sector(subsector.sector));
        let planes = sectors
            .flat_map(|sector| [sector.floor_flat, sector.ceiling_flat])
            .filter(|&flat| flat != SKY_FLAT);
        walls + planes.count() + world.things().count()
    }
}

fn viewpoint(
    world: &InterpolatedWorld,
    viewer: &Viewer,
    orbit: &Orbit,
    mode: Option<CameraMode>,
    request: &PictureRequest,
) -> Viewpoint {
    let player = world.game.player();
    let camera = orbit.camera(request.lens);
    let (is_outside, is_above) = (orbit.outside > 0.0, orbit.above > 0.0);
    let (camera, pitch) = if is_outside || camera.tilt == 0.0 {
        (camera, 0.0)
    } else {
        (camera.cover_for_player(), camera.tilt)
    };
    let fades = request.look() == Look::Classic && request.detail == Detail::Full;
    let mut lighting = Lighting { fades, ..Lighting::of(player) };
    if is_outside {
        lighting = lighting.seen_from_outside();
    }
    if is_above {
        lighting = lighting.seen_from_above();
    }
    if request.is_unlit {
        lighting.fixed = Some(Shade::BRIGHTEST);
    }
    let is_chasing = is_outside && !is_above && mode != Some(CameraMode::Fly);
    let is_walled_off = || {
        // A wall stops a line only from its front.
        let head = viewer.feet.with_z(camera.position.z);
        clear_share(world, head, camera.position) < 1.0 || clear_share(world, camera.position, head) < 1.0
    };
    let mut viewpoint = Viewpoint {
        camera,
        pitch,
        outside: orbit.outside,
        above: orbit.above,
        trims_walls: false,
        cuts_foreground: is_chasing && is_walled_off(),
        body: player.body,
        subject: (is_above || is_chasing).then(|| viewer.chest()),
        light_origin: if is_above { viewer.feet.truncate() } else { camera.ground() },
        lighting,
        detail: request.detail,
        range: if is_outside { orbit.distance + OUTSIDE_RANGE } else { f32::INFINITY },
    };
    viewpoint.trims_walls = !viewpoint.has_ceilings();
    viewpoint
}
