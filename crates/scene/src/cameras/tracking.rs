//! The camera of the overhead and tracking modes, which frames the player with what matters to him.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::framing::frame_points;
use super::smoothing::{Smoothed, Trailing};
use super::{CameraContext, CameraInput, OVERVIEW_DISTANCE, Orbit, TILTS_ABOVE};
use crate::camera::Camera;

/// The distances between which the action moves each of the two cameras, before the viewer's own zoom.
const OVERHEAD_DISTANCES: RangeInclusive<f32> = 500.0..=720.0;
const TRACK_DISTANCES: RangeInclusive<f32> = 660.0..=880.0;
const ZOOMS: RangeInclusive<f32> = 0.5..=1.75;
/// It stays near enough for the level to keep all its detail.
const FARTHEST: f32 = OVERVIEW_DISTANCE - 10.0;
/// A flatter camera would see much more than it can draw. An upright picture reaches farther, so there it is steeper.
const TILT: f32 = 55_f32.to_radians();
const UPRIGHT_TILT: f32 = 68_f32.to_radians();
/// The reach above the middle from which a picture counts as upright.
const UPRIGHT_REACH: f32 = 0.65;
/// How far ahead of the player it looks, between a wall in his face and an open hall.
const LOOK_AHEAD: RangeInclusive<f32> = 260.0..=480.0;
const SECONDS_AHEAD: f32 = 0.6;
/// The share of the picture that the action may fill.
const ACTION_AREA: f32 = 0.8;
/// Where the player may be, in percent of the way from the middle of the picture to its right and top edges.
const PLAYER_AREA: [Vec2; 2] = [Vec2::new(-40.0, -58.0), Vec2::new(40.0, 30.0)];

/// How many seconds each part of the camera lags. A player needs his own turns at once, while a demo's would be dizzying.
const TURN_DELAY_IN_PLAY: f32 = 0.12;
const TURN_DELAY_IN_DEMO: f32 = 0.55;
const PLACE_DELAY: f32 = 0.7;
const DISTANCE_DELAY: f32 = 1.1;

pub struct TrackingCamera {
    /// Whether it stays behind the player. Otherwise it faces where the viewer turns it.
    turns_with_player: bool,
    degrees: Smoothed,
    /// The tilt that the viewer has chosen.
    tilt: Option<f32>,
    zoom: f32,
    subject: Trailing,
    /// The player's place in the picture. It is this that is smoothed, so that he cannot run out of it.
    place: [Smoothed; 2],
    distance: Smoothed,
}

impl TrackingCamera {
    /// A camera that is where it wants to be. `angle` is the way that it faces, or `None` to stay behind the player.
    pub fn new(angle: Option<f32>, context: &CameraContext) -> Self {
        let mut camera = Self {
            turns_with_player: angle.is_none(),
            degrees: Smoothed::new(angle.unwrap_or(context.viewer.angle).to_degrees()),
            tilt: None,
            zoom: 1.0,
            subject: Trailing(context.viewer.chest()),
            place: [Smoothed::new(0.0); 2],
            distance: Smoothed::new(0.0),
        };
        let (place, distance) = camera.goal(context);
        camera.place = place.to_array().map(Smoothed::new);
        camera.distance = Smoothed::new(distance);
        camera
    }

    /// Takes up a pose, and moves on from there.
    pub fn set_pose(&mut self, pose: Orbit, context: &CameraContext) {
        self.degrees = Smoothed::new(pose.angle.to_degrees());
        self.tilt = Some(pose.tilt.clamp(*TILTS_ABOVE.start(), *TILTS_ABOVE.end()));
        let camera = pose.camera(context.lens);
        let in_view = camera.to_view()(self.subject.0);
        let depth = in_view.z.clamp(1.0, FARTHEST);
        let place = in_view.truncate() / depth / camera.lens.reach() * 100.0;
        self.place = place.clamp(PLAYER_AREA[0], PLAYER_AREA[1]).to_array().map(Smoothed::new);
        self.zoom = (depth / self.goal(context).1).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.distance = Smoothed::new(depth / self.zoom);
    }

