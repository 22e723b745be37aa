//! The choice among the cameras.

use std::f32::consts::{FRAC_PI_2, TAU};

use doom_engine::map::MapName;
use glam::Vec2;

use super::chase::ChaseCamera;
use super::flying::FlyingCamera;
use super::map::MapCamera;
use super::tracking::TrackingCamera;
use super::{CameraContext, CameraInput, CameraMode, CameraPose, Orbit, View};
use crate::polygon::Rect;

const FLIGHT_SECONDS: f32 = 0.9;
const SECONDS_PER_CIRCLE: f32 = 50.0;

/// The camera of one mode.
enum ActiveCamera {
    Eyes,
    Tracking(TrackingCamera),
    Chase(ChaseCamera),
    Map(MapCamera),
    Flying(FlyingCamera),
}

/// Where the next camera is to start. Only a picture knows the level, so this waits for the next one.
#[derive(Clone, Copy)]
enum Placement {
    /// Where its mode usually does.
    Usual,
    WholeMap,
    Player,
    /// As near as the overhead camera goes, on the way up from the chase.
    Nearest,
    Pose(Orbit),
}

/// Which view and mode are on, and where their camera is.
pub struct CameraController {
    view: View,
    /// The modes that the two outside views were last in.
    follow_mode: CameraMode,
    spectator_mode: CameraMode,
    camera: ActiveCamera,
    placement: Option<Placement>,
    /// The level of the last picture. A seek or a new life on the same one leaves the camera where it is.
    level: Option<(MapName, Rect)>,
    /// Where the camera was in the last picture, and where it was flying to.
    shown: Option<Orbit>,
    goal: Option<Orbit>,
    /// Where the flight began, and how far along it is, from 0 to 1.
    flight: Option<(Orbit, f32)>,
    /// Whether a change of camera is a cut instead of a flight.
    pub reduces_motion: bool,
    /// Whether the orbit stands still.
    pub is_still: bool,
    /// Whether the viewer only watches, and does not aim by the picture.
    pub is_demo: bool,
}

impl Default for CameraController {
    fn default() -> Self {
        Self {
            view: View::First,
            follow_mode: CameraMode::Overhead,
            spectator_mode: CameraMode::Map,
            camera: ActiveCamera::Eyes,
            placement: None,
            level: None,
            shown: None,
            goal: None,
            flight: None,
            reduces_motion: false,
            is_still: false,
            is_demo: false,
        }
    }
}

impl CameraController {
    pub fn view(&self) -> View {
        self.view
    }

    /// The mode, or `None` in first person.
    pub fn mode(&self) -> Option<CameraMode> {
        match self.view {
            View::First => None,
            View::Follow => Some(self.follow_mode),
            View::Spectator => Some(self.spectator_mode),
        }
    }

    /// Where a camera outside the player is, or will be when its flight ends.
    pub fn pose(&self) -> Option<CameraPose> {
        self.mode().and(self.goal).map(|goal| CameraPose::of(&goal))
    }

    /// Flies to a view, in the mode that it was last in.
    pub fn set_view(&mut self, view: View) {
        if view != self.view {
            self.view = view;
            self.placement = Some(Placement::Usual);
        }
    }

    /// Flies to a mode, and so to its view. Within the spectator's view, most take over where the camera is.
    pub fn set_mode(&mut self, mode: CameraMode) {
        let placement = match (self.mode(), mode, self.goal) {
            (Some(old), ..) if old == mode => return,
            _ if self.placement.is_some() => Placement::Usual,
            (Some(CameraMode::Map), CameraMode::Orbit | CameraMode::Fly, Some(goal))
            | (Some(CameraMode::Track | CameraMode::Orbit), CameraMode::Fly, Some(goal)) => {
                Placement::Pose(goal)
            }
            _ => Placement::Usual,
        };
        self.switch(mode, placement);
    }

    /// Flies to a pose, from which the mode goes on. From first person, that is the spectator's view.
    pub fn set_pose(&mut self, pose: CameraPose) {
        if let Some(orbit) = pose.orbit() {
            self.switch(self.mode().unwrap_or(self.spectator_mode), Placement::Pose(orbit));
        }
    }

    /// Has the spectator see the whole map.
    pub fn fit_map(&mut self) {
        match self.mode() {
            Some(CameraMode::Orbit) => self.switch(CameraMode::Orbit, Placement::WholeMap),
            Some(mode) if mode.view() == View::Spectator => self.switch(CameraMode::Map, Placement::WholeMap),
            _ => {}
        }
    }

    /// Has the spectator look at the player.
    pub fn centre_on_player(&mut self) {
        if self.view == View::Spectator {
            self.placement = Some(Placement::Player);
        }
    }

    fn switch(&mut self, mode: CameraMode, placement: Placement) {
        self.view = mode.view();
        if self.view == View::Follow {
            self.follow_mode = mode;
        } else {
            self.spectator_mode = mode;
        }
        self.placement = Some(placement);
    }

