//! The picture and the sound.

use doom_content::audio::Stereo;
use doom_engine::game::{Game, Music};
use doom_engine::info::SoundInfo;
use doom_engine::sim::Source;
use doom_engine::wad::Archive;
use doom_scene::{CameraController, CameraInput, Lens};
use glam::Vec3;

use crate::loading::LoadedWads;

/// How a game takes the place of the one that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// The picture may wait until all of the level's images are made.
    Start,
    /// A seek in a demo: the picture comes as soon as what is in view is ready.
    Seek,
    /// The WADs differ only in their maps, so the images stay and the picture never blinks.
    Edit,
}

/// What the client decides about one picture.
#[derive(Clone, Copy, Debug)]
pub struct DrawRequest {
    /// How far the next tic has come, from 0 to 1.
    pub fraction: f32,
    /// The time since the last picture.
    pub seconds: f32,
    /// Radians by which the picture leads the game, so that the mouse is felt at once.
    pub turn_ahead: f32,
    /// Radians by which the player looks down.
    pub pitch: f32,
    /// What drags and keys have done to a camera outside the player.
    pub camera_input: CameraInput,
    /// Whether the game stands still, which leaves more of the frame for preparing light.
    pub is_at_rest: bool,
}

/// Draws a game's level and its HUD.
pub trait Renderer {
    /// Turns to another game, or to the same one at another time.
    fn show(&self, wads: &LoadedWads, game: &Game, switch: Switch);

    /// Takes the level and its HUD away.
    fn clear(&self);

    /// Notes where things are, for the pictures between this tic and the next.
    fn before_tic(&self, game: &Game);

    /// Follows what has happened in a tic, such as the start of another level.
    fn after_tic(&self, game: &Game);

    /// Draws one picture.
    fn draw(&self, game: &Game, camera: &mut CameraController, request: DrawRequest);

    /// Whether the level's first picture is complete.
    fn is_ready(&self) -> bool;

    /// How many percent of the first picture's images are made.
    fn percent_ready(&self) -> u8;

    /// The size of the picture, and how much it takes in.
    fn lens(&self) -> Lens;

    /// Where the player's eyes were in the last picture.
    fn eye(&self) -> Vec3;
}

/// The volumes that the game asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mix {
    /// From 0 to 1.
    pub effects: f32,
    /// From 0 to 1.
    pub music: f32,
    pub is_music_paused: bool,
}

/// Plays effects and music.
pub trait Speaker {
    /// Takes a gamepad's button as the gesture without which a browser plays nothing.
    fn wake(&self);

    /// Whether anything that is played now would be heard.
    fn is_on(&self) -> bool;

    /// Sets the volumes.
    fn set_mix(&self, mix: Mix);

    /// Starts an effect.
    fn play(&self, archive: &Archive, sound: &SoundInfo, source: Source, stereo: Stereo);

    /// Moves each effect to where `locate` finds its source, and stops those that it does not find.
    fn follow(&self, locate: &dyn Fn(Source) -> Option<Stereo>);

    /// Changes the song. The one that is playing already goes on.
    fn play_song(&self, archive: &Archive, song: Option<Music>);

    /// Notices about what could not be played since the last call.
    fn take_notices(&self) -> Vec<String>;

    /// Falls silent, and forgets what it has read from the WADs.
    fn reset(&self);
}
