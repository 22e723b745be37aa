//! Playing without a connection. Only the site does this: the component installs no service worker.

mod worker;

use doom_client::platform::Task;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos_doom::{DoomHandle, GameState};

use self::worker::{CacheStatus, ServiceWorker};

/// The wait before the site is first stored. A game's first seconds are its busiest, and a visitor who leaves in them
/// should not pay for 22 MB.
const FIRST_DELAY_MS: u32 = 10_000;
const LONGEST_DELAY_MS: u32 = 300_000;

/// Stores the whole site, a while after the game has begun.
pub fn keep_for_offline(game: DoomHandle) {
    Effect::new(move |task: Option<Option<Task>>| {
        if let Some(task) = task.flatten() {
            return Some(task);
        }
        let has_begun = matches!(game.state().get(), GameState::Playing | GameState::Title);
        has_begun.then(|| doom_browser::spawn(keep_storing()))
    });
}

/// Has the worker store the site, again and again at growing intervals. Each round goes on from where a failed one
/// stopped, and costs one small request when there is nothing to do.
async fn keep_storing() {
    let Some(worker) = ServiceWorker::get() else { return };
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
    let status = RwSignal::new(CacheStatus::Incomplete);
    if let Some(worker) = ServiceWorker::get() {
        StoredValue::new_local(worker.watch(move |answer| status.set(answer)));
    }
    let text = move || match status.get() {
        CacheStatus::Incomplete => "",
        CacheStatus::Ready => "Ready to play offline",
        CacheStatus::Outdated => "Reload for a new release",
    };
    let is_outdated = move || status.get() == CacheStatus::Outdated;
    view! { <p class="offline" class:outdated=is_outdated aria-live="polite">{text}</p> }
}
