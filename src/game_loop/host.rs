//! What a host gives the game loop: its props, its callbacks and its files.

use std::rc::Rc;
use std::sync::Arc;

use doom_client::loading::{FileProvider, PlainUrls};
use doom_client::{AfterExit, DoomError, LevelResult, Pickup, Prefetch};
use leptos::prelude::*;

/// The props of [`Doom`](crate::Doom) that the game loop reads or calls.
#[derive(Clone, Copy)]
pub struct Host {
    pub accept_files: bool,
    pub panel: Signal<bool>,
    pub hud: Signal<bool>,
    pub storage: StoredValue<String>,
    pub autofocus: bool,
    pub pause_on_blur: Signal<bool>,
    pub shows_poster: bool,
    pub cheats: Signal<bool>,
    pub autosave: Signal<bool>,
    pub loop_demo: Signal<bool>,
    pub after_exit: Signal<AfterExit>,
    pub prefetch: MaybeProp<Prefetch>,
    pub on_level_start: Option<Callback<String>>,
    pub on_level_end: Option<Callback<LevelResult>>,
    pub on_death: Option<Callback<()>>,
    pub on_pickup: Option<Callback<Pickup>>,
    pub on_demo_end: Option<Callback<()>>,
    pub on_save: Option<Callback<Vec<u8>>>,
    pub on_load: Option<Callback<()>>,
    pub on_restart: Option<Callback<()>>,
    pub on_error: Option<Callback<DoomError>>,
}

/// Runs a callback, if the host has given one and is still there.
pub fn call<T: 'static>(callback: Option<Callback<T>>, value: T) {
    if let Some(callback) = callback {
        callback.try_run(value);
    }
}

/// The context of [`provide_files`]. Each game gets a provider of its own.
#[derive(Clone)]
struct ProvidedFiles(Arc<dyn Fn() -> Rc<dyn FileProvider> + Send + Sync>);

/// Has every [`Doom`](crate::Doom) below the calling component ask `provider` about its URLs before it fetches them.
///
/// ```
/// use leptos_doom::{FileProvider, provide_files};
///
/// #[derive(Clone)]
/// struct Packs;
///
/// impl FileProvider for Packs {
///     fn pack_of(&self, url: &str) -> Option<String> {
///         url.starts_with("freedoom").then(|| format!("/packs/{url}.pack"))
///     }
/// }
///
/// provide_files(Packs);
/// ```
pub fn provide_files(provider: impl FileProvider + Clone + Send + Sync + 'static) {
    provide_context(ProvidedFiles(Arc::new(move || Rc::new(provider.clone()))));
}

/// The provider that the host has given, or else one that leaves every URL as it is.
pub fn file_provider() -> Rc<dyn FileProvider> {
    match use_context::<ProvidedFiles>() {
        Some(ProvidedFiles(make)) => make(),
        None => Rc::new(PlainUrls),
    }
}
