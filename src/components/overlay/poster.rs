use doom_content::image::PictureId;
use leptos::prelude::*;

use crate::api::GameState;
use crate::components::hud::numbered;
use crate::components::menu::Page;
use crate::components::style::Style;
use crate::signals::GameSignals;

/// The title, the intermission and the finale.
#[component]
pub fn Posters(has_hints: Signal<bool>) -> impl IntoView {
    let signals = GameSignals::expect();
    let (poster, graphics) = (signals.overlay.poster, signals.overlay.graphics);
    let is_shown = Memo::new(move |_| poster.read().is_some());
    let text = Memo::new(move |_| poster.read().as_ref().map(|poster| poster.text.clone()));
    let backdrop = move || {
        let image = graphics.get().zip(poster.read().as_ref().and_then(|poster| poster.backdrop));
        Style::new()
            .set("background-image", image.map(|(graphics, flat)| graphics.css(PictureId::Flat(flat))))
    };
    let marks = move || {
        let graphics = graphics.get()?;
        Some(poster.read().as_ref()?.marks.iter().map(|&mark| graphics.draw(mark)).collect::<Vec<_>>())
    };
    let is_counting = Memo::new(move |_| signals.state.get() == GameState::Intermission);
    let preload =
        move || if is_counting.get() { Some(graphics.get()?.preload(intermission_lumps())) } else { None };
    let sheet = move || {
        view! {
            <div class="doom-poster">
                <span class="doom-unseen-text" role="status">{text}</span>
                <doom-sheet style=backdrop>{marks}</doom-sheet>
                {preload}
            </div>
        }
    };
    let is_on_title = Memo::new(move |_| signals.state.get() == GameState::Title && !signals.menu.is_shown());
    let invitation = move || {
        let graphics = graphics.get().filter(|_| is_on_title.get())?;
        let hint = if signals.overlay.uses_touch.get() { "Tap to start" } else { "Click or press Enter" };
        Some(view! {
            <button type="button" class="doom-title" aria-label="Start: open the menu" on:click=move |_| signals.open_page(Page::Main)>
                {has_hints.get().then(|| graphics.words(hint))}
            </button>
        })
    };
    (move || is_shown.get().then(sheet), invitation).into_any()
}

/// The intermission's digits, and the frames of the animations on each episode's map.
fn intermission_lumps() -> Vec<String> {
    let mut lumps = numbered(&["WINUM"]);
    for animation in numbered(&["WIA00", "WIA10", "WIA20"]) {
        lumps.extend((0..3).map(|frame| format!("{animation}0{frame}")));
    }
    lumps
}
