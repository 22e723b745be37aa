//! A whole picture of a level: the camera, what it sees, and what the player holds.

use std::sync::Arc;

use doom_content::art::Art;
use doom_content::image::Shade;
use doom_engine::game::Game;
use doom_engine::sim::{Life, SKY_FLAT};
use glam::{Vec2, Vec3};

use super::camera::{Camera, Lens};
use super::cameras::{
    CameraContext, CameraController, CameraInput, CameraMode, OVERVIEW_DISTANCE, Orbit, View,
};
use super::crowd::{Crowd, CrowdView};
use super::detail::Detail;
use super::facing::SpriteFacing;
use super::frame::{Culling, ExtraObjects, Frame};
use super::hud::HeldSprite;
use super::interpolation::{InterpolatedWorld, PreviousTic, Viewer};
use super::joining::{Regions, join_planes};
use super::layout::Layout;
use super::light::Lighting;
use super::lights::Lights;
use super::look::Look;
use super::markers::{LandmarkLines, Marker, Markers};
use super::overview::Overview;
use super::sight::clear_share;
use super::situation::Situation;
use super::solids::{SolidRequest, Solids};
use super::subject::uncover_player;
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
    fn look(&self) -> Look {
        if cfg!(feature = "enhanced-look") { self.look } else { Look::Classic }
    }
}

pub struct Scene {
    pub camera_state: CameraState,
    pub eye: Vec3,
    pub angle: f32,
    pub frame: Frame,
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
    crowd: Crowd,
    facing: SpriteFacing,
    landmark_lines: LandmarkLines,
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
            crowd: Crowd::default(),
            facing: SpriteFacing::default(),
            landmark_lines: LandmarkLines::of(game.map()),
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
        let world = InterpolatedWorld {
            art: &self.art,
            layout: &self.layout,
            game,
            previous: &self.previous,
            fraction: request.fraction,
            fills_pits: false,
            has_least_light: false,
        };
        let viewer = world.viewer();
        let viewer = Viewer { angle: viewer.angle + request.turn_ahead, ..viewer };
        let situation = match controller.view() {
            View::First => Situation::default(),
            View::Follow | View::Spectator => Situation::of(&world, &viewer),
        };
        // Before the page has a size, a camera would have to divide by zero.
        let lens = Lens { size: request.lens.size.max(Vec2::ONE), focal: request.lens.focal.max(1.0) };
        let context =
            CameraContext { world: &world, viewer, situation: &situation, lens, is_demo: controller.is_demo };
        let orbit = controller.advance(request.camera_input, request.seconds, &context);
        let viewpoint = viewpoint(&world, &viewer, &orbit, controller.mode(), request);
        let world = InterpolatedWorld {
            fills_pits: orbit.above > 0.0,
            has_least_light: orbit.outside > 0.0,
            ..world
        };

        let units_per_pixel = orbit.distance / viewpoint.camera.lens.focal;
        if !request.is_frozen {
            self.frozen = None;
        }
        let solids = self.solids.gather(&world, viewer.eye, request.look(), request.solids);
        let sprite_scale = (units_per_pixel / 2.5).max(1.0);
        let is_overview = orbit.distance > OVERVIEW_DISTANCE;
        let mut draw = |left_out: &[bool]| {
            let extras = ExtraObjects { inserts: request.inserts, solids: &solids, left_out };
            match &self.frozen {
                Some(frozen) => frozen.seen_again(&world, &viewpoint, extras),
                None if is_overview => self.overview.frame(&world, &viewpoint, units_per_pixel, left_out),
                None => Frame::new(&world, &viewpoint, request.culling, extras),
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
        let mut held = if orbit.outside > 0.0 {
            [None; 2]
        } else {
            HeldSprite::both(&world, viewpoint.lighting, viewer.weapon_offset)
        };
        // A power-up's even light outshines all lamps, and from far above they could not be made out.
        let is_lit = request.look() == Look::Enhanced
            && viewpoint.lighting.fixed.is_none()
            && frame.overview_layers.is_empty();
        let has_time = request.has_time.unwrap_or(&|| true);
        let lit =
            if is_lit { self.lights.light_frame(&mut frame, &world, viewer.eye, has_time) } else { None };
        if let Some(lit) = &lit {
            lit.shade_unmapped(&mut frame);
            let is_bright = game.assets().info.state(game.player().weapon_sprites()[0].state).bright;
            if let Some(weapon) = &mut held[0]
                && !is_bright
            {
                weapon.image.shade = lit.shade_at(viewer.feet, game.body().sector);
            }
        }
        for solid in &mut frame.solids {
            let (ambient, rays) =
                lit.as_ref().map(|lit| lit.rays_at(solid.middle(), solid.sector)).unwrap_or_else(|| {
                    let distance = solid.position.truncate().distance(viewpoint.light_origin);
                    let shade = viewpoint.lighting.shade(world.sector(solid.sector).light, distance);
                    (Vec3::splat(1.0 - f32::from(shade.0 % Shade::INVERTED.0) / 32.0), Vec::new())
                });
            solid.show(viewpoint.camera.position, ambient, &rays);
        }
        if orbit.outside > 0.0 {
            uncover_player(&mut frame, &world, &viewpoint);
        }

        let mut markers = Vec::new();
        if let Some(mode) = controller.mode()
            && orbit.outside > 0.5
        {
            let placer = Markers { camera: &viewpoint.camera, sprite_scale };
            if mode != CameraMode::Chase {
                markers.push(placer.player(&viewer));
            }
            if frame.overview_layers.is_empty() {
                markers.extend(placer.threats(&situation));
            }
            if request.shows_landmarks {
                markers.extend(placer.landmarks(&self.landmark_lines, &world));
            }
        }
        // The line is drawn over all walls, so a camera that flies behind them does without it.
        let is_aim_in_sight = orbit.above > 0.0 || controller.mode() == Some(CameraMode::Chase);
        let has_aim = controller.mode().is_some() && is_aim_in_sight && game.player().life == Life::Alive;
        Scene {
            camera_state: CameraState {
                camera: viewpoint.camera,
                sprite_scale,
                sprite_angle: self.facing.follow(viewpoint.camera.angle),
            },
            eye: viewer.eye,
            angle: viewer.angle,
            frame,
            sky_opacity: viewpoint.ceiling_opacity(),
            backdrop_opacity: if viewpoint.cuts_foreground { 1.0 } else { 1.0 - viewpoint.ceiling_opacity() },
            aim: has_aim.then(|| Aim { start: viewer.chest(), end: situation.aim, opacity: orbit.outside }),
            markers,
            held,
        }
    }

    /// How many walls, floors, ceilings and sprites the level has now, seen or not.
    pub fn surface_total(&self, game: &Game) -> usize {
        let world = InterpolatedWorld {
            art: &self.art,
            layout: &self.layout,
            game,
            previous: &self.previous,
            fraction: 1.0,
            fills_pits: false,
            has_least_light: false,
        };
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
