//! The three views, and the flight from one to another.

use std::f32::consts::FRAC_PI_2;
use std::fmt;
use std::ops::{AddAssign, RangeInclusive};
use std::str::FromStr;

use glam::{FloatExt, Vec2, Vec3};

use super::angles::turn_towards;
use super::camera::{Camera, Lens, PIXEL_ASPECT};
use super::polygon::Rect;

const FLIGHT_SECONDS: f32 = 0.9;
const FOLLOW_TILT: f32 = 55_f32.to_radians();
const FOLLOW_DISTANCES: RangeInclusive<f32> = 120.0..=720.0;
const SPECTATOR_TILT: f32 = 62_f32.to_radians();
const SPECTATOR_TILTS: RangeInclusive<f32> = 35_f32.to_radians()..=FRAC_PI_2;
const NEAREST_SPECTATOR: f32 = 200.0;
/// Where "centre on the player" stops, unless the camera is nearer already.
const CENTRED_DISTANCE: f32 = 800.0;
/// A camera outside has a longer lens. That distorts less, and keeps the far distance out of the picture.
const OUTSIDE_MAGNIFICATION: f32 = 1.5;

/// Where the game is seen from. A view never changes the game itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum View {
    /// Through the player's eyes.
    #[default]
    First,
    /// From behind and above the player.
    Follow,
    /// The whole map from above, with a free camera.
    Spectator,
}

impl View {
    pub const ALL: [Self; 3] = [Self::First, Self::Follow, Self::Spectator];

    fn name(self) -> &'static str {
        ["first", "follow", "spectator"][self as usize]
    }
}

/// `first`, `follow` or `spectator`.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads what [`Display`](fmt::Display) writes, in any letter case.
impl FromStr for View {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let view = Self::ALL.into_iter().find(|view| view.name().eq_ignore_ascii_case(text));
        view.ok_or_else(|| format!("{text:?} is not first, follow or spectator"))
    }
}

/// A movement of a camera outside the player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraInput {
    /// Pixels to the right and up.
    pub pan: Vec2,
    /// Radians anticlockwise.
    pub turn: f32,
    /// Radians downwards.
    pub tilt: f32,
    /// The natural logarithm of how much larger things get.
    pub zoom: f32,
}

impl AddAssign for CameraInput {
    fn add_assign(&mut self, other: Self) {
        let Self { pan, turn, tilt, zoom } = other;
        *self = Self {
            pan: self.pan + pan,
            turn: self.turn + turn,
            tilt: self.tilt + tilt,
            zoom: self.zoom + zoom,
        };
    }
}

/// A camera, described by what it looks at. Every view is one, so a flight is a blend of two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    pub target: Vec3,
    pub angle: f32,
    pub tilt: f32,
    pub distance: f32,
    /// 0 in the player's eyes, 1 outside.
    pub outside: f32,
}

impl Orbit {
    pub fn camera(&self, lens: Lens) -> Camera {
        let lens = Lens { focal: lens.focal * 1.0.lerp(OUTSIDE_MAGNIFICATION, self.outside), ..lens };
        let camera = Camera { position: self.target, angle: self.angle, tilt: self.tilt, lens };
        let back = camera.axes()[2] * self.distance / Vec3::new(1.0, 1.0, PIXEL_ASPECT);
        Camera { position: self.target - back, ..camera }
    }

    /// The orbit at some point of a flight.
    ///
    /// Distance changes by a steady factor, and the target moves in step with it, so that what the
    /// nearer camera looks at never swings out of the picture.
    fn blend(&self, to: &Self, progress: f32) -> Self {
        const CLOSE: f32 = 100.0;
        let distance = (self.distance + CLOSE).ln().lerp((to.distance + CLOSE).ln(), progress).exp() - CLOSE;
        let climb = to.distance - self.distance;
        let travel = if climb.abs() > CLOSE { (distance - self.distance) / climb } else { progress };
        // The camera looks down early on its way out, and late on its way in: a level one sees too far.
        let early = 1.0 - (1.0 - progress).powi(2);
        let looking = if climb > 0.0 { early } else { progress.powi(2) };
        Self {
            target: self.target.lerp(to.target, travel),
            angle: turn_towards(self.angle, to.angle, progress),
            tilt: self.tilt.lerp(to.tilt, looking),
            distance,
            outside: self.outside.lerp(to.outside, looking),
        }
    }
}

