//! Playing without a connection. Only the site does this: the component installs no service worker.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::browser::Task;
use crate::{DoomHandle, GameState};

/// A game's first seconds are its busiest, and a visitor who leaves in them should not pay for 22 MB.
const DELAY_MS: u32 = 10_000;

/// Stores the whole site, a while after the game has begun.
pub fn keep_for_offline(game: DoomHandle) {
    Effect::new(move |task: Option<Option<Task>>| {
        let has_begun = || matches!(game.state().get(), GameState::Playing | GameState::Title);
        task.flatten().or_else(|| has_begun().then(|| Task::spawn(register())))
    });
}

async fn register() {
    TimeoutFuture::new(DELAY_MS).await;
    let workers = window().navigator().service_worker();
    // A page without HTTPS has none, and a private window may refuse. The game then needs its connection.
    if !workers.is_undefined() {
        _ = JsFuture::from(workers.register("service-worker.js")).await;
    }
}
