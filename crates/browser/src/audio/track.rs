//! Music that is a sound file, played from one buffer.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use doom_client::platform::Task;
use doom_content::audio::Encoded;
use web_sys::{AudioBuffer, AudioNode};

use super::decoding::Decoding;
use super::nodes::{BufferSource, Gain};
use crate::spawn;

/// The volume of a file. Files are mastered to full scale, and the effects need room beside them.
const LEVEL: f32 = 0.5;

/// A song that starts once it is decoded, and keeps its place through a pause.
pub struct Track {
    state: Rc<RefCell<State>>,
    _decoding: Task,
}

struct State {
    output: Gain,
    buffer: Option<AudioBuffer>,
    /// The seconds of the buffer that repeat, if it loops.
    repeat: Option<Range<f64>>,
    should_play: bool,
    /// The playing buffer, with the time on the context's clock at which it started.
    source: Option<(BufferSource, f64)>,
    /// How long the song had played before that start.
    seconds_played: f64,
}

impl Track {
    /// A track that is paused.
    pub fn new(decoding: &Decoding, file: &Encoded, loops: bool, output: &AudioNode) -> Option<Self> {
        let state = Rc::new(RefCell::new(State {
            output: Gain::new(output, 0, LEVEL).ok()?,
            buffer: None,
            repeat: None,
            should_play: false,
            source: None,
            seconds_played: 0.0,
        }));
        let task_state = state.clone();
        let decoded = decoding.buffer();
        let Encoded { loop_start, loop_end, .. } = *file;
        let task = spawn(async move {
            let Some(buffer) = decoded.await else { return };
            let end = loop_end.filter(|&end| end > 0.0).unwrap_or(f64::MAX).min(buffer.duration());
            let start = loop_start.filter(|&start| start < end).unwrap_or(0.0);
            let mut state = task_state.borrow_mut();
            state.repeat = loops.then_some(start..end);
            state.buffer = Some(buffer);
            state.apply();
        });
        Some(Self { state, _decoding: task })
    }

    /// Plays or pauses.
    pub fn set_playing(&self, is_playing: bool) {
        let mut state = self.state.borrow_mut();
        state.should_play = is_playing;
        state.apply();
    }
}

impl State {
    /// Starts or stops the buffer, as `should_play` asks.
    fn apply(&mut self) {
        let now = self.output.context().current_time();
        if !self.should_play {
            if let Some((_, start)) = self.source.take() {
                self.seconds_played += now - start;
            }
        } else if let (Some(buffer), None) = (&self.buffer, &self.source) {
            let offset = match &self.repeat {
                Some(Range { start, end }) if self.seconds_played >= *end => {
                    start + (self.seconds_played - start) % (end - start)
                }
                _ => self.seconds_played,
            };
            let source = BufferSource::from_offset(buffer, offset, self.repeat.clone(), &self.output);
            self.source = source.ok().map(|source| (source, now));
        }
    }
}
