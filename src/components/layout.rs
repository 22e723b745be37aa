use doom_client::controls::Setting;
use leptos::html;
use leptos::prelude::*;

use super::demo_bar::DemoBar;
use super::hud::{Flash, Hud};
use super::level::Level;
use super::menu::Menus;
use super::notices::Notices;
use super::overlay::{Automap, Fizzle, FullScreenImage, Melt, MeltWipe, StartButton, TouchControls};
use super::panel::Panel;
use super::screens::Screens;
use super::sheets::Sheets;
use super::style::Style;
use crate::signals::GameSignals;

/// All that is inside a game's root element, from the back to the front. `picture` gets the level's element, and the
/// other props are those of [`Doom`](crate::Doom).
#[component]
pub fn Layout(
    picture: NodeRef<html::Div>,
    hud: Signal<bool>,
    custom_hud: Option<ViewFn>,
    panel: Signal<bool>,
    link_page: MaybeProp<String>,
    accept_files: bool,
    children: Option<Children>,
) -> AnyView {
    let signals = GameSignals::expect();
    let screen = move || {
        let settings = signals.settings.read();
        let style = Style::new()
            .set("--doom-focal", signals.lens.read().focal)
            .set("--doom-spread", settings.spread());
        let brightness = Some(settings.get(Setting::Brightness)).filter(|&percent| percent != 100);
        style
            .set("--doom-hud", settings.fraction(Setting::HudSize))
            .set("--doom-light", brightness.map(|percent| format!("brightness({percent}%)")))
    };
    view! {
        <Sheets />
        <div
            class="doom-screen"
            data-melt=move || signals.overlay.melt.read().as_ref().map(Melt::kind)
            data-reduced-motion=signals.overlay.reduces_motion
            data-touch=signals.overlay.uses_touch
            style=screen
        >
            <div class="doom-picture" node_ref=picture>
                <Level children />
            </div>
            <Hud is_shown=hud custom=custom_hud />
            <Automap has_minimap=hud />
            <Flash />
            <Fizzle />
            <FullScreenImage />
            <StartButton has_hint=hud />
            <MeltWipe />
            <Screens shows_pause=hud />
            <TouchControls />
            <Menus />
        </div>
        <Show when=move || panel.get()>
            <Panel link_page accept_files />
            <DemoBar />
        </Show>
        <Notices shows_remarks=hud />
    }
    .into_any()
}
