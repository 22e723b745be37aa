//! The program behind `<leptos-doom>`: one [`Doom`](leptos_doom::Doom) for each [`Game`] that the script makes.
//!
//! The element itself is in `script/`, which checks every value before it comes here. This crate uses only the
//! library's public API.

mod commands;
mod game;
mod props;
mod readings;
mod to_js;

use std::any::Any;

use js_sys::{Function, Object};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_doom::{DoomHandle, Synthesizer, provide_element_script};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use self::game::{Events, game_view};
use self::props::Props;

fn main() {
    console_error_panic_hook::set_once();
}

/// A mounted game, as `script/program.d.ts` declares it. Freeing it unmounts the game.
#[wasm_bindgen]
pub struct Game {
    props: Props,
    handle: DoomHandle,
    _mounted: Box<dyn Any>,
}

#[wasm_bindgen]
impl Game {
    /// Mounts a game in `parent`. `values` has every prop, and `emit` is called with each event's name and detail.
    #[wasm_bindgen(constructor)]
    pub fn new(
        parent: HtmlElement,
        values: Object,
        emit: Function,
        worklet_url: String,
        synthesizer_url: String,
        script_url: Option<String>,
    ) -> Self {
        let made = ArcStoredValue::new(None);
        let kept = made.clone();
        let mounted = mount_to(parent, move || {
            if let Some(url) = script_url {
                provide_element_script(url);
            }
            let props = Props::new(&values);
            let handle = DoomHandle::new();
            kept.set_value(Some((props, handle)));
            game_view(props, handle, Events::new(emit), Synthesizer::worklet(worklet_url, synthesizer_url))
        });
        let (props, handle) = made.get_value().expect("mounting has made them");
        Self { props, handle, _mounted: Box::new(mounted) }
    }

    /// Changes a prop.
    pub fn set(&self, name: &str, value: JsValue) {
        self.props.set(name, value);
        commands::set_again(self.handle, name, &self.props.value(name));
    }

    /// The present value of one of the handle's signals.
    pub fn read(&self, name: &str) -> JsValue {
        untrack(|| readings::read(self.handle, name))
    }

    /// Calls one of the handle's methods, after the effects that pass the latest props on.
    pub fn call(&self, name: String, argument: JsValue) {
        let handle = self.handle;
        spawn_local(async move { commands::call(handle, &name, &argument) });
    }
}
