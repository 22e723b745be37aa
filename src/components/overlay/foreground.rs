use doom_client::MapMode;
use leptos::prelude::*;

use super::automap::Minimap;
use super::touch::TouchControls;
use crate::components::extras::{Extra, Extras};
use crate::components::hints::{Hints, PauseSign};
use crate::components::hud::Message;
use crate::components::when::When;
use crate::signals::GameSignals;

/// All the words and controls that lie over the picture. Its sheet is `foreground.css`.
///
/// They share one layout, in which each has a place of its own, so that none can cover another.
#[component]
pub fn Foreground(hud: Signal<bool>, has_messages: bool, has_panel: Signal<bool>) -> AnyView {
    let map_mode = GameSignals::expect().overlay.map_mode;
    let is_map_open = move || map_mode.get() == Some(MapMode::Whole);
    view! {
        <div class="doom-foreground">
            <When is_true=move || has_messages && hud.get()><Message /></When>
            <Extra when=is_map_open view=|extras: &Extras| (extras.map_bar)() />
            <div class="doom-play-area">
                <div class="doom-play-grid">
                    <div class="doom-free-area">
                        <When is_true=hud>
                            <Minimap />
                            <PauseSign />
                            <Hints has_panel />
                        </When>
                    </div>
                    <TouchControls />
                </div>
            </div>
        </div>
    }
    .into_any()
}
