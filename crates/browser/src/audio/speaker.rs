//! One game's audio context, which exists from the player's first gesture.

use std::cell::RefCell;
use std::rc::Rc;

use doom_client::platform::{Mix, Speaker};
use doom_content::audio::{Channels, Stereo};
use doom_engine::game;
use doom_engine::info::SoundInfo;
use doom_engine::sim::Source;
use doom_engine::wad::Archive;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, AudioContextState, Event, HtmlElement, KeyboardEvent};

use super::decoding::Notices;
use super::effects::{Effect, Effects};
use super::music::Music;
use super::nodes::Gain;
use super::session::claim_playback;
use super::synthesizer::Synthesizer;
use crate::{Listener, document, ignore_refusal};

/// Plays a game's effects and music through Web Audio.
pub struct WebAudioSpeaker {
    state: Rc<RefCell<State>>,
    _listeners: [Listener; 4],
}

/// What the speaker shares with its listeners.
struct State {
    synthesizer: Synthesizer,
    mix: Mix,
    is_off_screen: bool,
    output: Option<Output>,
}

/// The audio context, and all that plays through it.
struct Output {
    context: AudioContext,
    is_running: bool,
    effects_gain: Gain,
    music_gain: Gain,
    effects: Effects,
    channels: Channels<Source, Effect>,
    song: Option<game::Music>,
    music: Music,
    notices: Notices,
}

impl WebAudioSpeaker {
    /// A speaker that is silent until the player's first gesture within `root`.
    pub fn new(root: &HtmlElement, synthesizer: Synthesizer) -> Self {
        let state = State { synthesizer, mix: Mix::default(), is_off_screen: false, output: None };
        let state = Rc::new(RefCell::new(state));
        let gesture_state = state.clone();
        let visibility_state = state.clone();
        // Escape is the one key that browsers do not count as a gesture.
        let wake = move |event: Event| {
            if event.dyn_ref::<KeyboardEvent>().is_none_or(|event| event.key() != "Escape") {
                gesture_state.borrow_mut().wake();
            }
        };
        let [key, mouse, touch] =
            ["keydown", "mousedown", "touchend"].map(|kind| Listener::new(root, kind, wake.clone()));
        let visibility = Listener::new(&document(), "visibilitychange", move |_: Event| {
            visibility_state.borrow_mut().apply()
        });
        Self { state, _listeners: [key, mouse, touch, visibility] }
    }

    /// Says whether the game can be seen. It is silent while it cannot.
    pub fn set_on_screen(&self, is_on_screen: bool) {
        let mut state = self.state.borrow_mut();
        state.is_off_screen = !is_on_screen;
        state.apply();
    }
}

impl Speaker for WebAudioSpeaker {
    fn wake(&self) {
        self.state.borrow_mut().wake();
    }

    fn is_on(&self) -> bool {
        self.state.borrow().output.as_ref().is_some_and(|output| output.is_running)
    }

    fn set_mix(&self, mix: Mix) {
        let mut state = self.state.borrow_mut();
        if std::mem::replace(&mut state.mix, mix) != mix {
            state.apply();
        }
    }

    fn play(&self, archive: &Archive, sound: &SoundInfo, source: Source, stereo: Stereo) {
        if let Some(Output { effects, channels, is_running: true, .. }) = &mut self.state.borrow_mut().output
        {
            channels.start(source, sound.priority, || effects.play(archive, sound.lump, stereo));
        }
    }

    fn follow(&self, locate: &dyn Fn(Source) -> Option<Stereo>) {
        if let Some(output) = &mut self.state.borrow_mut().output {
            output.channels.update(locate);
        }
    }

    fn play_song(&self, archive: &Archive, song: Option<game::Music>) {
        let mut state = self.state.borrow_mut();
        let Some(output) = &mut state.output else { return };
        if output.song == song {
            return;
        }
        match song {
            Some(song) => output.music.load(archive, song),
            None => output.music.stop(),
        }
        output.song = song;
        state.apply();
    }

    fn take_notices(&self) -> Vec<String> {
        self.state.borrow().output.as_ref().map_or_else(Vec::new, |output| output.notices.take())
    }

    fn reset(&self) {
        if let Some(output) = &mut self.state.borrow_mut().output {
            output.song = None;
            output.music.stop();
            output.channels.stop_all();
            output.effects.clear_cache();
        }
    }
}

impl State {
    /// Whether there is anything to hear, and the game can be seen.
    fn should_run(&self) -> bool {
        self.mix.effects + self.mix.music > 0.0 && !self.is_off_screen && !document().hidden()
    }

    fn wake(&mut self) {
        if self.output.is_none() {
            self.output = Output::new(&self.synthesizer).ok();
        }
        if let Some(output) = &mut self.output {
            // The browser may have refused the last start, or stopped it for a phone call.
            output.is_running = output.context.state() == AudioContextState::Running;
        }
        self.apply();
    }

    /// Brings the context, the volumes and the music into line with the mix and the game's visibility.
    fn apply(&mut self) {
        let should_run = self.should_run();
        let mix = self.mix;
        let Some(output) = &mut self.output else { return };
        // The claim stops the music of other apps, which a muted game has no reason to do.
        if should_run {
            _ = claim_playback();
        }
        if std::mem::replace(&mut output.is_running, should_run) != should_run {
            let change = if should_run { output.context.resume() } else { output.context.suspend() };
            ignore_refusal(change.map(Into::into));
        }
        if !should_run {
            output.channels.stop_all();
        }
        // The ear hears the square as even steps.
        output.effects_gain.glide_to(mix.effects * mix.effects);
        output.music_gain.glide_to(mix.music * mix.music);
        output.music.set_playing(should_run && mix.music > 0.0 && !mix.is_music_paused);
    }
}

impl Output {
    fn new(synthesizer: &Synthesizer) -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let gain = || Gain::new(&context.destination(), 0, 0.0);
        let effects_gain = gain()?;
        let music_gain = gain()?;
        let notices = Notices::default();
        let effects = Effects::new(&effects_gain, notices.clone())?;
        let channels = Channels::default();
        let music = Music::new(&music_gain, synthesizer, notices.clone());
        Ok(Self {
            context,
            is_running: false,
            effects_gain,
            music_gain,
            effects,
            channels,
            song: None,
            music,
            notices,
        })
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let context = self.context.clone();
        let close = move || ignore_refusal(context.close().map(Into::into));
        let Some(ended) = self.music.end_processor() else { return close() };
        // Chromium never frees a context that is closed while it has a processor. Nothing is heard meanwhile, as the
        // gains are about to leave the graph.
        ignore_refusal(self.context.resume().map(Into::into));
        spawn_local(async move {
            ended.await;
            close();
        });
    }
}