/// What the controller is told about the level on every frame.
#[derive(Clone, Copy)]
pub struct CameraContext {
    pub eye: Vec3,
    pub feet: Vec3,
    pub angle: f32,
    pub map: Rect,
    pub lens: Lens,
}

pub struct CameraController {
    view: View,
    follow_distance: f32,
    /// The spectator's own camera. `None` asks for the whole map.
    spectator: Option<Orbit>,
    shown: Option<Orbit>,
    /// Where the flight began, and how far along it is, from 0 to 1.
    flight: Option<(Orbit, f32)>,
    /// Whether a change of view is a cut instead of a flight.
    pub reduces_motion: bool,
}

impl Default for CameraController {
    fn default() -> Self {
        Self {
            view: View::First,
            follow_distance: 420.0,
            spectator: None,
            shown: None,
            flight: None,
            reduces_motion: false,
        }
    }
}

impl CameraController {
    pub fn view(&self) -> View {
        self.view
    }

    pub fn set_view(&mut self, view: View) {
        if std::mem::replace(&mut self.view, view) != view {
            self.fit_map();
        }
    }

    /// Makes the next picture start afresh with no flight, as a new level does.
    pub fn cut(&mut self) {
        self.spectator = None;
        self.shown = None;
        self.flight = None;
    }

    pub fn fit_map(&mut self) {
        self.spectator = None;
        self.start_flight();
    }

    pub fn centre_on(&mut self, target: Vec3) {
        if let Some(orbit) = &mut self.spectator {
            *orbit = Orbit { target, distance: orbit.distance.min(CENTRED_DISTANCE), ..*orbit };
            self.start_flight();
        }
    }

    fn start_flight(&mut self) {
        self.flight = if self.reduces_motion { None } else { self.shown.map(|from| (from, 0.0)) };
    }

    pub fn apply_input(&mut self, input: CameraInput, context: &CameraContext) {
        let zoomed =
            |distance: f32, nearest, farthest| (distance * (-input.zoom).exp()).min(farthest).max(nearest);
        match (self.view, &mut self.spectator) {
            (View::Follow, _) => {
                self.follow_distance =
                    zoomed(self.follow_distance, *FOLLOW_DISTANCES.start(), *FOLLOW_DISTANCES.end());
            }
            (View::Spectator, Some(orbit)) => {
                let heading = Vec2::from_angle(orbit.angle);
                let pan = input.pan * orbit.distance / orbit.camera(context.lens).lens.focal;
                let target =
                    orbit.target.truncate() - heading.perp() * pan.x + heading * pan.y / orbit.tilt.sin();
                orbit.target = target.clamp(context.map.min, context.map.max).extend(orbit.target.z);
                orbit.angle += input.turn;
                orbit.tilt =
                    (orbit.tilt + input.tilt).clamp(*SPECTATOR_TILTS.start(), *SPECTATOR_TILTS.end());
                orbit.distance =
                    zoomed(orbit.distance, NEAREST_SPECTATOR, 2.0 * whole_map(context, 0.0).distance);
            }
            _ => {}
        }
    }

