//! A whole picture of a level: the camera, what it sees, and what the player holds.

use std::sync::Arc;

use doom_content::art::Art;
use doom_content::image::Shade;
use doom_engine::game::Game;
use doom_engine::sim::{Life, SKY_FLAT};
use glam::{Vec2, Vec3};

use super::camera::{Camera, Lens};
use super::camera_controller::{CameraContext, CameraController, CameraInput, Orbit, View};
use super::frame::{Culling, ExtraObjects, Frame};
use super::hud::HeldSprite;
use super::interpolation::{InterpolatedWorld, PreviousTic, Viewer};
use super::joining::{Regions, join_planes};
use super::layout::Layout;
use super::light::Lighting;
use super::lights::Lights;
use super::look::Look;
use super::overview::Overview;
use super::polygon::Edge;
use super::solids::{SolidRequest, Solids};
use super::surface::{InsertRequest, PlaneSide, wall_count};
use super::viewpoint::Viewpoint;

/// From farther away than this, the level is drawn in less detail.
const OVERVIEW_DISTANCE: f32 = 900.0;
/// How far along the ground a camera outside sees, beyond its own distance from what it looks at.
const OUTSIDE_RANGE: f32 = 1100.0;
const AIM_LENGTH: f32 = 640.0;
const AIM_HEIGHT: f32 = 36.0;

/// The camera, and what depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraState {
    pub camera: Camera,
    /// The magnification of sprites. It is above 1 from far away, so that sprites can still be made out.
    pub sprite_scale: f32,
}

/// The line from the player to the first wall that he faces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aim {
    pub start: Vec2,
    pub end: Vec2,
    pub height: f32,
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
    /// Whether there is still time to bake light. Without it, there always is.
    pub has_time: Option<&'a dyn Fn() -> bool>,
    pub inserts: &'a [InsertRequest],
    pub solids: &'a [SolidRequest],
}

pub struct Scene {
    pub camera_state: CameraState,
    pub eye: Vec3,
    pub angle: f32,
    pub frame: Frame,
    pub sky_opacity: f32,
    pub aim: Option<Aim>,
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
        };
        let viewer = world.viewer();
        let viewer = Viewer { angle: viewer.angle + request.turn_ahead, ..viewer };
        let map = self.layout.subtree(game.map().root).bounds;
        let context = CameraContext {
            eye: viewer.eye,
            feet: viewer.feet,
            angle: viewer.angle,
            map,
            lens: request.lens,
        };
        controller.apply_input(request.camera_input, &context);
        let orbit = controller.advance(request.seconds, &context);
        let viewpoint = viewpoint(game, &viewer, &orbit, controller.view(), request);
        let world = InterpolatedWorld { fills_pits: orbit.outside > 0.0, ..world };

        let units_per_pixel = orbit.distance / viewpoint.camera.lens.focal;
        if !request.is_frozen {
            self.frozen = None;
        }
        let solids = self.solids.gather(&world, viewer.eye, request.look, request.solids);
        let extras = ExtraObjects { inserts: request.inserts, solids: &solids };
        let mut frame = match &self.frozen {
            Some(frozen) => frozen.seen_again(&world, &viewpoint, extras),
            None if orbit.distance > OVERVIEW_DISTANCE => {
                self.overview.frame(&world, &viewpoint, units_per_pixel)
            }
            None => Frame::new(&world, &viewpoint, request.culling, extras),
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
        let is_lit = request.look == Look::Enhanced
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
        Scene {
            camera_state: CameraState {
                camera: viewpoint.camera,
                sprite_scale: (units_per_pixel / 2.5).max(1.0),
            },
            eye: viewer.eye,
            angle: viewer.angle,
            frame,
            sky_opacity: viewpoint.ceiling_opacity(),
            aim: (orbit.outside > 0.0 && game.player().life == Life::Alive)
                .then(|| aim(&world, &viewer, orbit.outside)),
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
        };
        let walls: usize = game.map().segs.ids().map(|seg| wall_count(seg, &world)).sum();
        let sectors = game.map().subsectors.iter().map(|subsector| world.sector(subsector.sector));
        let planes = sectors
            .flat_map(|sector| [sector.floor_flat, sector.ceiling_flat])
            .filter(|&flat| flat != SKY_FLAT);
        walls + planes.count() + world.things().count()
    }
}

fn viewpoint(game: &Game, viewer: &Viewer, orbit: &Orbit, view: View, request: &PictureRequest) -> Viewpoint {
    let mut lighting = Lighting::of(game.player());
    if request.is_unlit {
        lighting.fixed = Some(Shade::BRIGHTEST);
    } else if orbit.outside > 0.0 {
        lighting = lighting.seen_from_outside();
    }
    lighting.fades = request.look == Look::Classic;
    Viewpoint {
        camera: orbit.camera(request.lens),
        outside: orbit.outside,
        body: game.player().body,
        subject: (view == View::Follow && orbit.outside > 0.0).then_some(orbit.target),
        light_origin: viewer.feet.truncate(),
        lighting,
        range: if orbit.outside > 0.0 { orbit.distance + OUTSIDE_RANGE } else { f32::INFINITY },
    }
}

fn aim(world: &InterpolatedWorld, viewer: &Viewer, opacity: f32) -> Aim {
    let start = viewer.feet.truncate();
    let height = viewer.feet.z + AIM_HEIGHT;
    let path = Edge { start, end: start + Vec2::from_angle(viewer.angle) * AIM_LENGTH };
    let is_open = |sector| (world.sector(sector).floor..world.sector(sector).ceiling).contains(&height);
    let stops = world.map().lines.iter().filter_map(|line| {
        let wall = Edge::from(line.ray());
        let (before, after) = (wall.side_of(path.start), wall.side_of(path.end));
        let crosses = before * after < 0.0 && path.faces(wall.start) != path.faces(wall.end);
        (crosses && !(is_open(line.front_sector) && line.back_sector.is_some_and(is_open)))
            .then(|| before / (before - after))
    });
    Aim { start, end: path.at(stops.fold(1.0, f32::min)), height, opacity }
}
