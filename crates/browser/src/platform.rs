//! The browser as the client's platform.

use std::rc::Rc;

use doom_client::platform::{
    Cache, Database, FetchFailure, LocalBoxFuture, OnProgress, Platform, Task, TextStorage,
};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsValue;

use crate::fetch::download_with_retries;
use crate::{IndexedDb, WebStorage, window};

thread_local! {
    static TAB_ID: String = crate::random_id();
}

/// The browser's clocks, tasks, network and storage.
pub struct Browser;

/// Starts a future, which runs until it ends or the task is dropped.
pub fn spawn(future: impl Future<Output = ()> + 'static) -> Task {
    Task::spawn(&Browser, future)
}

impl Platform for Browser {
    fn now_ms(&self) -> f64 {
        crate::now()
    }

    fn date(&self) -> u64 {
        crate::date_now()
    }

    fn random_id(&self) -> String {
        crate::random_id()
    }

    fn tab_id(&self) -> String {
        TAB_ID.with(String::clone)
    }

    fn spawn(&self, future: LocalBoxFuture<'static, ()>) {
        wasm_bindgen_futures::spawn_local(future);
    }

    fn yield_to_page(&self) -> LocalBoxFuture<'static, ()> {
        Box::pin(TimeoutFuture::new(0))
    }

    fn download<'a>(
        &'a self,
        url: &'a str,
        cache: Cache,
        on_progress: OnProgress<'a>,
    ) -> LocalBoxFuture<'a, Result<Vec<u8>, FetchFailure>> {
        Box::pin(download_with_retries(url, cache, on_progress))
    }

    fn is_on_this_site(&self, url: &str) -> bool {
        crate::is_on_this_site(url)
    }

    fn database(&self, name: &str) -> Rc<dyn Database> {
        Rc::new(IndexedDb::named(name))
    }

    fn local_storage(&self) -> &dyn TextStorage {
        &WebStorage::Local
    }

    fn session_storage(&self) -> &dyn TextStorage {
        &WebStorage::Session
    }

    fn request_persistence(&self) {
        crate::request_persistence();
    }

    fn history_state(&self) -> Option<String> {
        window().history().ok()?.state().ok()?.as_string()
    }

    fn set_history_state(&self, state: Option<String>) {
        let state = state.map_or(JsValue::NULL, JsValue::from);
        _ = window().history().and_then(|history| history.replace_state(&state, ""));
    }

    fn export_file(&self, name: &str, bytes: &[u8]) {
        crate::export_file(name, bytes);
    }

    fn log(&self, text: &str) {
        web_sys::console::log_1(&text.into());
    }
}
