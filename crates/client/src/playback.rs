//! Watching a demo: pausing it, changing its speed, and seeking in it.

use doom_engine::game::{DemoPlayer, Game};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::map::MapError;

use crate::loading::LoadedWads;
use crate::platform::Platform;

const SECOND: usize = TICS_PER_SECOND as usize;
/// Indexing takes this share of a frame, within these bounds, so that it also ends on a slow machine.
const INDEXING_SHARE: f32 = 0.4;
const LEAST_INDEXING_MS: f32 = 4.0;
const MOST_INDEXING_MS: f32 = 40.0;
/// So many tics are indexed between two looks at the clock.
const INDEXING_BATCH: usize = 16;

/// Something that the viewer asks of a demo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaybackCommand {
    PlayOrPause,
    /// Pauses, and moves by so many tics.
    Step(isize),
    /// Goes to a position, in tics.
    Seek(usize),
    Speed(f32),
    /// Looks through the next player's eyes.
    NextPlayer,
    /// Plays on from here, and records.
    TakeOver,
    /// Goes to the present of a match that is being watched.
    GoLive,
}

/// Something that the player asks of a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordingCommand {
    /// Starts the level again, and records. It asks first if there is progress.
    Start,
    Stop,
    /// Deletes the recording. It asks first.
    Discard,
    Download,
}

/// Where a demo stands. Positions are in tics.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlaybackStatus {
    pub position: usize,
    pub length: usize,
    pub percent_indexed: u8,
    pub speed: f32,
    pub is_paused: bool,
    /// Whose view it is, from 1, if there are several players.
    pub player: Option<usize>,
    /// For a match in a room: whether it is seen as it happens.
    pub is_live: Option<bool>,
}

/// Where a recording stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RecordingStatus {
    pub seconds: usize,
    pub is_running: bool,
}

/// A length of time as minutes and seconds, such as `84:07`.
pub fn clock(seconds: usize) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A demo, and how it is being watched.
pub struct Playback {
    pub player: DemoPlayer,
    /// The lump or the file that it was asked for by. The title's demos have none.
    pub name: Option<String>,
    pub speed: f32,
    /// The position that the host has started it at.
    pub start: usize,
    /// Unlike the player's pause, this one lasts while the camera is steered.
    is_paused: bool,
    /// The position to go to, as soon as the demo is indexed so far.
    target: Option<usize>,
}

impl Playback {
    pub(crate) fn new(player: DemoPlayer) -> Self {
        Self { player, name: None, speed: 1.0, start: 0, is_paused: false, target: None }
    }

    /// Whether it stands still, at its end or before.
    pub(crate) fn is_halted(&self) -> bool {
        self.is_paused || self.player.tics_left() == 0
    }

    pub(crate) fn pause(&mut self) {
        self.is_paused = true;
    }

    /// Plays on, or from the start if it has ended.
    pub(crate) fn play(&mut self) {
        self.is_paused = false;
        if self.target.is_none() && self.player.tics_left() == 0 {
            self.target = Some(0);
        }
    }

    /// Plays from where the host has started it.
    pub(crate) fn rewind(&mut self) {
        self.is_paused = false;
        self.target = Some(self.start);
    }

    /// Whether it has run into its end, and has something to play from its start.
    pub(crate) fn can_loop(&self) -> bool {
        self.player.tics_left() == 0 && !self.is_paused && self.start < self.player.length()
    }

    /// Asks for a position, which [`Playback::go_to_target`] reaches.
    pub(crate) fn seek(&mut self, position: usize) {
        self.target = Some(position);
    }

    /// Pauses, and asks for the position so many tics away.
    pub(crate) fn step(&mut self, tics: isize) {
        self.pause();
        self.seek(self.target.unwrap_or(self.player.position()).saturating_add_signed(tics));
    }

    /// Indexes some more of the demo, in its share of a frame that took `frame_seconds`.
    pub(crate) fn index(
        &mut self,
        frame_seconds: f32,
        wads: &LoadedWads,
        platform: &dyn Platform,
    ) -> Result<(), MapError> {
        let milliseconds =
            (frame_seconds * 1000.0 * INDEXING_SHARE).clamp(LEAST_INDEXING_MS, MOST_INDEXING_MS);
        let deadline = platform.now_ms() + f64::from(milliseconds);
        let player = &mut self.player;
        while !player.is_indexed() && player.map_to_index().is_none_or(|map| wads.has_map(map)) {
            player.index(1)?;
            if player.indexed().is_multiple_of(INDEXING_BATCH) && platform.now_ms() > deadline {
                break;
            }
        }
        Ok(())
    }

    /// Moves the game to the position that was asked for, once it can be reached. Returns whether it did.
    pub(crate) fn go_to_target(&mut self, game: &mut Game) -> Result<bool, MapError> {
        let player = &mut self.player;
        let Some(target) = self.target.take_if(|target| *target <= player.indexed() || player.is_indexed())
        else {
            return Ok(false);
        };
        // The picture is not right before the first tic.
        player.seek(game, target.max(1))?;
        Ok(true)
    }

    /// What the demo's bar shows. `is_game_paused` is any pause other than the demo's own.
    pub(crate) fn status(&self, game: &Game, is_game_paused: bool) -> PlaybackStatus {
        let is_paused = is_game_paused || self.is_halted();
        let exact = self.player.position();
        // While it runs, the bar is drawn once a second.
        let shown = if is_paused { exact } else { exact - exact % SECOND };
        let length = self.player.length();
        PlaybackStatus {
            position: self.target.unwrap_or(shown),
            length,
            percent_indexed: (self.player.indexed() as u64 * 100 / length.max(1) as u64) as u8,
            speed: self.speed,
            is_paused,
            player: game.world().game.options.is_multiplayer.then(|| game.viewer().index() + 1),
            is_live: None,
        }
    }
}
