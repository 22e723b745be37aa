use std::cell::RefCell;
use std::rc::Rc;

use doom_content::audio::{Instruments, Sequencer, SongData};
use doom_engine::game;
use doom_engine::wad::Archive;
use gloo_timers::callback::Interval;
use web_sys::AudioNode;

use super::decoding::{Decoding, Problems};
use super::stream::Stream;
use super::track::Track;

/// Twice for each slice that plays, so that the queue can grow.
const FEED_MILLISECONDS: u32 = 20;

/// One piece of music.
pub enum Music {
    /// A timer feeds it, which keeps its cost out of the animation frame.
    Score {
        stream: Rc<RefCell<Stream>>,
        timer: Option<Interval>,
    },
    File(Track),
}

impl Music {
    /// Starts paused. `None` when the WADs have no such lump, or it cannot be played.
    pub fn load(
        archive: &Archive,
        song: game::Music,
        output: &AudioNode,
        problems: &Problems,
    ) -> Option<Self> {
        let (lump, context) = (archive.lump(song.lump)?, output.context());
        match SongData::parse(lump).inspect_err(|error| problems.add_if_packed(archive, lump, error)).ok()? {
            SongData::Silence => None,
            SongData::Encoded(file) => {
                let decoding = Decoding::start(&context, lump, &file, problems);
                Track::new(&decoding, &file, song.loops, output).map(Self::File)
            }
            SongData::Score(score) => {
                let bank = archive.lump("GENMIDI")?;
                let instruments = Instruments::parse(bank)
                    .inspect_err(|error| problems.add_if_packed(archive, bank, error))
                    .ok()?;
                let sequencer = Sequencer::new(score, instruments, context.sample_rate() as u32, song.loops);
                let stream = Rc::new(RefCell::new(Stream::new(sequencer, output.clone())));
                Some(Self::Score { stream, timer: None })
            }
        }
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        match self {
            Self::File(track) => track.set_playing(is_playing),
            Self::Score { stream, timer } if !is_playing => {
                *timer = None;
                stream.borrow_mut().pause();
            }
            Self::Score { stream, timer: timer @ None } => {
                let stream = Rc::clone(stream);
                *timer = Some(Interval::new(FEED_MILLISECONDS, move || _ = stream.borrow_mut().feed()));
            }
            Self::Score { .. } => {}
        }
    }
}
