//! The page's side of `service-worker.ts`.

use doom_browser::Listener;
use js_sys::{Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, ServiceWorkerContainer};

#[wasm_bindgen]
extern "C" {
    type Container;
    #[wasm_bindgen(method, getter)]
    fn controller(this: &Container) -> Option<Controller>;

    type Controller;
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &Controller, message: &Object);

    type Registration;
    #[wasm_bindgen(method)]
    fn update(this: &Registration) -> Promise;
}

/// What the worker has stored.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum CacheStatus {
    /// Only a part of a release, or the worker has not answered yet.
    Incomplete,
    /// The whole release that this page is of.
    Ready,
    /// A whole release, which has replaced this page's.
    Outdated,
}

/// The site's service worker, which may not be installed yet.
#[derive(Clone)]
pub struct ServiceWorker(ServiceWorkerContainer);

impl ServiceWorker {
    /// The page's handle on the worker. A page without HTTPS has none.
    pub fn get() -> Option<Self> {
        let container = window().navigator().service_worker();
        if container.is_undefined() { None } else { Some(Self(container)) }
    }

    /// Installs the worker, or a newer one, and has it store whatever it lacks.
    pub async fn store_site(&self) -> Result<(), JsValue> {
        self.send("store");
        let registration = JsFuture::from(self.0.register("service-worker.js")).await?;
        if self.controller().is_some() {
            JsFuture::from(registration.unchecked_into::<Registration>().update()).await?;
        }
        Ok(())
    }

    /// Reports what is stored, now and after each change, until the listeners are dropped.
    pub fn watch(self, report: impl Fn(CacheStatus) + 'static) -> [Listener; 2] {
        self.send("check");
        let answers = Listener::new(&self.0, "message", move |event: MessageEvent| {
            if let Ok(status) = event.data().as_string().unwrap_or_default().parse() {
                report(status);
            }
        });
        let container = self.0.clone();
        [answers, Listener::new(&container, "controllerchange", move |_: web_sys::Event| self.send("check"))]
    }

    fn controller(&self) -> Option<Controller> {
        self.0.unchecked_ref::<Container>().controller()
    }

    /// Posts an action to the worker, if one controls this page.
    fn send(&self, action: &str) {
        let Some(controller) = self.controller() else { return };
        let program =
            document().get_element_by_id("program").and_then(|link| link.get_attribute("data-wasm"));
        let question = Object::new();
        _ = Reflect::set(&question, &"action".into(), &action.into());
        _ = Reflect::set(&question, &"program".into(), &program.into());
        controller.post_message(&question);
    }
}
