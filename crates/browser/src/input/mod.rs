//! Keyboard and pointer events of one game, queued for its next frame.

mod gamepad;
mod gestures;
mod keyboard;
mod mouse;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

use crate::document;

pub use self::keyboard::TEXT_FIELDS;
use super::{Listener, free_pointer};
use doom_client::controls::Bindings;
use doom_client::input::{Input, Pad, PointerRole};

/// What the listeners share.
struct Shared {
    root: HtmlElement,
    queue: RefCell<Vec<Input>>,
    bindings: RefCell<Bindings>,
    pointer_role: Cell<PointerRole>,
}

impl Shared {
    fn push(&self, input: Input) {
        self.queue.borrow_mut().push(input);
    }

    fn has_lock(&self) -> bool {
        document().pointer_lock_element().is_some_and(|element| element == *self.root)
    }
}

/// The keyboard, the pointer and the gamepads of one game.
pub struct Devices {
    shared: Rc<Shared>,
    _listeners: Vec<Listener>,
}

impl Devices {
    /// Listens to keys while the focus is within `root`, and to the free pointer over `picture`.
    pub fn new(root: &HtmlElement, picture: &HtmlElement) -> Self {
        let shared = Rc::new(Shared {
            root: root.clone(),
            queue: RefCell::default(),
            bindings: RefCell::default(),
            pointer_role: Cell::default(),
        });
        let listeners =
            [keyboard::listen(&shared), mouse::listen(&shared, picture), gestures::listen(&shared, picture)];
        Self { shared, _listeners: listeners.into_iter().flatten().collect() }
    }

    /// The events since the last call.
    pub fn take_inputs(&self) -> Vec<Input> {
        self.shared.queue.take()
    }

    /// Says which keys are the game's, so that the page does not act on them too.
    pub fn set_bindings(&self, bindings: Bindings) {
        self.shared.bindings.replace(bindings);
    }

    /// The state of the gamepads. Like the keyboard, they reach only the game that has the focus.
    pub fn pad(&self) -> Pad {
        let has_focus = self.shared.root.contains(document().active_element().as_deref());
        if has_focus { gamepad::read() } else { Pad::default() }
    }

    /// Says what the pointer is to do, and frees it if it no longer aims.
    pub fn set_pointer_role(&self, role: PointerRole) {
        if self.shared.pointer_role.replace(role).aims && !role.aims {
            self.free_pointer();
        }
    }

    fn free_pointer(&self) {
        if self.shared.has_lock() {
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
