//! When a game gets frames: while it can be seen, unless it is a poster or has crashed.

use std::cell::Cell;
use std::rc::Rc;

use doom_browser::{FrameClock, WebAudioSpeaker};
use doom_client::GameState;
use leptos::prelude::*;

use super::GameLoop;
use super::mount::SharedLoop;
use crate::signals::rows::SetIfChanged;

/// The clock of a game's frames, and what decides whether it runs.
pub struct Frames {
    game_loop: SharedLoop,
    speaker: Rc<WebAudioSpeaker>,
    has_crashed: Rc<Cell<bool>>,
    clock: FrameClock,
    is_visible: Cell<bool>,
}

impl Frames {
    /// No frames come until the game is known to be visible.
    pub fn new(game_loop: SharedLoop, speaker: Rc<WebAudioSpeaker>, has_crashed: Rc<Cell<bool>>) -> Self {
        let (running, crashed) = (game_loop.clone(), has_crashed.clone());
        let clock = FrameClock::new(move |now_ms| {
            if !crashed.get() && running.borrow().is_mounted() {
                running.borrow_mut().frame(now_ms);
            }
        });
        Self { game_loop, speaker, has_crashed, clock, is_visible: Cell::new(false) }
    }

    /// Stops or resumes the game and its sound, and says so in its signals.
    pub fn set_visible(&self, is_visible: bool) {
        if self.has_crashed.get() || !self.game_loop.borrow().is_mounted() {
            return;
        }
        let GameLoop { signals, .. } = *self.game_loop.borrow();
        self.is_visible.set(is_visible);
        self.speaker.set_on_screen(is_visible);
        signals.is_off_screen.set_if_changed(!is_visible);
        self.game_loop.borrow_mut().refresh();
        self.start_or_stop();
    }

    /// Runs the clock if the game has a use for frames.
    pub fn start_or_stop(&self) {
        let is_poster = self.game_loop.borrow().signals.state.get_untracked() == GameState::Poster;
        self.clock.set_running(self.is_visible.get() && !is_poster);
    }
}
