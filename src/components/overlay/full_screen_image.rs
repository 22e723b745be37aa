use doom_client::GameState;
use doom_client::menu::Page;
use doom_content::image::PictureId;
use leptos::prelude::*;

use crate::components::hud::numbered;
use crate::components::menu::open_page;
use crate::components::style::Style;
use crate::components::when::When;
use crate::signals::GameSignals;

/// The picture of the title, the intermission or the finale. Its sheet is `full-screen-image.css`.
#[component]
pub fn FullScreenImage() -> impl IntoView {
    let signals = GameSignals::expect();
    let image = signals.overlay.image;
    let is_shown = move || image.read().is_some();
    let text = Memo::new(move |_| image.read().as_ref().map(|image| image.text.clone()));
    let backdrop = move || {
        let flat = image.read().as_ref().and_then(|image| image.backdrop);
        let css =
            signals.graphics.get().zip(flat).map(|(graphics, flat)| graphics.css(PictureId::Flat(flat)));
        Style::new().set("background-image", css)
    };
    let placed = move || {
        let graphics = signals.graphics.get()?;
        Some(
            image.read().as_ref()?.graphics.iter().map(|&graphic| graphics.draw(graphic)).collect::<Vec<_>>(),
        )
    };
    let is_intermission = Memo::new(move |_| signals.state.get() == GameState::Intermission);
    let preload = move || {
        if is_intermission.get() { Some(signals.graphics.get()?.preload(intermission_lumps())) } else { None }
    };
    view! {
        <When is_true=is_shown>
            <div class="doom-full-screen-image">
                <span class="doom-visually-hidden" role="status">{text}</span>
                <doom-image style=backdrop>{placed}</doom-image>
                {preload}
            </div>
        </When>
    }
}

/// The button that covers the title and opens the menu.
#[component]
pub fn StartButton(has_hint: Signal<bool>) -> impl IntoView {
    let signals = GameSignals::expect();
    let is_on_title = Memo::new(move |_| signals.state.get() == GameState::Title && !signals.menu.is_shown());
    let open_menu = move |_| open_page(signals, Page::Main);
    move || {
        let graphics = signals.graphics.get()?;
        if !is_on_title.get() {
            return None;
        }
        let hint = if signals.overlay.uses_touch.get() { "Tap to start" } else { "Click or press Enter" };
        Some(view! {
            <button type="button" class="doom-title" aria-label="Start: open the menu" on:click=open_menu>
                {has_hint.get().then(|| graphics.words(hint))}
            </button>
        })
    }
}

/// The intermission's digits, and the frames of the animations on each episode's map.
fn intermission_lumps() -> Vec<String> {
    let mut lumps = numbered(&["WINUM"]);
    for animation in numbered(&["WIA00", "WIA10", "WIA20"]) {
        lumps.extend((0..3).map(|frame| format!("{animation}0{frame}")));
    }
    lumps
}
