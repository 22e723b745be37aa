//! A renderer that draws nothing, and a speaker that only notes what it is asked.

use std::cell::{Cell, RefCell};

use doom_client::loading::LoadedWads;
use doom_client::platform::{DrawRequest, Mix, Renderer, Speaker, Switch};
use doom_content::audio::Stereo;
use doom_engine::game::{Game, Music};
use doom_engine::info::SoundInfo;
use doom_engine::sim::Source;
use doom_engine::wad::Archive;
use doom_scene::{CameraController, Lens};
use glam::{Vec2, Vec3};

/// A renderer whose picture is complete once it has been asked to draw it.
#[derive(Default)]
pub struct NullRenderer {
    /// Keeps the picture from being completed, as images that are slow to make do.
    pub is_slow: Cell<bool>,
    pub switches: RefCell<Vec<Switch>>,
    /// The pitch of the latest picture.
    pub pitch: Cell<f32>,
    is_ready: Cell<bool>,
}

impl Renderer for NullRenderer {
    fn show(&self, _: &LoadedWads, _: &Game, switch: Switch) {
        self.switches.borrow_mut().push(switch);
        self.is_ready.set(switch == Switch::Edit);
    }

    fn clear(&self) {
        self.is_ready.set(false);
    }

    fn before_tic(&self, _: &Game) {}

    fn after_tic(&self, _: &Game) {}

    fn draw(&self, _: &Game, _: &mut CameraController, request: DrawRequest) {
        self.pitch.set(request.pitch);
        self.is_ready.set(!self.is_slow.get());
    }

    fn is_ready(&self) -> bool {
        self.is_ready.get()
    }

    fn percent_ready(&self) -> u8 {
        0
    }

    fn lens(&self) -> Lens {
        let size = Vec2::new(640.0, 480.0);
        Lens::fitted(size, size)
    }

    fn eye(&self) -> Vec3 {
        Vec3::ZERO
    }
}

/// A speaker that keeps the last volumes.
#[derive(Default)]
pub struct NullSpeaker {
    pub mix: Cell<Mix>,
}

impl Speaker for NullSpeaker {
    fn wake(&self) {}

    fn is_on(&self) -> bool {
        true
    }

    fn set_mix(&self, mix: Mix) {
        self.mix.set(mix);
    }

    fn play(&self, _: &Archive, _: &SoundInfo, _: Source, _: Stereo) {}

    fn follow(&self, _: &dyn Fn(Source) -> Option<Stereo>) {}

    fn play_song(&self, _: &Archive, _: Option<Music>) {}

    fn take_notices(&self) -> Vec<String> {
        Vec::new()
    }

    fn reset(&self) {}
}
