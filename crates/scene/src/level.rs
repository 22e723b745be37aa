//! A whole picture of a level: the camera, what it sees, and what the player holds.

use std::sync::Arc;

use doom_content::art::Art;
use doom_content::image::Shade;
use doom_engine::game::Game;
use doom_engine::sim::{Life, SKY_FLAT};
use glam::{Vec2, Vec3};

use super::camera::{Camera, Lens};
use super::director::{CameraController, CameraInput, Orbit, Setting, View};
use super::frame::{Culling, Frame, Guests};
use super::hud::HeldSprite;
use super::joining::{Fields, join_planes};
use super::layout::Layout;
use super::light::Lighting;
use super::lights::Lights;
use super::look::Look;
use super::moment::{InterpolatedWorld, PreviousTic, Viewer};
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
pub struct Shot {
    pub camera: Camera,
    /// Above 1 from far away, so that sprites can still be made out.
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
pub struct Request<'a> {
    pub lens: Lens,
    /// How much of the latest tic to show, from 0 to 1.
    pub fraction: f32,
    /// Since the last picture.
    pub seconds: f32,
    /// Radians that the mouse has turned and the game has yet to.
    pub turn_ahead: f32,
    pub nudge: CameraInput,
    pub culling: Culling,
    /// Keeps to the surfaces of the first picture that asks for this.
    pub is_frozen: bool,
    pub is_unlit: bool,
    pub look: Look,
    /// Whether there is still time to bake light. Without it, there always is.
    pub has_time: Option<&'a dyn Fn() -> bool>,
    pub inserts: &'a [InsertRequest],
    pub solids: &'a [SolidRequest],
}