    /// Whether it has been zoomed in as far as it goes.
    pub fn is_nearest(&self) -> bool {
        self.zoom == *ZOOMS.start()
    }

    pub fn zoom_to_nearest(&mut self) {
        self.zoom = *ZOOMS.start();
    }

    pub fn advance(&mut self, input: CameraInput, seconds: f32, context: &CameraContext) -> Orbit {
        if input.zoom != 0.0 {
            let most = (FARTHEST / self.distance.value).clamp(*ZOOMS.start(), *ZOOMS.end());
            self.zoom = (self.zoom.min(most) * (-input.zoom).exp()).clamp(*ZOOMS.start(), most);
        }
        if self.turns_with_player {
            let delay = if context.is_demo { TURN_DELAY_IN_DEMO } else { TURN_DELAY_IN_PLAY };
            self.degrees.follow_angle(context.viewer.angle.to_degrees(), delay, seconds);
        } else if input.turn != 0.0 || input.tilt != 0.0 {
            self.degrees = Smoothed::new(self.degrees.value + input.turn.to_degrees());
            let tilt = self.at_subject(context).tilt + input.tilt;
            self.tilt = Some(tilt.clamp(*TILTS_ABOVE.start(), *TILTS_ABOVE.end()));
        }
        self.subject.follow(context.viewer.chest(), seconds);

        let (goal, distance) = self.goal(context);
        let distance = self.distance.follow(distance, DISTANCE_DELAY, seconds);
        let distance = (distance * self.zoom).min(FARTHEST);
        let place = Vec2::from([0, 1].map(|axis| self.place[axis].follow(goal[axis], PLACE_DELAY, seconds)));
        let orbit = self.at_subject(context);
        let offset = place / 100.0 * orbit.camera(context.lens).lens.reach() * distance;
        Orbit { target: orbit.target - orbit.to_map(offset.extend(0.0)), distance, ..orbit }
    }

    /// The camera, moved up to the player himself.
    fn at_subject(&self, context: &CameraContext) -> Orbit {
        let level = Orbit::from_above(self.subject.0, self.degrees.value.to_radians(), 0.0, 0.0);
        let is_upright = level.camera(context.lens).lens.reach().y > UPRIGHT_REACH;
        let usual_tilt = if is_upright { UPRIGHT_TILT } else { TILT };
        Orbit { tilt: self.tilt.unwrap_or(usual_tilt), ..level }
    }

    /// The player's place in the picture, and the distance, that show the most of what matters now.
    fn goal(&self, context: &CameraContext) -> (Vec2, f32) {
        let CameraContext { viewer, situation, .. } = context;
        let chest = viewer.chest();
        let open_way = situation.aim.distance(chest).clamp(*LOOK_AHEAD.start(), *LOOK_AHEAD.end());
        let heading = Vec2::from_angle(viewer.angle).extend(0.0);
        let own = [
            viewer.feet - heading * 48.0,
            viewer.feet + heading * open_way,
            viewer.feet + (situation.velocity * SECONDS_AHEAD).extend(0.0),
        ];
        let others = situation.threats.iter().chain(&situation.target).map(|other| other.middle());

        let camera = Camera { position: chest, ..self.at_subject(context).camera(context.lens) };
        let reach = camera.lens.reach();
        let framed =
            frame_points(&mut own.into_iter().chain(others).map(camera.to_view()), reach * ACTION_AREA);
        let distances = if self.turns_with_player { OVERHEAD_DISTANCES } else { TRACK_DISTANCES };
        let distance = (-framed.z).clamp(*distances.start(), *distances.end());
        let place = -framed.truncate() / distance / reach * 100.0;
        (place.clamp(PLAYER_AREA[0], PLAYER_AREA[1]), distance)
    }
}
