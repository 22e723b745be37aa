//! Which effects and which song the speaker plays.

use std::rc::Rc;

use doom_content::audio::{Stereo, channel_source, stereo_of_source};
use doom_engine::game::{Game, Music};
use doom_engine::info::Sound;
use doom_engine::sim::{Event, Source};

use crate::loading::LoadedWads;
use crate::platform::Speaker;

/// As many as there are channels.
const MOST_STARTS_OF_A_SOUND: usize = 8;

/// A song that a cheat has chosen.
struct ChosenSong {
    song: Music,
    /// The level's own song. The choice ends when that changes.
    in_place_of: Option<Music>,
}

/// The speaker, and what it has been asked to play.
pub struct Sounds {
    pub speaker: Rc<dyn Speaker>,
    chosen: Option<ChosenSong>,
}

impl Sounds {
    pub fn new(speaker: Rc<dyn Speaker>) -> Self {
        Self { speaker, chosen: None }
    }

    /// Falls silent, for the WADs are gone.
    pub fn reset(&mut self) {
        self.speaker.reset();
        self.chosen = None;
    }

    pub fn stop_effects(&self) {
        self.speaker.follow(&|_| None);
    }

    /// Starts the effects of the latest tic, and moves the others with their sources.
    pub fn after_tic(&self, game: &Game, wads: &LoadedWads) {
        if game.events().contains(&Event::LevelStart) {
            self.stop_effects();
        }
        self.speaker.follow(&|source| stereo_of_source(source, game));
        // A crowd starts one sound thousands of times in a tic, and only the last few would keep a channel.
        let mut audible: Vec<(Sound, Source, Stereo)> = Vec::new();
        for &event in game.events().iter().rev() {
            if let Event::Sound(sound, source) = event
                && audible.iter().filter(|&&(other, ..)| other == sound).count() < MOST_STARTS_OF_A_SOUND
                && let Some(stereo) = stereo_of_source(source, game)
            {
                audible.push((sound, source, stereo));
            }
        }
        for (sound, source, stereo) in audible.into_iter().rev() {
            self.play(wads, sound, channel_source(source), stereo);
        }
    }

    /// Starts an effect. One that has not arrived yet is left out.
    pub fn play(&self, wads: &LoadedWads, sound: Sound, source: Source, stereo: Stereo) {
        let sound = wads.assets().info.sound(sound);
        if self.speaker.is_on() && wads.has_optional_lump(sound.lump) {
            self.speaker.play(&wads.assets().archive, sound, source, stereo);
        }
    }

    /// Plays `song` for as long as the game's own would play.
    pub fn choose_song(&mut self, song: Music, game: &Game) {
        self.chosen = Some(ChosenSong { song, in_place_of: game.music() });
    }

    /// Plays the song that belongs to what is on, or the one chosen in its place, once it has arrived.
    pub fn play_song(&mut self, wads: &LoadedWads, usual: Option<Music>) {
        self.chosen.take_if(|chosen| chosen.in_place_of != usual);
        let song = self.chosen.as_ref().map(|chosen| chosen.song).or(usual);
        let has_arrived = |song: &Music| {
            // Both are asked for at once.
            let has_song = wads.has_optional_lump(song.lump);
            let has_instruments = wads.has_optional_lump("GENMIDI".into());
            has_song && has_instruments
        };
        self.speaker.play_song(&wads.assets().archive, song.filter(has_arrived));
    }
}
