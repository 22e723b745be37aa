//! Music of either kind: a score that is synthesised, or a sound file.

use std::cell::RefCell;
use std::rc::Rc;

use doom_content::audio::{Instruments, Sequencer, SongData};
use doom_engine::game;
use doom_engine::wad::Archive;
use gloo_timers::callback::Interval;
use web_sys::AudioNode;

use super::decoding::{Decoding, Notices};
use super::stream::Stream;
use super::track::Track;

/// The interval at which a score's stream is fed. It is half a slice, so that the queue can grow.
const FEED_MILLISECONDS: u32 = 20;

/// One piece of music.
pub enum Music {
    /// A MUS or MIDI score. A timer feeds its stream, which keeps the cost out of the animation frame.
    Score { stream: Rc<RefCell<Stream>>, timer: Option<Interval> },
    /// A sound file that the browser decodes.
    File(Track),
}

impl Music {
    /// Reads a song, which starts paused. Returns `None` when the WADs have no such lump, or it cannot be played.
    pub fn load(archive: &Archive, song: game::Music, output: &AudioNode, notices: &Notices) -> Option<Self> {
        let lump = archive.lump(song.lump)?;
        let context = output.context();
        match SongData::parse(lump).inspect_err(|error| notices.add_if_packed(archive, lump, error)).ok()? {
            SongData::Silence => None,
            SongData::Encoded(file) => {
                let decoding = Decoding::start(&context, lump, &file, notices);
                Track::new(&decoding, &file, song.loops, output).map(Self::File)
            }
            SongData::Score(score) => {
                let bank = archive.lump("GENMIDI")?;
                let instruments = Instruments::parse(bank)
                    .inspect_err(|error| notices.add_if_packed(archive, bank, error))
                    .ok()?;
                let sequencer = Sequencer::new(score, instruments, context.sample_rate() as u32, song.loops);
                let stream = Rc::new(RefCell::new(Stream::new(sequencer, output.clone())));
                Some(Self::Score { stream, timer: None })
            }
        }
    }

    /// Plays or pauses.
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
