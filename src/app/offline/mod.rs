//! Playing without a connection. Only the site does this: the component installs no service worker.

use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::{DoomHandle, GameState};

/// Stores the whole site, but only once the game has begun, so that the first picture does not wait for it.
pub fn keep_for_offline(game: DoomHandle) {
    Effect::new(move |has_begun: Option<bool>| {
        let begins =
            has_begun != Some(true) && matches!(game.state().get(), GameState::Playing | GameState::Title);
        let workers = window().navigator().service_worker();
        // A page without HTTPS has none, and a private window may refuse. The game then needs its connection.
        if begins && !workers.is_undefined() {
            spawn_local(async move { _ = JsFuture::from(workers.register("service-worker.js")).await });
        }
        begins || has_begun == Some(true)
    });
}
