//! Playing without a connection. Only the site does this: the component installs no service worker.

mod worker;

use doom_client::platform::Task;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos_doom::{DoomHandle, GameState};

use self::worker::{Stored, Worker};

/// A game's first seconds are its busiest, and a visitor who leaves in them should not pay for 22 MB.
const FIRST_DELAY_MS: u32 = 10_000;
const LONGEST_DELAY_MS: u32 = 300_000;

/// Stores the whole site, a while after the game has begun.
pub fn keep_for_offline(game: DoomHandle) {
    Effect::new(move |task: Option<Option<Task>>| {
        let has_begun = || matches!(game.state().get(), GameState::Playing | GameState::Title);
        task.flatten().or_else(|| has_begun().then(|| doom_browser::spawn(keep_storing())))
    });
}

/// Each round goes on from where a failed one stopped, and costs one small request when there is nothing to do.
async fn keep_storing() {
    let Some(worker) = Worker::get() else { return };
    let mut delay = FIRST_DELAY_MS;
    loop {
        TimeoutFuture::new(delay).await;
        // The connection may be down, and a private window may refuse.
        _ = worker.store_site().await;
        delay = LONGEST_DELAY_MS.min(delay * 3 / 2);
    }
}

/// A line that says when the site plays without a connection, and is empty until then.
#[component]
pub fn OfflineStatus() -> impl IntoView {
    let stored = RwSignal::new(Stored::Incomplete);
    if let Some(worker) = Worker::get() {
        StoredValue::new_local(worker.watch(move |answer| stored.set(answer)));
    }
    let text = move || match stored.get() {
        Stored::Incomplete => "",
        Stored::Ready => "Ready to play offline",
        Stored::Outdated => "Reload for a new release",
    };
    let is_outdated = move || stored.get() == Stored::Outdated;
    view! { <p class="offline" class:outdated=is_outdated aria-live="polite">{text}</p> }
}
