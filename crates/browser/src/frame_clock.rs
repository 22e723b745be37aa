//! The display's frames, through `requestAnimationFrame`.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use crate::window;

/// Calls a function before every frame of the display while it runs, and never after it is dropped.
pub struct FrameClock(Rc<FrameLoop>);

/// The callback, and the ID of the frame that it is waiting for.
struct FrameLoop {
    callback: Closure<dyn FnMut(f64)>,
    request: Cell<Option<i32>>,
}

impl FrameClock {
    /// A clock that is stopped. `on_frame` gets the time in milliseconds.
    pub fn new(mut on_frame: impl FnMut(f64) + 'static) -> Self {
        Self(Rc::new_cyclic(|this: &Weak<FrameLoop>| {
            let this = this.clone();
            let callback = Closure::new(move |now| {
                if let Some(this) = this.upgrade() {
                    this.request_frame();
                }
                on_frame(now);
            });
            FrameLoop { callback, request: Cell::new(None) }
        }))
    }

    /// Starts or stops the clock.
    pub fn set_running(&self, is_running: bool) {
        match (self.0.request.get(), is_running) {
            (None, true) => self.0.request_frame(),
            (Some(request), false) => {
                _ = window().cancel_animation_frame(request);
                self.0.request.set(None);
            }
            _ => {}
        }
    }
}

impl FrameLoop {
    fn request_frame(&self) {
        self.request.set(window().request_animation_frame(self.callback.as_ref().unchecked_ref()).ok());
    }
}

impl Drop for FrameClock {
    fn drop(&mut self) {
        self.set_running(false);
    }
}

/// The time in milliseconds, on the same clock as the frames.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}
