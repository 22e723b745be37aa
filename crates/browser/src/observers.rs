//! Observers of an element's size, and of whether it is on the screen.

use glam::Vec2;
use js_sys::Array;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlElement, IntersectionObserver, IntersectionObserverEntry, ResizeObserver};

/// Reports when any of some elements gets its first size or another one, until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn FnMut()>,
}

impl SizeWatch {
    /// Starts to observe the elements.
    pub fn new(elements: &[&Element], on_change: impl FnMut() + 'static) -> Self {
        let callback = Closure::new(on_change);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        for element in elements {
            observer.observe(element);
        }
        Self { observer, _callback: callback }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Reports whether an element is in the window, at first and on each change, until it is dropped.
pub struct OnScreenWatch {
    observer: IntersectionObserver,
    _callback: Closure<dyn FnMut(Array)>,
}

impl OnScreenWatch {
    /// Starts to observe the element.
    pub fn new(element: &Element, mut on_change: impl FnMut(bool) + 'static) -> Self {
        let callback = Closure::new(move |entries: Array| {
            on_change(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting());
        });
        let observer = IntersectionObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        Self { observer, _callback: callback }
    }
}

impl Drop for OnScreenWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// An element's inner size in CSS pixels, before any transform of the host's.
pub fn element_size(element: &HtmlElement) -> Vec2 {
    Vec2::new(element.client_width() as f32, element.client_height() as f32)
}
