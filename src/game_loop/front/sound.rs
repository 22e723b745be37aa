//! Which effects and which song the speaker plays.

use doom_client::controls::Setting;
use doom_content::audio::{Stereo, hear, shared_source};
use doom_content::pack::awaited_by_lump;
use doom_engine::game::{Game, Music};
use doom_engine::info::Sound;
use doom_engine::sim::{Event, Source};
use doom_engine::wad::LumpName;
use leptos::prelude::*;
use web_sys::HtmlElement;

use super::title::TITLE_PICTURE;
use crate::browser::{Mix, Speaker};
use crate::game_loop::{Runtime, Stock};

pub struct Sounds {
    pub speaker: Speaker,
    /// The song that a cheat has chosen, after the one that it stands in for.
    pub request: Option<(Option<Music>, Music)>,
}

impl Sounds {
    pub fn new(root: &HtmlElement) -> Self {
        Self { speaker: Speaker::new(root), request: None }
    }

    pub fn reset(&mut self) {
        self.speaker.reset();
        self.request = None;
    }

    pub fn stop_effects(&self) {
        self.speaker.follow(&|_| None);
    }

    pub fn after_tic(&self, game: &Game, stock: &Stock) {
        if game.events().contains(&Event::LevelStart) {
            self.stop_effects();
        }
        self.speaker.follow(&|source| hear(source, game));
        for &event in game.events() {
            if let Event::Sound(sound, source) = event
                && let Some(stereo) = hear(source, game)
            {
                self.play(stock, sound, shared_source(source), stereo);
            }
        }
    }

    /// One that has not arrived yet is left out.
    pub fn play(&self, stock: &Stock, sound: Sound, source: Source, stereo: Stereo) {
        let (assets, sound) = (&stock.art.assets, stock.art.assets.info.sound(sound));
        if self.speaker.is_on() && has_lump(stock, sound.lump) {
            self.speaker.play(&assets.archive, sound, source, stereo);
        }
    }
}

impl Runtime {
    pub(super) fn play_sound(&mut self) {
        let (settings, sounds) = (self.signals.settings.read_untracked(), &mut self.front.sounds);
        let is_muted = self.signals.is_muted.get_untracked() || settings.is_on(Setting::Mute);
        let [effects, music] = [Setting::EffectsVolume, Setting::MusicVolume]
            .map(|volume| if is_muted { 0.0 } else { settings.fraction(volume) });
        // Behind the menu the music goes on, for its volume to be set by ear.
        let is_music_paused = self.is_held || self.is_interrupted && !self.signals.menu.is_open();
        sounds.speaker.set_mix(Mix { effects, music, is_music_paused });
        self.signals.notify(sounds.speaker.take_notices());

        let Some(campaign) = self.front.campaign.as_ref().filter(|_| sounds.speaker.is_on() && music > 0.0)
        else {
            return;
        };
        let (stock, assets) = (&campaign.stock, &campaign.stock.art.assets);
        let usual = match (campaign.title.as_ref().and_then(|title| title.picture()), &self.running) {
            (Some(TITLE_PICTURE), _) => Music::of_title(assets),
            (None, Some(running)) if running.painter.is_ready() => running.session.game().music(),
            _ => return,
        };
        sounds.request.take_if(|(replaced, _)| *replaced != usual);
        let song = sounds.request.map(|(_, song)| song).or(usual);
        sounds.speaker.play_song(
            &assets.archive,
            song.filter(|song| has_lump(stock, song.lump) & has_lump(stock, "GENMIDI".into())),
        );
    }
}

/// Asks for it if it is not here yet.
pub fn has_lump(stock: &Stock, lump: LumpName) -> bool {
    stock.downloads.wish(awaited_by_lump(&stock.art.assets.archive, lump))
}
