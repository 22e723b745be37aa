//! The values of the element's attributes, as signals.

use std::collections::BTreeMap;
use std::str::FromStr;

use js_sys::{Array, Object};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

/// A signal for each attribute of `script/attributes.ts`, by the name of its property.
#[derive(Clone, Copy)]
pub struct Props(StoredValue<BTreeMap<String, RwSignal<JsValue, LocalStorage>>>);

impl Props {
    pub fn new(values: &Object) -> Self {
        let mut signals = BTreeMap::new();
        for entry in Object::entries(values) {
            let entry: Array = entry.unchecked_into();
            signals.insert(entry.get(0).as_string().unwrap_or_default(), RwSignal::new_local(entry.get(1)));
        }
        Self(StoredValue::new(signals))
    }

    pub fn set(self, name: &str, value: JsValue) {
        self.signal(name).set(value);
    }

    pub fn value(self, name: &str) -> JsValue {
        self.signal(name).get_untracked()
    }

    pub fn flag(self, name: &str) -> Signal<bool> {
        self.derive(name, JsValue::is_truthy)
    }

    pub fn text(self, name: &str) -> Signal<Option<String>> {
        self.derive(name, JsValue::as_string)
    }

    /// A prop that is converted in its own way.
    pub fn derive<T: Send + Sync + 'static>(self, name: &str, convert: fn(&JsValue) -> T) -> Signal<T> {
        let signal = self.signal(name);
        Signal::derive(move || convert(&signal.read()))
    }

    fn signal(self, name: &str) -> RwSignal<JsValue, LocalStorage> {
        *self.0.read_value().get(name).unwrap_or_else(|| panic!("the script has no attribute for {name}"))
    }
}

/// The value that a text names, or `None` for `null`.
pub fn parse<T: FromStr>(value: &JsValue) -> Option<T> {
    let text = value.as_string()?;
    Some(text.parse().unwrap_or_else(|_| panic!("the script allows {text:?}, which the library does not")))
}

pub fn float(value: &JsValue) -> Option<f32> {
    value.as_f64().map(|number| number as f32)
}

pub fn texts(value: &JsValue) -> Vec<String> {
    Array::from(value).iter().filter_map(|text| text.as_string()).collect()
}
