use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

/// Hears one kind of event until it is dropped.
pub struct Listener {
    target: EventTarget,
    kind: &'static str,
    captures: bool,
    callback: Closure<dyn Fn(Event)>,
}

impl Listener {
    /// `hear` may prevent the event's default action. An event that is not an `E` is ignored.
    pub fn new<E: JsCast>(target: &EventTarget, kind: &'static str, hear: impl Fn(E) + 'static) -> Self {
        Self::untyped(
            target,
            kind,
            false,
            Box::new(move |event| event.dyn_into().into_iter().for_each(&hear)),
        )
    }

    /// Like [`Listener::new`], but hears an event on its way down, before the element that it is for.
    pub fn capturing<E: JsCast>(
        target: &EventTarget,
        kind: &'static str,
        hear: impl Fn(E) + 'static,
    ) -> Self {
        Self::untyped(target, kind, true, Box::new(move |event| event.dyn_into().into_iter().for_each(&hear)))
    }

    fn untyped(target: &EventTarget, kind: &'static str, captures: bool, hear: Box<dyn Fn(Event)>) -> Self {
        let callback = Closure::wrap(hear);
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

impl Drop for Listener {
    fn drop(&mut self) {
        _ = self.target.remove_event_listener_with_callback_and_bool(
            self.kind,
            self.callback.as_ref().unchecked_ref(),
            self.captures,
        );
    }
}
