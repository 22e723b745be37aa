//! Loading the engine's WebAssembly only when a game comes into view.

use company_site::Page;
use leptos::prelude::*;
use leptos::{html, task};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Promise;
use web_sys::{HtmlElement, IntersectionObserver, IntersectionObserverEntry};

#[wasm_bindgen]
extern "C" {
    /// JavaScript's own `import()`.
    #[wasm_bindgen(js_name = import)]
    fn import_module(url: &str) -> Promise;

    /// The module that Trunk makes of `company-games.rs`.
    type Games;
    /// Fetches and starts its WebAssembly.
    #[wasm_bindgen(method, js_name = default)]
    fn start(this: &Games) -> Promise;
    #[wasm_bindgen(method)]
    fn mount(this: &Games, path: &str, parent: &HtmlElement);
}

/// The place of a page's game, which the other program fills.
#[component]
pub fn LazyGame(page: Page) -> impl IntoView {
    let place = NodeRef::<html::Div>::new();
    let message = RwSignal::new(Some("Loading the game…"));
    place.on_load(move |place| {
        when_in_view(&place.clone(), move || {
            let place = place.clone();
            task::spawn_local(async move {
                let outcome = load_game(page, &place).await;
                message.set(outcome.err().map(|_| "The game did not load. Reload the page to try again."));
            })
        })
    });
    view! {
        <div class="lazy-game" node_ref=place></div>
        {move || message.get().map(|text| view! { <p class="lazy-message" role="status">{text}</p> })}
    }
}

async fn load_game(page: Page, place: &HtmlElement) -> Result<(), JsValue> {
    let games: Games = JsFuture::from(import_module("./company-games.js")).await?.unchecked_into();
    JsFuture::from(games.start()).await?;
    games.mount(page.path(), place);
    Ok(())
}

/// Calls `action` the first time that a part of the element is on the screen.
fn when_in_view(element: &HtmlElement, action: impl Fn() + 'static) {
    let on_change = move |entries: Vec<IntersectionObserverEntry>, observer: IntersectionObserver| {
        if entries.iter().any(IntersectionObserverEntry::is_intersecting) {
            observer.disconnect();
            action();
        }
    };
    let on_change = Closure::<dyn Fn(_, _)>::new(on_change).into_js_value();
    IntersectionObserver::new(on_change.unchecked_ref()).unwrap_throw().observe(element);
}
