//! Event listeners.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

/// An event listener that is removed when it is dropped.
pub struct Listener {
    target: EventTarget,
    kind: &'static str,
    captures: bool,
    callback: Closure<dyn Fn(Event)>,
}

impl Listener {
    /// Adds the listener. `handler` may prevent the event's default action. An event that is not an `E` is ignored.
    pub fn new<E: JsCast>(target: &EventTarget, kind: &'static str, handler: impl Fn(E) + 'static) -> Self {
        Self::untyped(target, kind, false, typed(handler))
    }

    /// Like [`Listener::new`], but gets an event on its way down, before the element that it is for.
    pub fn capturing<E: JsCast>(
        target: &EventTarget,
        kind: &'static str,
        handler: impl Fn(E) + 'static,
    ) -> Self {
        Self::untyped(target, kind, true, typed(handler))
    }

    fn untyped(
        target: &EventTarget,
        kind: &'static str,
        captures: bool,
        handler: Box<dyn Fn(Event)>,
    ) -> Self {
        let callback = Closure::wrap(handler);
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        options.set_capture(captures);
        _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            kind,
            callback.as_ref().unchecked_ref(),
            &options,
        );
        Self { target: target.clone(), kind, captures, callback }
    }
}

fn typed<E: JsCast>(handler: impl Fn(E) + 'static) -> Box<dyn Fn(Event)> {
    Box::new(move |event| {
        if let Ok(event) = event.dyn_into() {
            handler(event);
        }
    })
}

impl Drop for Listener {
    fn drop(&mut self) {
        _ = self.target.remove_event_listener_with_callback_and_bool(
            self.kind,
            self.callback.as_ref().unchecked_ref(),
            self.captures,
        );
    }
}
