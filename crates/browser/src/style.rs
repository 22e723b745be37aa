//! Writes a property of a style without turning any bytes into text, which would be half of the cost.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use wasm_bindgen::prelude::*;
use web_sys::CssStyleDeclaration;

#[wasm_bindgen]
extern "C" {
    type Declaration;

    #[wasm_bindgen(method, js_name = setProperty)]
    fn set_property(this: &Declaration, name: &JsValue, value: &JsValue);
}

thread_local! {
    /// The names of properties as JavaScript's strings.
    static NAMES: RefCell<FxHashMap<&'static str, JsValue>> = RefCell::default();
}

/// Sets a property to a number or a string, or removes it for `null`.
pub fn set_property(declaration: &CssStyleDeclaration, name: &'static str, value: &JsValue) {
    NAMES.with_borrow_mut(|names| {
        let name = names.entry(name).or_insert_with(|| name.into());
        declaration.unchecked_ref::<Declaration>().set_property(name, value);
    });
}
