//! What a player sees when the program aborts.

use std::cell::Cell;

use js_sys::{Function, Reflect, WebAssembly};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement};

use super::{Listener, focus, free_pointer};
use crate::{document, window};

const OUT_OF_MEMORY: &str = "The game has stopped, because the browser has run out of memory.";
const FAULT: &str = "The game has stopped, because of a fault in the program.";

/// Covers a game with a message and a Reload button once the program has aborted.
///
/// After an abort the signals may be dead and the memory full. So the cover is made beforehand, and its button
/// runs no Rust.
pub struct CrashWatch {
    _listeners: [Listener; 2],
}

impl CrashWatch {
    /// Starts to watch the window for errors. `is_broken` tells whether an exception has cut a frame short. `stop` is
    /// called once, after the cover is up.
    pub fn new(
        root: &HtmlElement,
        advice: &'static str,
        is_broken: impl Fn() -> bool + 'static,
        stop: impl Fn() + 'static,
    ) -> Result<Self, JsValue> {
        let root = root.clone();
        let cover = Cover::new(advice)?;
        let has_crashed = Cell::new(false);
        let check = std::rc::Rc::new(move |event: &Event, property: &str| {
            let error = Reflect::get(event, &property.into()).unwrap_or_default();
            let is_trap = error.is_instance_of::<WebAssembly::RuntimeError>();
            if (is_trap || is_broken()) && !has_crashed.replace(true) {
                // A failed allocation aborts without a panic.
                let is_out_of_memory = is_trap && !std::thread::panicking();
                _ = cover.show(&root, if is_out_of_memory { OUT_OF_MEMORY } else { FAULT });
                stop();
            }
        });
        let listen = |kind, property| {
            let check = check.clone();
            Listener::new(&window(), kind, move |event: Event| check(&event, property))
        };
        Ok(Self { _listeners: [listen("error", "error"), listen("unhandledrejection", "reason")] })
    }
}

/// The message and the button, which are not in the page until they are shown.
struct Cover {
    element: Element,
    cause: Element,
    button: HtmlElement,
}

impl Cover {
    fn new(advice: &str) -> Result<Self, JsValue> {
        let element = document().create_element("div")?;
        element.set_class_name("doom-cover doom-ui");
        let add = |tag, text| {
            let child = document().create_element(tag)?;
            child.set_text_content(Some(text));
            element.append_child(&child).map(|_| child)
        };
        let cause = add("p", "")?;
        cause.set_attribute("role", "alert")?;
        add("p", advice)?;
        let button: HtmlElement = add("button", "Reload")?.unchecked_into();
        button.set_attribute("type", "button")?;
        let location = window().location();
        let reload: Function = Reflect::get(&location, &"reload".into())?.unchecked_into();
        button.add_event_listener_with_callback("click", reload.bind0(&location).unchecked_ref())?;
        Ok(Self { element, cause, button })
    }

    fn show(&self, root: &HtmlElement, cause: &str) -> Result<(), JsValue> {
        self.cause.set_text_content(Some(cause));
        root.set_attribute("data-state", "error")?;
        root.set_attribute("data-crashed", "")?;
        root.append_child(&self.element)?;
        if root.contains(document().active_element().as_deref()) {
            free_pointer();
            focus(&self.button);
        }
        Ok(())
    }
}
