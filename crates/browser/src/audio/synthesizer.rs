//! The choice of what plays MUS and MIDI scores.

use std::sync::Arc;

use doom_client::platform::LocalBoxFuture;
use doom_content::audio::Sequencer;
use web_sys::AudioNode;

use super::fetched_player::{FetchedPlayer, WorkletFiles};
use super::stream::Render;
use super::stream_player::StreamPlayer;

/// What makes samples of MUS and MIDI music.
///
/// The default one is built into the host's program. It needs no file, and runs on the main thread. A program whose
/// every `<Doom/>` is given [`Synthesizer::worklet`] as its `synthesizer` prop does not contain it.
#[derive(Clone)]
pub struct Synthesizer(Arc<NewPlayer>);

/// A function and not an enum, so that the linker keeps only the kind that a host makes.
type NewPlayer = dyn Fn(&AudioNode) -> Box<dyn ScorePlayer> + Send + Sync;

impl Synthesizer {
    /// One that runs in an `AudioWorklet`, where it takes no time from the frames and no frame can make it stutter.
    ///
    /// The URLs are those of the two files that `scripts/build` writes to `dist/music/`. They are fetched when there is
    /// first music to be heard. Where the worklet cannot be had, the same WebAssembly file runs on the main thread.
    pub fn worklet(script_url: impl Into<String>, wasm_url: impl Into<String>) -> Self {
        let files = WorkletFiles { script: script_url.into(), wasm: wasm_url.into() };
        Self(Arc::new(move |output| Box::new(FetchedPlayer::new(files.clone(), output))))
    }

    pub(super) fn new_player(&self, output: &AudioNode) -> Box<dyn ScorePlayer> {
        self.0(output)
    }
}

impl Default for Synthesizer {
    fn default() -> Self {
        Self(Arc::new(|output| {
            Box::new(StreamPlayer::new(output, |song, sample_rate| {
                let (score, instruments) = song.lumps.split_at(song.score_length);
                Sequencer::from_lumps(score, instruments, sample_rate, song.loops).map(render_with)
            }))
        }))
    }
}

/// The built-in synthesiser's samples.
pub(super) fn render_with(mut sequencer: Sequencer) -> Render {
    Box::new(move |left, right| {
        if sequencer.is_finished() {
            return false;
        }
        sequencer.render(left, right);
        true
    })
}

/// A score with its instruments.
#[derive(Clone)]
pub(super) struct Song {
    /// The score's lump, and then `GENMIDI`.
    pub lumps: Vec<u8>,
    pub score_length: usize,
    pub loops: bool,
}

/// Plays one game's scores, one at a time. It falls silent when it is dropped.
pub(super) trait ScorePlayer {
    /// Changes to the start of another song. It is called only while the player is paused.
    fn load(&mut self, song: &Song);

    /// Plays, or pauses and keeps its place.
    fn set_playing(&mut self, is_playing: bool);

    /// Ends the player's processor, if it has one. The context has to run until the future is ready.
    fn end_processor(&self) -> Option<LocalBoxFuture<'static, ()>> {
        None
    }
}
