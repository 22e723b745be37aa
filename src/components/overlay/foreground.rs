use leptos::prelude::*;

use super::automap::Minimap;
use super::map_bar::MapBar;
use super::touch::TouchControls;
use crate::components::hints::{Hints, PauseSign};
use crate::components::hud::Message;

/// All the words and controls that lie over the picture. Its sheet is `foreground.css`.
///
/// They share one layout, in which each has a place of its own, so that none can cover another.
#[component]
pub fn Foreground(hud: Signal<bool>, has_messages: bool, has_panel: Signal<bool>) -> AnyView {
    view! {
        <div class="doom-foreground">
            {move || (has_messages && hud.get()).then(|| view! { <Message /> })}
            <MapBar />
            <div class="doom-play-area">
                <div class="doom-play-grid">
                    <div class="doom-free-area">
                        <Show when=move || hud.get()>
                            <Minimap />
                            <PauseSign />
                            <Hints has_panel />
                        </Show>
                    </div>
                    <TouchControls />
                </div>
            </div>
        </div>
    }
    .into_any()
}
