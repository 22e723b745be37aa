//! Ties the game loop's life to the component's.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use doom_scene::Lens;
use leptos::prelude::*;
use web_sys::{Event, HtmlElement};

use super::{Autosaves, Bookmark, Front, Host, Loader, Meter, Opener, Runtime};
use crate::api::{DoomError, GameState};
use crate::browser::{
    CrashWatch, Devices, FrameClock, Listener, OnScreenWatch, SaveStore, SizeWatch, TOO_OLD, focus,
    is_too_old, size_of,
};
use crate::components::screens::Screen;
use crate::components::style::WriteCount;
use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

#[derive(Clone)]
pub struct Elements {
    pub root: HtmlElement,
    /// The part above the status bar.
    pub picture: HtmlElement,
}

impl Elements {
    pub(super) fn fit_lens(&self, signals: GameSignals) {
        let lens = Lens::fitted(size_of(&self.picture), size_of(&self.root));
        signals
            .lens
            .set_if_changed(Lens { focal: lens.focal / signals.settings.read_untracked().spread(), ..lens });
    }
}

/// Dropping it ends all that the game has started.
struct Mounted {
    runtime: Rc<RefCell<Runtime>>,
    _size_watch: SizeWatch,
    _on_screen_watch: OnScreenWatch,
    _crash_watch: Option<CrashWatch>,
    _page_listeners: [Listener; 3],
}

/// Starts the loop once the elements exist. Effects never run on a server, so there this does nothing.
pub fn mount_runtime(
    signals: GameSignals,
    host: Host,
    writes: WriteCount,
    elements: impl Fn() -> Option<Elements> + 'static,
) {
    Effect::new(move |mounted: Option<Option<Mounted>>| {
        if mounted.is_none() && is_too_old() {
            signals.screen.set(Screen::TooOld);
            signals.state.set(GameState::Error);
            untrack(|| host.report_error(DoomError::new(TOO_OLD)));
            // It has read no signal, so it does not run again.
            return None;
        }
        let mounted =
            mounted.flatten().or_else(|| Some(Mounted::new(signals, host, writes.clone(), elements()?)))?;
        signals.commands.track();
        // The list is let go of first, since one command may send another.
        let commands = std::mem::take(&mut *signals.commands.write_untracked());
        for command in commands {
            untrack(|| mounted.runtime.borrow_mut().obey(command));
        }
        Some(mounted)
    });
    // A host's handle outlives the game.
    on_cleanup(move || signals.reset());
}

impl Mounted {
    fn new(signals: GameSignals, host: Host, writes: WriteCount, elements: Elements) -> Self {
        let Elements { root, picture } = elements.clone();
        signals.instance.set(Some((js_sys::Math::random() * f64::from(u32::MAX)) as u32));
        if host.autofocus {
            focus(&root);
        }
        let bookmark = Bookmark::new();
        let runtime = Rc::new(RefCell::new(Runtime {
            signals,
            host,
            front: Front::new(signals, host, &root, !bookmark.is_whole_page()),
            devices: Devices::new(&root, &picture),
            elements: elements.clone(),
            hands: Default::default(),
            director: Default::default(),
            nudge: Default::default(),
            meter: Meter::new(writes),
            last_frame_ms: None,
            order: None,
            loader: Loader::default(),
            opener: host.accept_files.then(|| Opener::new(&root)),
            running: None,
            noticed: Default::default(),
            autosaves: Autosaves::new(SaveStore::named(host.storage.get_value())),
            bookmark,
            recording: None,
            is_held: false,
            is_interrupted: false,
        }));
        // An effect is dropped a moment after its signals, so a frame can still fall between the two.
        let has_crashed = Rc::new(Cell::new(false));
        let crash_watch = watch_for_crash(&runtime, has_crashed.clone());
        let is_alive = move || {
            !has_crashed.get()
                && signals.state.try_get_untracked().and(host.still.try_get_untracked()).is_some()
        };
        let looped = runtime.clone();
        let clock = FrameClock::new(move |now| _ = is_alive().then(|| looped.borrow_mut().frame(now)));
        runtime.borrow_mut().apply_settings();
        let watched = runtime.clone();
        let show = move |is_on_screen| {
            clock.set_running(is_on_screen);
            if let Ok(runtime) = watched.try_borrow() {
                runtime.front.sounds.speaker.set_on_screen(is_on_screen);
            }
        };
        Self {
            _crash_watch: crash_watch,
            _page_listeners: listen_for_leaving(&runtime),
            runtime,
            _size_watch: SizeWatch::new(&[&root, &picture], move || elements.fit_lens(signals)),
            _on_screen_watch: OnScreenWatch::new(&root, show),
        }
    }
}

/// Stores the game when the page is hidden or closed. A phone may discard a hidden tab without another word.
fn listen_for_leaving(runtime: &Rc<RefCell<Runtime>>) -> [Listener; 3] {
    let store = || {
        let runtime = runtime.clone();
        move |_: Event| {
            if let Ok(mut runtime) = runtime.try_borrow_mut() {
                runtime.leave_page();
            }
        }
    };
    let asked = runtime.clone();
    let ask_first = move |event: Event| {
        if asked.try_borrow().is_ok_and(|runtime| runtime.autosaves.is_at_risk()) {
            event.prevent_default();
        }
    };
    [
        Listener::new(&document(), "visibilitychange", store()),
        Listener::new(&window(), "pagehide", store()),
        Listener::new(&window(), "beforeunload", ask_first),
    ]
}

/// A runtime that is still borrowed was cut off in the middle of its work, so its last snapshot is the one to keep.
fn watch_for_crash(runtime: &Rc<RefCell<Runtime>>, has_crashed: Rc<Cell<bool>>) -> Option<CrashWatch> {
    let Runtime { signals, host, ref elements, ref bookmark, .. } = *runtime.borrow();
    let advice = match bookmark.is_whole_page() {
        true => "Reload the page to go on from the autosave of a few seconds ago.",
        false => "Reload the page. The autosave of a few seconds ago is under Load game.",
    };
    let (checked, stopped) = (runtime.clone(), runtime.clone());
    let stop = move || {
        has_crashed.set(true);
        signals.state.try_set(GameState::Error);
        if let Ok(mut runtime) = stopped.try_borrow_mut() {
            runtime.front.sounds.reset();
            runtime.leave_page();
        }
        host.report_error(DoomError::new("The program has aborted, and the page has to be reloaded."));
    };
    CrashWatch::new(&elements.root, advice, move || checked.try_borrow_mut().is_err(), stop).ok()
}