    /// Where the camera is, `seconds` after the last call.
    pub fn advance(&mut self, seconds: f32, context: &CameraContext) -> Orbit {
        let in_eyes = Orbit { target: context.eye, angle: context.angle, ..Orbit::default() };
        let goal = match self.view {
            View::First => in_eyes,
            View::Follow => {
                // Not the eye, which bobs.
                let target = context.feet + Vec3::Z * 32.0;
                Orbit { target, tilt: FOLLOW_TILT, distance: self.follow_distance, outside: 1.0, ..in_eyes }
            }
            View::Spectator => *self.spectator.get_or_insert_with(|| {
                // The nearest quarter turn keeps the map square to the picture; with no flight, north is up.
                let quarters = self.shown.map_or(1.0, |shown| (shown.angle / FRAC_PI_2).round());
                whole_map(context, quarters * FRAC_PI_2)
            }),
        };
        self.flight = self
            .flight
            .map(|(from, done)| (from, done + seconds / FLIGHT_SECONDS))
            .filter(|&(_, done)| done < 1.0);
        let eased = |done: f32| done * done * (3.0 - 2.0 * done);
        *self.shown.insert(self.flight.map_or(goal, |(from, done)| from.blend(&goal, eased(done))))
    }
}

/// The nearest orbit that has all four corners of the map in its picture.
fn whole_map(context: &CameraContext, angle: f32) -> Orbit {
    const MARGIN: f32 = 1.04;
    let target = context.map.center().extend(context.feet.z);
    let at_target = Orbit { target, angle, tilt: SPECTATOR_TILT, distance: 0.0, outside: 1.0 };
    let camera = at_target.camera(context.lens);
    let needed = |corner: Vec2| {
        let in_view = camera.to_view()(corner.extend(target.z));
        (in_view.truncate().abs() * MARGIN / camera.lens.reach().max(Vec2::splat(0.01))).max_element()
            - in_view.z
    };
    Orbit {
        distance: context.map.corners().map(needed).into_iter().fold(NEAREST_SPECTATOR, f32::max),
        ..at_target
    }
}

#[cfg(test)]
mod tests {
    use glam::{vec2, vec3};

    use super::*;

    fn context() -> CameraContext {
        CameraContext {
            eye: vec3(-1500.0, 200.0, 41.0),
            feet: vec3(-1500.0, 200.0, 0.0),
            angle: 0.3,
            map: Rect { min: vec2(-2000.0, -500.0), max: vec2(4000.0, 2500.0) },
            lens: Lens::fitted(vec2(1280.0, 720.0), vec2(1280.0, 720.0)),
        }
    }

    fn is_in_picture(orbit: Orbit, point: Vec3) -> bool {
        let camera = orbit.camera(context().lens);
        let in_view = camera.to_view()(point);
        in_view.truncate().abs().cmplt(camera.lens.reach() * in_view.z).all()
    }

    fn flight_to(view: View, controller: &mut CameraController) -> Vec<Orbit> {
        controller.advance(0.0, &context());
        controller.set_view(view);
        (0..60).map(|_| controller.advance(1.0 / 60.0, &context())).collect()
    }

    #[test]
    fn the_flight_out_only_climbs_and_keeps_the_player_in_the_picture() {
        let flight = flight_to(View::Spectator, &mut CameraController::default());
        assert!(flight.is_sorted_by_key(|orbit| orbit.camera(context().lens).position.z));
        assert!(flight[10..].iter().all(|&orbit| is_in_picture(orbit, context().eye)));
        assert!(context().map.corners().iter().all(|corner| is_in_picture(flight[59], corner.extend(0.0))));
    }

    #[test]
    fn reduced_motion_cuts() {
        let flight = flight_to(
            View::Follow,
            &mut CameraController { reduces_motion: true, ..CameraController::default() },
        );
        assert_eq!((flight[0].tilt, flight[0].outside), (FOLLOW_TILT, 1.0));
    }

    #[test]
    fn the_flight_back_ends_exactly_in_the_eyes() {
        let mut controller = CameraController::default();
        flight_to(View::Spectator, &mut controller);
        let camera = flight_to(View::First, &mut controller)[59].camera(context().lens);
        assert_eq!(camera, Camera { position: context().eye, angle: 0.3, tilt: 0.0, lens: context().lens });
    }
}
