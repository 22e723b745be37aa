//! Keyboard and pointer events of one game, queued for its next frame.

mod gamepad;
mod gestures;
mod keyboard;
mod mouse;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

pub use self::gamepad::Pad;
pub use self::keyboard::TEXT_FIELDS;
use super::{Listener, free_pointer};
use doom_client::controls::Bindings;
use doom_scene::CameraInput;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key by its position, such as `KeyW`, or a mouse button, such as `Mouse0`.
    Pressed(String),
    Released(String),
    /// A character, with the key that made it.
    Typed(char, String),
    /// The locked pointer, or a finger, moved this many pixels to the right.
    MouseMoved(f32),
    /// A drag, pinch or turn of the wheel, for a camera outside the player.
    Nudged(CameraInput),
    /// The picture was clicked or touched.
    Clicked,
    /// The pointer that was last used is a finger, or is not.
    Fingered(bool),
    PointerLocked(bool),
    FocusLost,
}

/// What the pointer does over the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointerRole {
    /// A click locks it.
    pub aims: bool,
    /// The wheel and pinches zoom.
    pub zooms: bool,
    /// Drags move the camera.
    pub drags: bool,
    /// A finger's drag turns the player.
    pub turns: bool,
    /// The wheel is a pair of keys.
    pub wheel_presses: bool,
}

/// What the listeners share.
struct Inbox {
    root: HtmlElement,
    queue: RefCell<Vec<Input>>,
    bindings: RefCell<Bindings>,
    pointer_role: Cell<PointerRole>,
}

impl Inbox {
    fn push(&self, input: Input) {
        self.queue.borrow_mut().push(input);
    }

    fn has_lock(&self) -> bool {
        document().pointer_lock_element().is_some_and(|element| element == *self.root)
    }
}

pub struct Devices {
    inbox: Rc<Inbox>,
    _listeners: Vec<Listener>,
}

impl Devices {
    /// Hears keys while the focus is within `root`, and the free pointer over `picture`.
    pub fn new(root: &HtmlElement, picture: &HtmlElement) -> Self {
        let inbox = Rc::new(Inbox {
            root: root.clone(),
            queue: RefCell::default(),
            bindings: RefCell::default(),
            pointer_role: Cell::default(),
        });
        let listeners =
            [keyboard::listen(&inbox), mouse::listen(&inbox, picture), gestures::listen(&inbox, picture)];
        Self { inbox, _listeners: listeners.into_iter().flatten().collect() }
    }

    pub fn take_inputs(&self) -> Vec<Input> {
        self.inbox.queue.take()
    }

    pub fn bindings(&self) -> std::cell::Ref<'_, Bindings> {
        self.inbox.bindings.borrow()
    }

    pub fn set_bindings(&self, bindings: Bindings) {
        self.inbox.bindings.replace(bindings);
    }

    pub fn has_focus(&self) -> bool {
        self.inbox.root.contains(document().active_element().as_deref())
    }

    pub fn set_pointer_role(&self, role: PointerRole) {
        if self.inbox.pointer_role.replace(role).aims && !role.aims {
            self.free_pointer();
        }
    }

    fn free_pointer(&self) {
        if self.inbox.has_lock() {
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

/// A host's component inside the level keeps its own pointer events.
fn is_for_host(event: &Event) -> bool {
    is_within(event, "doom-insert")
}
