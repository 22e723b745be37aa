//! Downloads the [extras](crate::components::extras): when something needs them, or else after the first picture.

use doom_client::platform::LocalBoxFuture;
use doom_client::{Command, ErrorKind, GameState, Prefetch};
use doom_lazy::LoadError;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::Host;
use crate::components::extras::EXTRAS;
use crate::signals::GameSignals;

/// A game that waits longer than this for them says so.
const UNNOTICED_WAIT_MS: u32 = 700;
const RETRY_MS: u32 = 3000;

/// Sees to the download for as long as the calling component lasts.
pub fn download_extras(signals: GameSignals, host: Host) {
    if EXTRAS.get().is_some() {
        return;
    }
    // A player may open the menu at any moment, and it has to come at once.
    let is_prefetch_due = move || {
        let has_picture =
            !matches!(signals.state.get(), GameState::Poster | GameState::Loading | GameState::Error);
        has_picture && !signals.is_inert.get() && host.prefetch.get() != Some(Prefetch::Nothing)
    };
    spawn_when(Box::new(is_prefetch_due), Box::pin(async move { _ = load(signals).await }));
    let is_needed = move || signals.extras.are_needed.get() && signals.state.get() != GameState::Poster;
    spawn_when(Box::new(is_needed), Box::pin(load_until_here(signals)));
}

/// Starts a task the first time that a reactive condition holds.
fn spawn_when(condition: Box<dyn Fn() -> bool>, task: LocalBoxFuture<'static, ()>) {
    let mut task = Some(task);
    Effect::new(move || {
        if let Some(task) = task.take_if(|_| condition()) {
            spawn_local(task);
        }
    });
}

async fn load(signals: GameSignals) -> Result<(), LoadError> {
    doom_scene::EXTRAS.load().await?;
    doom_client::load_readers().await?;
    // It comes last, since it stands for them all.
    EXTRAS.load().await?;
    signals.extras.have_arrived.try_set(true);
    signals.extras.are_late.try_set(false);
    Ok(())
}

/// Tells of the first failure, and tries again for as long as the game is there.
async fn load_until_here(signals: GameSignals) {
    spawn_local(note_lateness(signals));
    while let Err(error) = load(signals).await {
        let Some(had_failed) = signals.extras.have_failed.try_get_untracked() else { return };
        if !had_failed {
            signals.extras.have_failed.set(true);
            signals.send(Command::Report(ErrorKind::Download, error.to_string()));
        }
        // A finger has no way out of a menu that is not drawn.
        if signals.menu.is_open() {
            signals.menu.close();
        }
        TimeoutFuture::new(RETRY_MS).await;
    }
}

async fn note_lateness(signals: GameSignals) {
    TimeoutFuture::new(UNNOTICED_WAIT_MS).await;
    signals.extras.are_late.try_set(EXTRAS.get().is_none());
}
