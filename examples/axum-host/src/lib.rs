//! A page that the server renders and the browser hydrates. Run it with `scripts/example axum-host`.

use leptos::prelude::*;
use leptos_doom::{Billboard, Doom, DoomHandle};

#[component]
pub fn App() -> impl IntoView {
    let game = DoomHandle::new();
    view! {
        <h1>"Rendered on the server"</h1>
        <div style="max-width: 640px">
            <Doom iwad="/freedoom1.wad" map="E1M1" handle=game>
                <Billboard x=-40.0 y=340.0 map="E1M1">
                    <p style="background: #ffd166; font-size: 32px">"Hello from Axum"</p>
                </Billboard>
            </Doom>
        </div>
        <p id="health">"Health: " {game.health()}</p>
    }
}

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_body(App);
}
