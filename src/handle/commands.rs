//! What a host can ask of a game. Each command is carried out before the next frame, or when the game is mounted.

use doom_client::playback::PlaybackCommand;
use doom_client::{Command, HostInput};
use doom_scene::{CameraMode, CameraPose, Look, View};

use super::DoomHandle;
use crate::GameAction;

impl DoomHandle {
    /// Leaves the poster, and loads the game.
    pub fn start(&self) {
        self.signals.send(Command::LeavePoster);
    }

    /// Starts a new game on a map such as `E1M2`. An unknown name is reported as an error.
    pub fn start_map(&self, map: impl Into<String>) {
        self.signals.send(Command::StartMap(map.into()));
    }

    /// The same as a change of the `paused` prop. Only the host ends a pause that the host began.
    pub fn set_paused(&self, paused: bool) {
        self.signals.send(Command::SetPaused(paused));
    }

    /// The same as a change of the `view` prop.
    pub fn set_view(&self, view: View) {
        self.signals.send(Command::SetView(view));
    }

    /// The same as a change of the `camera` prop.
    pub fn set_camera(&self, mode: CameraMode) {
        self.signals.send(Command::SetCameraMode(mode));
    }

    /// The same as a change of the `camera_pose` prop.
    pub fn set_camera_pose(&self, pose: CameraPose) {
        self.signals.send(Command::SetCameraPose(pose));
    }

    /// The same as a change of the `look` prop.
    pub fn set_look(&self, look: Look) {
        self.signals.send(Command::SetLook(look));
    }

    /// Starts the game of the props again, or if they name no level, the present one. A demo goes back to its start.
    pub fn restart(&self) {
        self.signals.send(Command::Restart);
    }

    /// Ends a demo at this tic, and lets the player go on from there, as the demo bar's button does.
    pub fn take_over(&self) {
        self.signals.send(Command::Playback(PlaybackCommand::TakeOver));
    }

    /// Calls `on_save` with the game as bytes, and stores nothing. Unless the player is alive in a game, it calls
    /// `on_error`.
    pub fn save(&self) {
        self.signals.send(Command::Save);
    }

    /// Loads the bytes of a save, as soon as the WADs are here. It calls `on_load` or `on_error`.
    pub fn load(&self, save: impl Into<Vec<u8>>) {
        self.signals.send(Command::Load(save.into()));
    }

    /// Gives the game the keyboard, closes its menu, and ends the player's pause.
    pub fn focus(&self) {
        self.signals.send(Command::Resume);
    }

    /// Does what [`focus`](Self::focus) does, and locks the pointer. Browsers allow that only after a click or a key.
    pub fn lock_pointer(&self) {
        self.signals.send(Command::LockPointer);
    }

    /// Holds an action, as a key would, until it is [released](Self::release). The game needs no focus for it.
    pub fn press(&self, action: GameAction) {
        self.signals.send(Command::Input(HostInput::Press(action)));
    }

    /// Lets go of an action.
    pub fn release(&self, action: GameAction) {
        self.signals.send(Command::Input(HostInput::Release(action)));
    }

    /// Holds an action for one tic.
    pub fn tap(&self, action: GameAction) {
        self.press(action);
        self.release(action);
    }

    /// Turns the player to the left, or with negative degrees to the right.
    pub fn turn(&self, degrees: f32) {
        self.signals.send(Command::Input(HostInput::Turn(degrees)));
    }
}
