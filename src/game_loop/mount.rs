//! Ties the game loop's life to the component's.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use doom_browser::{
    CrashWatch, DropZone, Listener, SizeWatch, Synthesizer, TOO_OLD, WebAudioSpeaker, element_size,
    is_too_old, is_unfocused_frame, read_game_file,
};
use doom_client::controls::Settings;
use doom_client::loading::DroppedFile;
use doom_client::platform::Speaker;
use doom_client::{Command, DoomError, ErrorKind, GameState, Screen, WholePage};
use doom_scene::Lens;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, File, HtmlElement, StorageEvent};

use super::extras::download_extras;
use super::focus::{listen_for_focus, take_focus};
use super::frames::Frames;
use super::host::call;
use super::visibility::VisibilityWatch;
use super::{GameLoop, Host};
use crate::components::menu::{guard_double_clicks, listen_for_keys};
use crate::components::style::WriteCount;
use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// The game loop, as its listeners share it. It stays borrowed if the program aborts in the middle of its work.
pub(super) type SharedLoop = Rc<RefCell<GameLoop>>;

/// The elements of a game that the loop works with.
#[derive(Clone)]
pub struct Elements {
    pub root: HtmlElement,
    /// The part above the status bar.
    pub picture: HtmlElement,
}

impl Elements {
    /// Fits the lens to the elements' size and to the player's field of view.
    pub(super) fn fit_lens(&self, signals: GameSignals) {
        let screen = self.picture.parent_element().map_or_else(|| self.root.clone(), JsCast::unchecked_into);
        let mut lens = Lens::fitted(element_size(&self.picture), element_size(&screen));
        lens.focal /= signals.settings.read_untracked().spread();
        signals.lens.set_if_changed(lens);
    }
}

/// Starts the loop once the elements exist, and hands it each command. Effects never run on a server, so there this
/// does nothing.
pub fn mount_game_loop(
    signals: GameSignals,
    host: Host,
    synthesizer: Synthesizer,
    writes: WriteCount,
    elements: impl Fn() -> Option<Elements> + 'static,
) {
    download_extras(signals, host);
    Effect::new(move |previous: Option<Option<Mounted>>| {
        if previous.is_none() && is_too_old() {
            signals.screen.set(Screen::TooOld);
            signals.state.set(GameState::Error);
            untrack(|| call(host.on_error, DoomError::with_kind(ErrorKind::Browser, TOO_OLD)));
            // It has read no signal, so it does not run again.
            return None;
        }
        let mounted = match previous.flatten() {
            Some(mounted) => mounted,
            None => Mounted::new(signals, host, synthesizer.clone(), writes.clone(), elements()?),
        };
        signals.commands.track();
        // The list is let go of first, since one command may send another.
        let commands = std::mem::take(&mut *signals.commands.write_untracked());
        for command in commands {
            untrack(|| mounted.game_loop.borrow_mut().handle_command(command));
        }
        mounted.frames.start_or_stop();
        Some(mounted)
    });
    // A host's handle outlives the game.
    on_cleanup(move || signals.reset());
}

/// A running game loop, with all that calls it. Dropping it ends all that the game has started.
struct Mounted {
    game_loop: SharedLoop,
    _listeners: Vec<Listener>,
    _drop_zone: Option<DropZone>,
    _size_watch: SizeWatch,
    frames: Rc<Frames>,
    _visibility_watch: VisibilityWatch,
    _crash_watch: Option<CrashWatch>,
}

