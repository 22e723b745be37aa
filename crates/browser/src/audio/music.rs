//! Music of either kind: a score that is synthesised, or a sound file.

use doom_client::platform::LocalBoxFuture;
use doom_content::audio::{Instruments, SongData};
use doom_engine::game;
use doom_engine::wad::Archive;
use web_sys::AudioNode;

use super::decoding::{Decoding, Notices};
use super::synthesizer::{ScorePlayer, Song, Synthesizer};
use super::track::Track;

/// Plays one game's songs.
pub struct Music {
    output: AudioNode,
    notices: Notices,
    score_player: Box<dyn ScorePlayer>,
    loaded: Option<Loaded>,
    is_playing: bool,
}

/// The song that can be played.
enum Loaded {
    /// A MUS or MIDI score, which the score player has.
    Score,
    /// A sound file that the browser decodes.
    File(Track),
}

impl Music {
    /// Connects the music to `output`.
    pub fn new(output: &AudioNode, synthesizer: &Synthesizer, notices: Notices) -> Self {
        let score_player = synthesizer.new_player(output);
        Self { output: output.clone(), notices, score_player, loaded: None, is_playing: false }
    }

    /// Changes to a song, which starts paused. There is silence if the WADs lack it, or it cannot be played.
    pub fn load(&mut self, archive: &Archive, song: game::Music) {
        self.stop();
        self.loaded = self.read(archive, song);
    }

    /// Ends the song.
    pub fn stop(&mut self) {
        self.set_playing(false);
        self.loaded = None;
    }

    /// Plays or pauses.
    pub fn set_playing(&mut self, is_playing: bool) {
        if is_playing == self.is_playing {
            return;
        }
        match &self.loaded {
            Some(Loaded::Score) => self.score_player.set_playing(is_playing),
            Some(Loaded::File(track)) => track.set_playing(is_playing),
            None => return,
        }
        self.is_playing = is_playing;
    }

    /// See [`ScorePlayer::end_processor`].
    pub fn end_processor(&self) -> Option<LocalBoxFuture<'static, ()>> {
        self.score_player.end_processor()
    }

    fn read(&mut self, archive: &Archive, song: game::Music) -> Option<Loaded> {
        let notices = &self.notices;
        let lump = archive.lump(song.lump)?;
        match SongData::parse(lump).inspect_err(|error| notices.add_if_packed(archive, lump, error)).ok()? {
            SongData::Silence => None,
            SongData::Encoded(file) => {
                let decoding = Decoding::start(&self.output.context(), lump, &file, notices);
                Track::new(&decoding, &file, song.loops, &self.output).map(Loaded::File)
            }
            SongData::Score => {
                let bank = archive.lump("GENMIDI")?;
                Instruments::parse(bank)
                    .inspect_err(|error| notices.add_if_packed(archive, bank, error))
                    .ok()?;
                let lumps = [lump.data, bank.data].concat();
                self.score_player.load(&Song { lumps, score_length: lump.data.len(), loops: song.loops });
                Some(Loaded::Score)
            }
        }
    }
}