pub struct Scene {
    pub shot: Shot,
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
    /// Of floors, and of ceilings.
    fields: [Fields; 2],
    past: PreviousTic,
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
            fields: [PlaneSide::Floor, PlaneSide::Ceiling].map(|side| Fields::new(game.map(), &layout, side)),
            layout,
            past: PreviousTic::default(),
            overview: Overview::default(),
            lights: Lights::default(),
            solids: Solids::default(),
            frozen: None,
        }
    }

    /// Call it before each tic, and after any jump in time.
    pub fn remember(&mut self, game: &Game) {
        self.past.remember(game);
    }

    pub fn picture(&mut self, game: &Game, director: &mut CameraController, request: &Request) -> Scene {
        let moment = InterpolatedWorld {
            art: &self.art,
            layout: &self.layout,
            game,
            past: &self.past,
            fraction: request.fraction,
            fills_pits: false,
        };
        let viewer = moment.viewer();
        let viewer = Viewer { angle: viewer.angle + request.turn_ahead, ..viewer };
        let map = self.layout.subtree(game.map().root).bounds;
        let setting =
            Setting { eye: viewer.eye, feet: viewer.feet, angle: viewer.angle, map, lens: request.lens };
        director.nudge(request.nudge, &setting);
        let orbit = director.advance(request.seconds, &setting);
        let viewpoint = viewpoint(game, &viewer, &orbit, director.view(), request);
        let moment = InterpolatedWorld { fills_pits: orbit.outside > 0.0, ..moment };

        let units_per_pixel = orbit.distance / viewpoint.camera.lens.focal;
        self.frozen.take_if(|_| !request.is_frozen);
        let solids = self.solids.gather(&moment, viewer.eye, request.look, request.solids);
        let guests = Guests { inserts: request.inserts, solids: &solids };
        let mut frame = match &self.frozen {
            Some(frozen) => frozen.seen_again(&moment, &viewpoint, guests),
            None if orbit.distance > OVERVIEW_DISTANCE => {
                self.overview.frame(&moment, &viewpoint, units_per_pixel)
            }
            None => Frame::new(&moment, &viewpoint, request.culling, guests),
        };
        if request.is_frozen && self.frozen.is_none() && frame.terraces.is_empty() {
            self.frozen = Some(frame.clone());
        }
        if request.culling == Culling::Bsp && !request.is_frozen {
            join_planes(&mut frame, &self.fields, &moment, &viewpoint);
        }
        let mut held = match orbit.outside > 0.0 {
            true => [None; 2],
            false => HeldSprite::both(&moment, viewpoint.lighting, viewer.weapon_offset),
        };
        // A power-up's even light outshines all lamps, and from far above they could not be made out.
        let is_lit =
            request.look == Look::Enhanced && viewpoint.lighting.fixed.is_none() && frame.terraces.is_empty();
        let has_time = request.has_time.unwrap_or(&|| true);
        let lit = is_lit.then(|| self.lights.shine(&mut frame, &moment, viewer.eye, has_time)).flatten();
        if let Some(lit) = &lit {
            lit.shade_the_rest(&mut frame);
            let is_bright = game.assets().info.state(game.player().held()[0].state).bright;
            if let Some(weapon) = held[0].as_mut().filter(|_| !is_bright) {
                weapon.image.shade = lit.shade_at(viewer.feet, game.body().sector);
            }
        }
        for solid in &mut frame.solids {
            let (ambient, rays) =
                lit.as_ref().map(|lit| lit.rays_at(solid.middle(), solid.sector)).unwrap_or_else(|| {
                    let distance = solid.position.truncate().distance(viewpoint.lamp);
                    let shade = viewpoint.lighting.shade(moment.sector(solid.sector).light, distance);
                    (Vec3::splat(1.0 - f32::from(shade.0 % Shade::INVERTED.0) / 32.0), Vec::new())
                });
            solid.show(viewpoint.camera.position, ambient, &rays);
        }
        Scene {
            shot: Shot { camera: viewpoint.camera, sprite_scale: (units_per_pixel / 2.5).max(1.0) },
            eye: viewer.eye,
            angle: viewer.angle,
            frame,
            sky_opacity: viewpoint.ceiling_opacity(),
            aim: (orbit.outside > 0.0 && game.player().life == Life::Alive)
                .then(|| aim(&moment, &viewer, orbit.outside)),
            held,
        }
    }

    /// How many walls, floors, ceilings and sprites the level has now, seen or not.
    pub fn surface_total(&self, game: &Game) -> usize {
        let moment = InterpolatedWorld {
            art: &self.art,
            layout: &self.layout,
            game,
            past: &self.past,
            fraction: 1.0,
            fills_pits: false,
        };
        let walls: usize = game.map().segs.ids().map(|seg| wall_count(seg, &moment)).sum();
        let sectors = game.map().subsectors.iter().map(|subsector| moment.sector(subsector.sector));
        let planes = sectors
            .flat_map(|sector| [sector.floor_flat, sector.ceiling_flat])
            .filter(|&flat| flat != SKY_FLAT);
        walls + planes.count() + moment.things().count()
    }
}

fn viewpoint(game: &Game, viewer: &Viewer, orbit: &Orbit, view: View, request: &Request) -> Viewpoint {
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
        lamp: viewer.feet.truncate(),
        lighting,
        range: if orbit.outside > 0.0 { orbit.distance + OUTSIDE_RANGE } else { f32::INFINITY },
    }
}

fn aim(moment: &InterpolatedWorld, viewer: &Viewer, opacity: f32) -> Aim {
    let (start, height) = (viewer.feet.truncate(), viewer.feet.z + AIM_HEIGHT);
    let path = Edge { start, end: start + Vec2::from_angle(viewer.angle) * AIM_LENGTH };
    let is_open = |sector| (moment.sector(sector).floor..moment.sector(sector).ceiling).contains(&height);
    let stops = moment.map().lines.iter().filter_map(|line| {
        let wall = Edge::from(line.ray());
        let (before, after) = (wall.side_of(path.start), wall.side_of(path.end));
        let crosses = before * after < 0.0 && path.faces(wall.start) != path.faces(wall.end);
        (crosses && !(is_open(line.front_sector) && line.back_sector.is_some_and(is_open)))
            .then(|| before / (before - after))
    });
    Aim { start, end: path.at(stops.fold(1.0, f32::min)), height, opacity }
}
