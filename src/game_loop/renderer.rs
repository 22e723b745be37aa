//! The client's renderer: it draws by writing signals, which components turn into CSS.

use std::cell::RefCell;

use doom_client::loading::LoadedWads;
use doom_client::platform::{DrawRequest, Renderer, Switch};
use doom_engine::game::Game;
use doom_scene::{CameraController, Lens};
use glam::Vec3;
use leptos::prelude::*;

use super::scene_writer::SceneWriter;
use crate::signals::GameSignals;

/// Gives each game that the client shows a [`SceneWriter`].
pub struct CssRenderer {
    signals: GameSignals,
    writer: RefCell<Option<SceneWriter>>,
}

impl CssRenderer {
    pub fn new(signals: GameSignals) -> Self {
        Self { signals, writer: RefCell::default() }
    }

    /// How many of the level's surfaces the last picture left out.
    pub fn culled(&self, game: &Game) -> usize {
        self.writer.borrow().as_ref().map_or(0, |writer| writer.culled(game))
    }
}

impl Renderer for CssRenderer {
    fn show(&self, wads: &LoadedWads, game: &Game, switch: Switch) {
        let mut slot = self.writer.borrow_mut();
        let writer = slot.get_or_insert_with(|| SceneWriter::new(wads.clone(), game, self.signals));
        match switch {
            Switch::Start => writer.restart(game),
            Switch::Seek => writer.restart_in_a_hurry(game),
            Switch::Edit => writer.replace_maps(wads.clone(), game),
        }
    }

    fn clear(&self) {
        self.writer.take();
        self.signals.clear_level();
    }

    fn before_tic(&self, game: &Game) {
        if let Some(writer) = &mut *self.writer.borrow_mut() {
            writer.before_tic(game);
        }
    }

    fn after_tic(&self, game: &Game) {
        if let Some(writer) = &mut *self.writer.borrow_mut() {
            writer.after_tic(game);
        }
    }

    fn draw(&self, game: &Game, camera: &mut CameraController, request: DrawRequest) {
        if let Some(writer) = &mut *self.writer.borrow_mut() {
            writer.write(game, camera, request);
        }
    }

    fn is_ready(&self) -> bool {
        self.writer.borrow().as_ref().is_some_and(SceneWriter::is_ready)
    }

    fn percent_ready(&self) -> u8 {
        self.writer.borrow().as_ref().map_or(0, SceneWriter::percent_ready)
    }

    fn lens(&self) -> Lens {
        self.signals.lens.get_untracked()
    }

    fn eye(&self) -> Vec3 {
        let player = self.signals.player.get_untracked();
        Vec3::new(player.x, player.y, player.z)
    }
}
