//! Whether a game can be seen.

use std::cell::Cell;
use std::rc::Rc;

use doom_browser::{OnScreenWatch, SizeWatch, element_size};
use web_sys::HtmlElement;

/// Reports whether a game is in the window and has a size, at first and whenever either may have changed.
pub struct VisibilityWatch {
    _on_screen_watch: OnScreenWatch,
    _size_watch: SizeWatch,
}

impl VisibilityWatch {
    /// Starts to observe the game's root element.
    pub fn new(root: &HtmlElement, on_report: impl Fn(bool) + Clone + 'static) -> Self {
        let is_in_window = Rc::new(Cell::new(None));
        let (element, known) = (root.clone(), is_in_window.clone());
        let report = move || {
            if let Some(is_in_window) = known.get() {
                // The browser counts an element with no size as being in the window.
                on_report(is_in_window && element_size(&element).min_element() > 0.0);
            }
        };
        let size_watch = SizeWatch::new(&[root], report.clone());
        let note = move |is_now| {
            is_in_window.set(Some(is_now));
            report();
        };
        Self { _on_screen_watch: OnScreenWatch::new(root, note), _size_watch: size_watch }
    }
}
