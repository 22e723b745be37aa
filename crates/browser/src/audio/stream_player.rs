//! Scores that are synthesised on the main thread.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use web_sys::AudioNode;

use super::stream::{Render, Stream};
use super::synthesizer::{ScorePlayer, Song};

/// The interval at which the stream is fed. It is half a slice, so that the queue can grow.
const FEED_MILLISECONDS: u32 = 20;

/// Starts a synthesiser on a song, at a sample rate.
type Start = dyn Fn(&Song, u32) -> Option<Render>;

/// Feeds a song's stream from a timer, which keeps the cost out of the animation frame.
pub struct StreamPlayer {
    output: AudioNode,
    start: Box<Start>,
    stream: Option<Rc<RefCell<Stream>>>,
    timer: Option<Interval>,
}

impl StreamPlayer {
    /// A player whose samples come from what `start` returns for each song.
    pub fn new(output: &AudioNode, start: impl Fn(&Song, u32) -> Option<Render> + 'static) -> Self {
        Self { output: output.clone(), start: Box::new(start), stream: None, timer: None }
    }
}

impl ScorePlayer for StreamPlayer {
    fn load(&mut self, song: &Song) {
        let render = (self.start)(song, self.output.context().sample_rate() as u32);
        self.stream = render.map(|render| Rc::new(RefCell::new(Stream::new(render, self.output.clone()))));
    }

    fn set_playing(&mut self, is_playing: bool) {
        let Some(stream) = self.stream.clone() else { return };
        if is_playing {
            self.timer = Some(Interval::new(FEED_MILLISECONDS, move || _ = stream.borrow_mut().feed()));
        } else {
            self.timer = None;
            stream.borrow_mut().pause();
        }
    }
}
