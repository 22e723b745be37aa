//! The state of the controls, and the tic commands and camera movements that it gives.

use std::f32::consts::TAU;

use doom_engine::game::Game;
use doom_engine::info::Weapon;
use doom_engine::sim::{Buttons, TicCommand};
use doom_scene::CameraInput;
use enum_map::Enum;
use glam::Vec2;

use super::{Action, Arsenal};

/// The speed ahead when walking, and when running. The next two are in the same order.
const FORWARD: [i32; 2] = [25, 50];
const STRAFE: [i32; 2] = [24, 40];
const TURN: [i32; 2] = [640, 1280];
/// The speed of a turn's first tics, which is low so that a tap aims finely.
const SLOW_TURN: i32 = 320;
const SLOW_TURN_TICS: u32 = 6;
/// A whole turn, in the units of a tic command.
const UNITS_PER_TURN: f32 = 65536.0;
const TURN_PER_PIXEL: f32 = 24.0;
pub const RADIANS_PER_PIXEL: f32 = TURN_PER_PIXEL / UNITS_PER_TURN * TAU;

/// The tilt below which a stick is at rest.
const DEAD_ZONE: f32 = 0.2;
/// The speed of a stick's turn at full tilt, in pixels of the mouse.
const STICK_TURN_PER_SECOND: f32 = 1600.0;

const PAN_PIXELS_PER_SECOND: f32 = 600.0;
const RADIANS_PER_SECOND: f32 = 1.4;
const ZOOM_PER_SECOND: f32 = 1.5;

/// How far a stick is pushed to the right and ahead, from 0 at the edge of its dead zone to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stick(pub Vec2);

