//! Keyboard and pointer events of one game, queued for its next frame.

mod gamepad;
mod gestures;
mod keyboard;
mod mouse;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use doom_client::controls::Bindings;
use doom_client::input::{Input, Pad, PointerRole};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, FocusOptions, HtmlElement};

pub use self::keyboard::TEXT_FIELDS;
use crate::{Listener, document, free_pointer};

/// The queue of inputs, and what the listeners need to know to fill it.
struct ListenerState {
    root: HtmlElement,
    queue: RefCell<Vec<Input>>,
    bindings: RefCell<Bindings>,
    pointer_role: Cell<PointerRole>,
}

impl ListenerState {
    /// Listens to `target` with a handler that gets this state.
    fn listen<E: JsCast>(
        self: &Rc<Self>,
        target: &EventTarget,
        kind: &'static str,
        handler: impl Fn(&Self, E) + 'static,
    ) -> Listener {
        let state = self.clone();
        Listener::new(target, kind, move |event| handler(&state, event))
    }

    /// Whether the focus is within the game.
    fn has_focus(&self) -> bool {
        self.root.contains(document().active_element().as_deref())
    }

    fn push(&self, input: Input) {
        self.queue.borrow_mut().push(input);
    }

    /// Whether this game has the pointer lock.
    fn has_pointer_lock(&self) -> bool {
        document().pointer_lock_element().is_some_and(|element| element == *self.root)
    }
}

/// The keyboard, the pointer and the gamepads of one game.
pub struct Devices {
    state: Rc<ListenerState>,
    _listeners: Vec<Listener>,
}

impl Devices {
    /// Listens to keys while the focus is within `root`, and to the free pointer over `picture`.
    pub fn new(root: &HtmlElement, picture: &HtmlElement) -> Self {
        let state = Rc::new(ListenerState {
            root: root.clone(),
            queue: RefCell::default(),
            bindings: RefCell::default(),
            pointer_role: Cell::default(),
        });
        let listeners =
            [keyboard::listen(&state), mouse::listen(&state, picture), gestures::listen(&state, picture)];
        Self { state, _listeners: listeners.into_iter().flatten().collect() }
    }

    /// The events since the last call.
    pub fn take_inputs(&self) -> Vec<Input> {
        self.state.queue.take()
    }

    /// Says which keys are the game's, so that the page does not act on them too.
    pub fn set_bindings(&self, bindings: Bindings) {
        self.state.bindings.replace(bindings);
    }

    /// The state of the gamepads. Like the keyboard, they reach only the game that has the focus.
    pub fn pad(&self) -> Pad {
        if self.state.has_focus() { gamepad::read() } else { Pad::default() }
    }

    /// Says what the pointer is to do, and frees it if it no longer aims.
    pub fn set_pointer_role(&self, role: PointerRole) {
        if self.state.pointer_role.replace(role).aims && !role.aims {
            self.free_pointer();
        }
    }

    /// Asks for the pointer lock.
    pub fn lock_pointer(&self) {
        mouse::lock_pointer(&self.state.root);
    }

    /// Frees the pointer, if it is this game that has locked it.
    pub fn free_pointer(&self) {
        if self.state.has_pointer_lock() {
            free_pointer();
        }
    }
}

impl Drop for Devices {
    fn drop(&mut self) {
        self.free_pointer();
    }
}

/// Moves the keyboard focus without scrolling the page.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Whether an event happened in or on an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

/// Whether an event is for a host's component inside the level, which keeps its own pointer events.
fn is_for_host(event: &Event) -> bool {
    is_within(event, "doom-insert")
}
