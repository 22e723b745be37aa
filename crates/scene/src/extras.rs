//! The parts of a picture that first person in the classic look does without: the cameras outside the player, the
//! enhanced look's light, solids, and the sky's caps. The site and the element download them after their first picture.

use doom_content::art::Art;
use doom_content::image::Shade;
use doom_engine::sim::Life;
use doom_engine::wad::Colours;
use doom_lazy::lazy;
use glam::Vec3;

use crate::cameras::{CameraContext, CameraController, CameraInput, CameraMode, Orbit};
use crate::frame::Frame;
use crate::interpolation::{InterpolatedWorld, Viewer};
use crate::level::{Aim, PictureRequest, Scene};
use crate::lights::Lights;
use crate::look::Look;
use crate::markers::{LandmarkLines, Markers};
use crate::overview::Overview;
use crate::situation::Situation;
use crate::sky::{Sky, SkyCaps};
use crate::solids::{Solid, SolidRequest, Solids};
use crate::subject::uncover_player;
use crate::viewpoint::Viewpoint;

/// The functions through which all of that code is reached.
pub struct Extras {
    pub(crate) situation: fn(&InterpolatedWorld, &Viewer) -> Situation,
    pub(crate) advance_camera: fn(&mut CameraController, CameraInput, f32, &CameraContext) -> Orbit,
    pub(crate) gather_solids: fn(&mut Solids, &InterpolatedWorld, Vec3, Look, &[SolidRequest]) -> Vec<Solid>,
    pub(crate) overview: fn(&mut Overview, &InterpolatedWorld, &Viewpoint, f32, &[bool]) -> Frame,
    pub(crate) light: fn(&mut Scene, &mut Lights, &CameraContext, &Viewpoint, &PictureRequest),
    pub(crate) mark: Mark,
    pub(crate) add_sky_cap: fn(&mut SkyCaps, &mut Sky, f32, &Art, &Colours),
}

type Mark = fn(&mut Scene, Option<CameraMode>, &LandmarkLines, &CameraContext, &Viewpoint, &PictureRequest);

lazy! {
    /// Until it is loaded, every picture is in first person and in the classic look, and has no solids.
    #[module = extras]
    pub static EXTRAS: Extras = Extras {
        situation: Situation::of,
        advance_camera: CameraController::advance,
        gather_solids: Solids::gather,
        overview: Overview::frame,
        light,
        mark,
        add_sky_cap: SkyCaps::add_cap,
    };
}

/// Adds the enhanced look's light, and shades the solids.
fn light(
    scene: &mut Scene,
    lights: &mut Lights,
    context: &CameraContext,
    viewpoint: &Viewpoint,
    request: &PictureRequest,
) {
    let Scene { frame, held, .. } = scene;
    let CameraContext { world, viewer, .. } = *context;
    // A power-up's even light outshines all lamps, and from far above they could not be made out. Fog is a
    // matter of depth, which they know nothing of.
    let is_lit = request.look() == Look::Enhanced
        && viewpoint.lighting.fixed.is_none()
        && viewpoint.lighting.haze == [0; 3]
        && frame.overview_layers.is_empty();
    let has_time = request.has_time.unwrap_or(&|| true);
    let lit =
        if is_lit { lights.light_frame(frame, world, viewer.eye, request.detail, has_time) } else { None };
    if let Some(lit) = &lit {
        lit.shade_unmapped(frame);
        let is_bright = world.game.assets().info.state(world.game.player().weapon_sprites()[0].state).bright;
        if let Some(weapon) = &mut held[0]
            && !is_bright
        {
            weapon.image.shade = lit.shade_at(viewer.feet, world.game.body().sector);
        }
    }
    for solid in &mut frame.solids {
        let (ambient, rays) =
            lit.as_ref().map(|lit| lit.rays_at(solid.middle(), solid.sector)).unwrap_or_else(|| {
                let distance = solid.position.truncate().distance(viewpoint.light_origin);
                let shade = viewpoint.lighting.shade(world.sector(solid.sector).thing_light, distance);
                (Vec3::splat(1.0 - f32::from(shade.0 % Shade::INVERTED.0) / 32.0), Vec::new())
            });
        solid.show(viewpoint.camera.position, ambient, &rays);
    }
}

/// Adds what a camera outside the player shows of him and of his surroundings.
fn mark(
    scene: &mut Scene,
    mode: Option<CameraMode>,
    landmark_lines: &LandmarkLines,
    context: &CameraContext,
    viewpoint: &Viewpoint,
    request: &PictureRequest,
) {
    let Scene { frame, markers, aim, camera_state, .. } = scene;
    let CameraContext { world, viewer, situation, .. } = *context;
    if viewpoint.outside > 0.0 {
        uncover_player(frame, world, viewpoint);
    }

    if let Some(mode) = mode
        && viewpoint.outside > 0.5
    {
        let placer = Markers { camera: &viewpoint.camera, sprite_scale: camera_state.sprite_scale };
        if mode != CameraMode::Chase {
            markers.push(placer.player(&viewer));
        }
        markers.extend(placer.names(world));
        if frame.overview_layers.is_empty() {
            markers.extend(placer.threats(situation));
        }
        if request.shows_landmarks {
            markers.extend(placer.landmarks(landmark_lines, world));
        }
    }
    // The line is drawn over all walls, so a camera that flies behind them does without it.
    let is_aim_in_sight = viewpoint.above > 0.0 || mode == Some(CameraMode::Chase);
    let has_aim = mode.is_some() && is_aim_in_sight && world.game.player().life == Life::Alive;
    *aim = has_aim.then(|| Aim { start: viewer.chest(), end: situation.aim, opacity: viewpoint.outside });
}