impl Stick {
    /// The stick for a tilt whose axes go from -1 to 1.
    pub fn new(tilt: Vec2) -> Self {
        let push = ((tilt.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        Self(tilt.try_normalize().map_or(Vec2::ZERO, |direction| direction * push))
    }
}

/// What the player is doing with the controls.
#[derive(Default)]
pub struct InputState {
    /// Whether the player runs by default. The key for running then walks.
    pub always_runs: bool,
    /// A gamepad's left stick.
    pub pad_stick: Stick,
    /// The stick on the screen.
    pub touch_stick: Stick,
    /// Whether that stick turns instead of stepping sideways, since a drag of the picture moves the camera.
    pub touch_stick_turns: bool,
    /// The weapon that was chosen since the last tic, other than by its number.
    pub weapon: Option<Weapon>,
    /// Each key that is down, with what it did when it went down.
    held: Vec<(String, Action)>,
    /// The actions that were pressed since the last tic, so that a tap shorter than a tic still counts.
    tapped: Vec<Action>,
    /// The actions that were pressed since the last frame, for the camera.
    tapped_in_frame: Vec<Action>,
    turning_tics: u32,
    /// The mouse's turn that no command has taken yet.
    mouse_turn: f32,
    /// The mouse's part of the latest command's turn.
    last_mouse_turn: f32,
    /// In a room, the turning that was too fine to be sent: before the latest tic, and after it.
    pub unspent_turns: [i16; 2],
}

impl InputState {
    /// Notes that a key has gone down, and what it does.
    pub fn press(&mut self, key: String, action: Action) {
        self.release(&key);
        self.held.push((key, action));
        self.tapped.push(action);
        self.tapped_in_frame.push(action);
    }

    /// Notes that a key has come up.
    pub fn release(&mut self, key: &str) {
        self.held.retain(|(other, _)| other != key);
    }

    /// Lets go of everything, as when the game loses the focus.
    pub fn release_all(&mut self) {
        *self = Self::default();
    }

    /// Adds a sideways movement of the mouse to the next command's turn.
    pub fn move_mouse(&mut self, pixels_right: f32) {
        self.mouse_turn -= pixels_right * TURN_PER_PIXEL;
    }

    /// Adds degrees to the left to the next command's turn.
    pub fn turn(&mut self, degrees: f32) {
        self.mouse_turn += degrees / 360.0 * UNITS_PER_TURN;
    }

    /// Turns as a stick does in this much time. A small push turns very slowly, to aim finely.
    pub fn turn_by_stick(&mut self, Stick(push): Stick, seconds: f32) {
        self.move_mouse(push.x * push.x.abs() * STICK_TURN_PER_SECOND * seconds);
    }

    /// Radians by which the picture should lead the game, so that the mouse is felt at once.
    /// `fraction` is how much of the latest tic the picture shows.
    pub fn turn_ahead(&self, fraction: f32) -> f32 {
        let [before, after] = self.unspent_turns.map(f32::from);
        (self.mouse_turn + (self.last_mouse_turn + before) * (1.0 - fraction) + after * fraction)
            / UNITS_PER_TURN
            * TAU
    }

    /// Builds the viewer's command for a game's next tic, which uses up the taps and the mouse's turn.
    #[doc(alias = "G_BuildTiccmd")]
    pub fn command_in(&mut self, game: &Game) -> TicCommand {
        let (by_key, in_turn) = (self.weapon_of_key(), self.weapon);
        let mut command = self.command();
        let arsenal = Arsenal::of(game);
        if arsenal.takes_exact_weapons() {
            let (fires, uses) = (command.buttons.fires(), command.buttons.uses());
            let weapon = by_key.map(|weapon| arsenal.on_key_of(weapon)).or(in_turn);
            let weapon = weapon.or_else(|| arsenal.in_place_of_empty().filter(|_| fires));
            command.buttons = Buttons::with_weapon_exactly(fires, uses, weapon);
        }
        command
    }

    fn weapon_of_key(&self) -> Option<Weapon> {
        let is_on = |action| self.tapped.contains(&action) || self.is_held(action);
        Action::WEAPONS.into_iter().position(is_on).map(Weapon::from_usize)
    }

    /// The command as v1.9 takes it.
    fn command(&mut self) -> TicCommand {
        let weapon = self.weapon_of_key().or(self.weapon.take());
        let tapped = std::mem::take(&mut self.tapped);
        let is_on = |action| tapped.contains(&action) || self.is_held(action);
        let axis = |less, more| i32::from(is_on(more)) - i32::from(is_on(less));
        let speed_index = usize::from(is_on(Action::Run) != self.always_runs);
        let turning = axis(Action::TurnRight, Action::TurnLeft);
        let strafes = is_on(Action::Strafe);
        let strafing_by_turn_keys = if strafes { -turning } else { 0 };
        let turning = if strafes { 0 } else { turning };
        let Stick(mut touch_push) = self.touch_stick;
        let touch_turn = if self.touch_stick_turns { -std::mem::take(&mut touch_push.x) } else { 0.0 };
        let push = self.pad_stick.0 + touch_push;
        let forward = axis(Action::Backward, Action::Forward) * FORWARD[speed_index]
            + (push.y * FORWARD[1] as f32) as i32;
        let strafe = (axis(Action::StrafeLeft, Action::StrafeRight) + strafing_by_turn_keys)
            * STRAFE[speed_index]
            + (push.x * STRAFE[1] as f32) as i32;
        let [forward, strafe] = [forward, strafe].map(|speed| speed.clamp(-FORWARD[1], FORWARD[1]));
        let buttons = Buttons::new(is_on(Action::Fire), is_on(Action::Use), weapon);

        self.turning_tics = if turning == 0 { 0 } else { self.turning_tics + 1 };
        let turn = turning * if self.turning_tics < SLOW_TURN_TICS { SLOW_TURN } else { TURN[speed_index] };
        let turn = turn + (touch_turn * touch_turn.abs() * TURN[1] as f32) as i32;
        self.last_mouse_turn = self.mouse_turn.trunc();
        self.mouse_turn = self.mouse_turn.fract();
        TicCommand {
            forward: forward as i8,
            strafe: strafe as i8,
            turn: (turn + self.last_mouse_turn as i32) as i16,
            buttons,
        }
    }

    /// What the camera's keys do in this much time. With Run held, they turn and tilt instead of panning.
    pub fn camera_input(&mut self, seconds: f32) -> CameraInput {
        let tapped = std::mem::take(&mut self.tapped_in_frame);
        let is_on = |action| tapped.contains(&action) || self.is_held(action);
        let axis = |less, more| (f32::from(is_on(more)) - f32::from(is_on(less))) * seconds;
        let push = Vec2::new(
            axis(Action::CameraLeft, Action::CameraRight),
            axis(Action::CameraDown, Action::CameraUp),
        );
        let zoom = axis(Action::ZoomOut, Action::ZoomIn) * ZOOM_PER_SECOND;
        if is_on(Action::Run) {
            CameraInput {
                turn: -push.x * RADIANS_PER_SECOND,
                tilt: -push.y * RADIANS_PER_SECOND,
                zoom,
                ..CameraInput::default()
            }
        } else {
            CameraInput { push: push * PAN_PIXELS_PER_SECOND, zoom, ..CameraInput::default() }
        }
    }

    /// Whether any key of an action is down.
    pub fn is_held(&self, action: Action) -> bool {
        self.held.iter().any(|&(_, other)| other == action)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_two_tics_counts_once() {
        let mut input = InputState::default();
        input.press("KeyF".into(), Action::Fire);
        input.release("KeyF");
        assert_eq!([input.command().buttons.fires(), input.command().buttons.fires()], [true, false]);
    }

    #[test]
    fn an_action_lasts_while_any_of_its_keys_is_down() {
        let mut input = InputState::default();
        input.press("KeyW".into(), Action::Forward);
        input.press("ArrowUp".into(), Action::Forward);
        input.press("ShiftLeft".into(), Action::Run);
        input.command();
        input.release("KeyW");
        assert_eq!(input.command().forward, 50);
    }

    #[test]
    fn a_stick_rests_in_its_dead_zone_and_runs_at_full_tilt() {
        let speed = |ahead| {
            let pad_stick = Stick::new(Vec2::new(0.0, ahead));
            InputState { pad_stick, ..InputState::default() }.command().forward
        };
        assert_eq!([0.19, 0.61, 1.0, -3.0, f32::NAN].map(speed), [0, 25, 50, -50, 0]);
    }

    #[test]
    fn when_always_running_the_run_key_walks() {
        let mut input = InputState { always_runs: true, ..InputState::default() };
        input.press("KeyW".into(), Action::Forward);
        assert_eq!(input.command().forward, 50);
        input.press("ShiftLeft".into(), Action::Run);
        assert_eq!(input.command().forward, 25);
    }

    #[test]
    fn a_turn_starts_slowly() {
        let mut input = InputState::default();
        input.press("ArrowRight".into(), Action::TurnRight);
        assert_eq!([(); 7].map(|()| input.command().turn), [-320, -320, -320, -320, -320, -640, -640]);
    }

    #[test]
    fn the_picture_does_not_jump_when_a_tic_takes_over_the_mouses_turn() {
        let mut input = InputState::default();
        input.move_mouse(-10.0);
        let before = input.turn_ahead(1.0);
        assert_eq!((input.command().turn, input.turn_ahead(0.0), input.turn_ahead(1.0)), (240, before, 0.0));
    }
}
