//! What components and hosts ask of the client.

use doom_engine::sim::Compatibility;
use doom_scene::{CameraInput, CameraMode, CameraPose, Look, View};

use crate::controls::Settings;
use crate::input::Touch;
use crate::inserts::{InsertId, InsertSpec};
use crate::menu::MenuCommand;
use crate::playback::{PlaybackCommand, RecordingCommand};
use crate::room::{RoomCommand, RoomEntry};
use crate::{ErrorKind, HostInput};

/// Something that a component or a host asks of the client.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Loads an IWAD and any PWADs from these URLs, unless they are loaded already, and starts a game.
    Start {
        iwad: String,
        pwads: Vec<String>,
        start: Start,
    },
    /// Starts a new game on a map of the loaded WADs.
    StartMap(String),
    /// Loads the game that the poster stands for.
    LeavePoster,
    /// Starts the same game again.
    Restart,
    /// Hands the host the game as a save.
    Save,
    /// Loads a save that the host has, once the WADs are here.
    Load(Vec<u8>),
    /// Tries again what failed.
    Retry,
    /// Fetches the game's files afresh, and goes on with the same game.
    Reload,
    /// Plays this one of a zip's alternative WADs, or all of them for the zip's own name.
    ChooseWad(String),
    /// Stores the settings as the player has changed them.
    SetSettings(Settings),
    /// Takes over the settings that another tab has stored.
    ReadSettings,
    /// Begins or ends the host's pause, which only the host ends.
    SetPaused(bool),
    /// Begins or ends the host's silence.
    SetMuted(bool),
    /// Flies to another view.
    SetView(View),
    /// Changes the look, in its turn among the commands.
    SetLook(Look),
    /// Flies to another camera, and so to its view.
    SetCameraMode(CameraMode),
    /// Flies the camera to a place.
    SetCameraPose(CameraPose),
    /// Ends the player's pause, and gives the game the keyboard.
    Resume,
    /// Does the same, and locks the pointer if it would aim.
    LockPointer,
    /// Moves a camera outside the player, or the automap.
    MoveCamera(CameraInput),
    /// Has the spectator see the whole map.
    FitMap,
    /// Has the spectator look at the player.
    CentreOnPlayer,
    /// Tells the player that something he tried has failed.
    Refuse(String),
    /// Tells the host of a mistake of its own, after which the game goes on.
    Report(ErrorKind, String),
    /// Adds or changes one of the host's components in the level, or with `None` removes it.
    SetInsert(InsertId, Option<InsertSpec>),
    /// Takes all notices away.
    DismissNotices,
    /// Goes into a room, in place of any other.
    EnterRoom(RoomEntry),
    /// Ends the connection to that room, if the game is still in it. The seat is kept, as after a lost connection.
    ExitRoom(RoomEntry),
    Room(RoomCommand),
    Playback(PlaybackCommand),
    Recording(RecordingCommand),
    Menu(MenuCommand),
    Touch(Touch),
    Input(HostInput),
}

/// The props that say which game to start on a set of files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Start {
    pub grid: Option<String>,
    pub grid_title: Option<String>,
    pub map: Option<String>,
    pub skill: Option<u8>,
    pub complevel: Option<Compatibility>,
    pub demo: Option<String>,
    pub tic: Option<u32>,
    pub is_demo_paused: bool,
    pub resume: bool,
    pub no_monsters: bool,
    pub x: Option<f32>,
    pub y: Option<f32>,
    pub degrees: Option<f32>,
    pub record: bool,
}

impl Start {
    /// Whether the player is to start somewhere other than the map says.
    pub(crate) fn has_pose(&self) -> bool {
        self.x.is_some() || self.y.is_some() || self.degrees.is_some()
    }
}