impl Mounted {
    fn new(
        signals: GameSignals,
        host: Host,
        synthesizer: Synthesizer,
        writes: WriteCount,
        elements: Elements,
    ) -> Self {
        let Elements { root, picture } = elements.clone();
        let is_whole_page = use_context::<WholePage>().is_some();
        signals.instance.set(Some((js_sys::Math::random() * f64::from(u32::MAX)) as u32));

        // The menu's listeners come before the game's, since the menu has the first claim on keys.
        let speaker = Rc::new(WebAudioSpeaker::new(&root, synthesizer));
        let mut listeners = guard_double_clicks(&root, signals.menu);
        listeners.push(listen_for_keys(&root, signals, !is_whole_page));
        let game_loop = GameLoop::new(signals, host, elements.clone(), speaker.clone(), writes);
        let game_loop = Rc::new(RefCell::new(game_loop));
        listeners.push(listen_for_settings(signals, host));
        listeners.extend(listen_for_leaving(&game_loop));
        listeners.extend(listen_for_focus(&root, signals));
        if host.autofocus && !is_unfocused_frame() {
            take_focus(&root, signals);
        }

        let has_crashed = Rc::new(Cell::new(false));
        let crash_watch = watch_for_crash(&game_loop, speaker.clone(), has_crashed.clone(), is_whole_page);
        let frames = Rc::new(Frames::new(game_loop.clone(), speaker, has_crashed));
        let watching = frames.clone();
        Self {
            _listeners: listeners,
            _drop_zone: host.accept_files.then(|| accept_files(&root, game_loop.clone())),
            _size_watch: SizeWatch::new(&[&root, &picture], move || elements.fit_lens(signals)),
            _visibility_watch: VisibilityWatch::new(&root, move |is_visible| {
                watching.set_visible(is_visible)
            }),
            frames,
            _crash_watch: crash_watch,
            game_loop,
        }
    }
}

fn accept_files(root: &HtmlElement, game_loop: SharedLoop) -> DropZone {
    let unread = |file: File| DroppedFile {
        name: file.name(),
        content: Box::pin(async move { read_game_file(&file).await }),
    };
    DropZone::new(root, move |files| {
        if let Ok(mut game_loop) = game_loop.try_borrow_mut() {
            game_loop.client.open_files(files.into_iter().map(unread).collect());
            // They are read in the frames, which a poster does not get.
            game_loop.signals.send(Command::LeavePoster);
        }
    })
}

/// Follows the settings that other tabs store.
fn listen_for_settings(signals: GameSignals, host: Host) -> Listener {
    let key = Settings::storage_key(&host.storage.read_value());
    Listener::new(&window(), "storage", move |event: StorageEvent| {
        if event.key().as_ref() == Some(&key) {
            signals.send(Command::ReadSettings);
        }
    })
}

/// Stores the game when the page is hidden or closed. A phone may discard a hidden tab without another word.
fn listen_for_leaving(game_loop: &SharedLoop) -> [Listener; 3] {
    let stored = game_loop.clone();
    let store = move |_: Event| {
        if let Ok(mut game_loop) = stored.try_borrow_mut() {
            game_loop.client.leave_page();
        }
    };
    let asked = game_loop.clone();
    let ask_first = move |event: Event| {
        if asked.try_borrow().is_ok_and(|game_loop| game_loop.client.would_lose_progress()) {
            event.prevent_default();
        }
    };
    [
        Listener::new(&document(), "visibilitychange", store.clone()),
        Listener::new(&window(), "pagehide", store),
        Listener::new(&window(), "beforeunload", ask_first),
    ]
}

/// Stops the game when the program aborts. A loop that was cut off in the middle of its work is not stored, so that its
/// last snapshot is kept.
fn watch_for_crash(
    game_loop: &SharedLoop,
    speaker: Rc<WebAudioSpeaker>,
    has_crashed: Rc<Cell<bool>>,
    is_whole_page: bool,
) -> Option<CrashWatch> {
    let GameLoop { signals, host, ref elements, .. } = *game_loop.borrow();
    let advice = if is_whole_page {
        "Reload the page to go on from the autosave of a few seconds ago."
    } else {
        "Reload the page. The autosave of a few seconds ago is under Load game."
    };
    let checked = game_loop.clone();
    let was_cut_off = move || checked.try_borrow_mut().is_err();
    let stopped = game_loop.clone();
    let stop = move || {
        has_crashed.set(true);
        signals.state.try_set(GameState::Error);
        if let Ok(mut game_loop) = stopped.try_borrow_mut() {
            speaker.reset();
            game_loop.client.leave_page();
        }
        let cause = "The program has aborted, and the page has to be reloaded.";
        call(host.on_error, DoomError::with_kind(ErrorKind::Crash, cause));
    };
    CrashWatch::new(&elements.root, advice, was_cut_off, stop).ok()
}
