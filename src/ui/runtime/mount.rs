//! Ties the game loop's life to the component's.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use web_sys::HtmlElement;

use super::{Front, Host, Loader, Meter, Opener, Runtime};
use crate::browser::{Devices, FrameClock, OnScreenWatch, SizeWatch, focus, size_of};
use crate::scene::Lens;
use crate::ui::display::Display;
use crate::ui::rows::SetIfChanged;
use crate::ui::style::WriteCount;

#[derive(Clone)]
pub struct Elements {
    pub root: HtmlElement,
    /// The part above the status bar.
    pub picture: HtmlElement,
}

impl Elements {
    pub(super) fn fit_lens(&self, display: Display) {
        let lens = Lens::fitted(size_of(&self.picture), size_of(&self.root));
        display
            .lens
            .set_if_changed(Lens { focal: lens.focal / display.settings.read_untracked().spread(), ..lens });
    }
}

/// Dropping it ends all that the game has started.
struct Mounted {
    runtime: Rc<RefCell<Runtime>>,
    _size_watch: SizeWatch,
    _on_screen_watch: OnScreenWatch,
}

/// Starts the loop once the elements exist. Effects never run on a server, so there this does nothing.
pub fn mount_runtime(
    display: Display,
    host: Host,
    writes: WriteCount,
    elements: impl Fn() -> Option<Elements> + 'static,
) {
    Effect::new(move |mounted: Option<Option<Mounted>>| {
        let mounted =
            mounted.flatten().or_else(|| Some(Mounted::new(display, host, writes.clone(), elements()?)))?;
        display.commands.track();
        // The list is let go of first, since one command may send another.
        let commands = std::mem::take(&mut *display.commands.write_untracked());
        for command in commands {
            untrack(|| mounted.runtime.borrow_mut().obey(command));
        }
        Some(mounted)
    });
    // A host's handle outlives the game.
    on_cleanup(move || display.reset());
}

impl Mounted {
    fn new(display: Display, host: Host, writes: WriteCount, elements: Elements) -> Self {
        let Elements { root, picture } = elements.clone();
        display.instance.set(Some((js_sys::Math::random() * f64::from(u32::MAX)) as u32));
        if host.autofocus {
            focus(&root);
        }
        let runtime = Rc::new(RefCell::new(Runtime {
            display,
            host,
            front: Front::new(display, host, &root),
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
            recorder: None,
            is_held: false,
            is_interrupted: false,
        }));
        // An effect is dropped a moment after its signals, so a frame can still fall between the two.
        let is_alive =
            move || display.state.try_get_untracked().and(host.still.try_get_untracked()).is_some();
        let looped = runtime.clone();
        let clock = FrameClock::new(move |now| _ = is_alive().then(|| looped.borrow_mut().frame(now)));
        runtime.borrow_mut().apply_settings();
        let watched = runtime.clone();
        let show = move |is_on_screen| {
            clock.set_running(is_on_screen);
            watched.borrow().front.sounds.speaker.set_on_screen(is_on_screen);
        };
        Self {
            runtime,
            _size_watch: SizeWatch::new(&[&root, &picture], move || elements.fit_lens(display)),
            _on_screen_watch: OnScreenWatch::new(&root, show),
        }
    }
}
