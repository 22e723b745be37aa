use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

/// Hears one kind of event until it is dropped.
pub struct Listener {
    target: EventTarget,
    kind: &'static str,
    callback: Closure<dyn Fn(Event)>,
}

impl Listener {
    /// `hear` may prevent the event's default action. An event that is not an `E` is ignored.
    pub fn new<E: JsCast>(target: &EventTarget, kind: &'static str, hear: impl Fn(E) + 'static) -> Self {
        Self::untyped(target, kind, Box::new(move |event| event.dyn_into().into_iter().for_each(&hear)))
    }

    fn untyped(target: &EventTarget, kind: &'static str, hear: Box<dyn Fn(Event)>) -> Self {
        let callback = Closure::wrap(hear);
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            kind,
            callback.as_ref().unchecked_ref(),
            &options,
        );
        Self { target: target.clone(), kind, callback }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        _ = self
            .target
            .remove_event_listener_with_callback(self.kind, self.callback.as_ref().unchecked_ref());
    }
}
