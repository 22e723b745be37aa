//! Whether the browser can draw a level, and how. `docs/browsers.md` derives the versions.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::window;

/// The message for a browser that [is too old](is_too_old).
pub const TOO_OLD: &str = "This browser is too old to draw the game, which needs Chrome or Edge 125, Firefox 128, \
                           Safari or iOS 16.5, or a later version.";

/// The features of the style sheets that browsers gained last: maths, `:has()` and nesting.
const REQUIRED_FEATURES: &str =
    "(opacity: round(mod(hypot(3, 4), 2), 1)) and selector(:has(a)) and selector(&)";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = CSS)]
    fn supports(condition: &str) -> bool;
}

/// Whether the browser lacks a feature of CSS that the game needs.
pub fn is_too_old() -> bool {
    // No condition can ask for an at-rule.
    let has_at_property = Reflect::has(&window(), &"CSSPropertyRule".into()) == Ok(true);
    !(has_at_property && supports(REQUIRED_FEATURES))
}

/// Whether the browser is built on Chromium, as only those have client hints. On a page that is not secure it has
/// none either, and is drawn for as other browsers are.
pub fn is_chromium() -> bool {
    Reflect::has(&window().navigator(), &"userAgentData".into()) == Ok(true)
}