    /// Where the camera is, `seconds` after the last call and after the viewer's `input`.
    pub(crate) fn advance(&mut self, mut input: CameraInput, seconds: f32, context: &CameraContext) -> Orbit {
        let level = Some((context.world.map().name, context.map_bounds()));
        if self.level != level {
            self.level = level;
            self.placement.get_or_insert(Placement::Usual);
            self.camera = ActiveCamera::Eyes;
            self.shown = None;
        }
        if self.placement.is_none() {
            self.switch_by(input);
        }
        if let Some(placement) = self.placement.take() {
            self.camera = self.placed_camera(placement, context);
            self.flight = if self.reduces_motion { None } else { self.shown.map(|from| (from, 0.0)) };
        }
        if self.mode() == Some(CameraMode::Orbit) && !self.is_still {
            input.turn += seconds * TAU / SECONDS_PER_CIRCLE;
        }

        let goal = match &mut self.camera {
            ActiveCamera::Eyes => Orbit::in_eyes_of(&context.viewer),
            ActiveCamera::Tracking(camera) => camera.advance(input, seconds, context),
            ActiveCamera::Chase(camera) => camera.advance(seconds, context),
            ActiveCamera::Map(camera) => camera.advance(input, seconds, context),
            ActiveCamera::Flying(camera) => camera.advance(input, seconds, context),
        };
        self.goal = Some(goal);
        let shown = self.fly_towards(goal, seconds);
        *self.shown.insert(shown)
    }

    /// Changes the mode where the viewer's input leads out of it.
    fn switch_by(&mut self, input: CameraInput) {
        let is_flying = self.flight.is_some();
        match (self.mode(), &self.camera, self.goal) {
            (Some(CameraMode::Overhead), ActiveCamera::Tracking(camera), _)
                if input.zoom > 0.0 && camera.is_nearest() && !is_flying =>
            {
                self.switch(CameraMode::Chase, Placement::Usual);
            }
            (Some(CameraMode::Chase), ..) if input.zoom < 0.0 && !is_flying => {
                self.switch(CameraMode::Overhead, Placement::Nearest);
            }
            (Some(CameraMode::Track), _, Some(goal)) if input.pan != Vec2::ZERO => {
                self.switch(CameraMode::Map, Placement::Pose(goal));
                // A flight would hold back the drag.
                self.shown = None;
            }
            _ => {}
        }
    }

    fn placed_camera(&self, placement: Placement, context: &CameraContext) -> ActiveCamera {
        let angle = self.shown.map_or(context.viewer.angle, |shown| shown.angle);
        // The nearest quarter turn keeps the map square to the picture. With no picture before, north is up.
        let square = self.shown.map_or(1.0, |shown| (shown.angle / FRAC_PI_2).round()) * FRAC_PI_2;
        let Some(mode) = self.mode() else { return ActiveCamera::Eyes };
        match (mode, placement) {
            (CameraMode::Chase, _) => ActiveCamera::Chase(ChaseCamera::new(context)),
            (CameraMode::Overhead | CameraMode::Track, _) => {
                let mut camera = TrackingCamera::new((mode == CameraMode::Track).then_some(square), context);
                match placement {
                    Placement::Pose(pose) => camera.set_pose(pose, context),
                    Placement::Nearest => camera.zoom_to_nearest(),
                    _ => {}
                }
                ActiveCamera::Tracking(camera)
            }
            (CameraMode::Fly, Placement::Pose(pose)) => ActiveCamera::Flying(FlyingCamera::at(pose, context)),
            (CameraMode::Fly, _) => ActiveCamera::Flying(FlyingCamera::behind_player(context)),
            (CameraMode::Map | CameraMode::Orbit, Placement::Pose(pose)) => {
                let mut camera = MapCamera::at(pose, context);
                if mode == CameraMode::Orbit {
                    camera.hold_on_to_player(context);
                }
                ActiveCamera::Map(camera)
            }
            (CameraMode::Orbit, Placement::Usual | Placement::Player) => {
                ActiveCamera::Map(MapCamera::round_player(angle, context))
            }
            (CameraMode::Map, Placement::Player) => {
                let mut camera = match (&self.camera, self.goal) {
                    (ActiveCamera::Map(_), Some(goal)) => MapCamera::at(goal, context),
                    _ => MapCamera::over_whole_map(square, context),
                };
                camera.centre_on_player(context);
                ActiveCamera::Map(camera)
            }
            (CameraMode::Map | CameraMode::Orbit, _) => {
                ActiveCamera::Map(MapCamera::over_whole_map(square, context))
            }
        }
    }

    fn fly_towards(&mut self, goal: Orbit, seconds: f32) -> Orbit {
        let Some((from, done)) = &mut self.flight else { return goal };
        *done += seconds / FLIGHT_SECONDS;
        if *done >= 1.0 {
            self.flight = None;
            return goal;
        }
        from.blend(&goal, *done * *done * (3.0 - 2.0 * *done))
    }
}
