use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use web_sys::AudioNode;

use super::stream::Stream;
use crate::audio::{Instruments, Score, Sequencer};
use crate::game;
use crate::wad::{Archive, WadError};

/// Twice for each slice that plays, so that the queue can grow.
const FEED_MILLISECONDS: u32 = 20;

/// One piece of music. A timer feeds it, which keeps its cost out of the animation frame.
pub struct Music {
    stream: Rc<RefCell<Stream>>,
    timer: Option<Interval>,
}

impl Music {
    /// Starts paused. `None` when the WADs have no such lump.
    pub fn load(archive: &Archive, song: game::Music, output: &AudioNode) -> Result<Option<Self>, WadError> {
        let Some(lump) = archive.lump(song.lump) else { return Ok(None) };
        let instruments = Instruments::parse(archive.required("GENMIDI")?)?;
        let sample_rate = output.context().sample_rate() as u32;
        let sequencer = Sequencer::new(Score::parse(lump)?, instruments, sample_rate, song.loops);
        Ok(Some(Self { stream: Rc::new(RefCell::new(Stream::new(sequencer, output.clone()))), timer: None }))
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        if !is_playing {
            self.timer = None;
            self.stream.borrow_mut().pause();
        } else if self.timer.is_none() {
            let stream = Rc::clone(&self.stream);
            self.timer = Some(Interval::new(FEED_MILLISECONDS, move || _ = stream.borrow_mut().feed()));
        }
    }
}
