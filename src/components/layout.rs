use doom_client::controls::Setting;
use leptos::html;
use leptos::prelude::*;

use super::extras::{Extra, Extras};
use super::focus_return::return_focus_after_clicks;
use super::hud::{Flash, Hud};
use super::level::Level;
use super::menu::Menus;
use super::notices::Notices;
use super::overlay::{Automap, Foreground, FullScreenImage, Melt, MeltWipe, StartButton};
use super::root_listeners::listen_to_root;
use super::screens::Screens;
use super::sheets::Sheets;
use super::style::Style;
use super::when::When;
use crate::Room;
use crate::signals::GameSignals;

/// All that is inside a game's root element. Its sheet is `layout.css`.
///
/// The panel, the notices and the demo bar have rows of their own, so they cover nothing. The screen gets the rest,
/// and its parts are listed from the back to the front. `picture` gets the level's element, and the other props are
/// those of [`Doom`](crate::Doom).
#[component]
pub fn Layout(
    picture: NodeRef<html::Div>,
    hud: Signal<bool>,
    custom_hud: Option<ViewFn>,
    panel: Signal<bool>,
    link_page: MaybeProp<String>,
    room: MaybeProp<Room>,
    accept_files: bool,
    children: Option<Children>,
) -> AnyView {
    let signals = GameSignals::expect();
    let overlay = signals.overlay;
    listen_to_root(picture, move |root| return_focus_after_clicks(root, signals.menu));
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
    let room = Memo::new(move |_| room.get());
    let has_messages = custom_hud.is_none();
    let has_panel = Signal::derive(move || cfg!(feature = "panel") && panel.get());
    view! {
        <Sheets />
        <div class="doom-layout">
            <When is_true=panel>{panel_view(picture, link_page, accept_files)}</When>
            <Notices shows_remarks=hud />
            <div
                class="doom-screen"
                data-image=move || overlay.image.read().is_some()
                data-melt=move || overlay.melt.read().as_ref().map(Melt::kind)
                data-reduced-motion=overlay.reduces_motion
                data-touch=overlay.uses_touch
                data-touch-controls=overlay.has_touch_controls
                style=screen
            >
                <div class="doom-picture" node_ref=picture>
                    <Level children />
                </div>
                <Hud is_shown=hud custom=custom_hud />
                <Automap />
                <Flash />
                <Extra when=overlay.is_fizzling view=|extras: &Extras| (extras.fizzle)() />
                <FullScreenImage />
                <StartButton has_hint=hud />
                <MeltWipe />
                <Foreground hud has_messages has_panel />
                <Screens />
                <Menus />
            </div>
            <When is_true=panel>{demo_bar_view()}</When>
            {move || room.get().map(|room| untrack(|| room.into_view(link_page)))}
        </div>
    }
    .into_any()
}

#[cfg(feature = "panel")]
fn panel_view(picture: NodeRef<html::Div>, link_page: MaybeProp<String>, accept_files: bool) -> AnyView {
    view! { <super::panel::Panel picture link_page accept_files /> }.into_any()
}

#[cfg(not(feature = "panel"))]
fn panel_view(_: NodeRef<html::Div>, _: MaybeProp<String>, _: bool) {}

#[cfg(feature = "demo-bar")]
fn demo_bar_view() -> AnyView {
    let GameSignals { playback, recording, .. } = GameSignals::expect();
    let has_demo = move || playback.read().is_some() || recording.read().is_some();
    view! { <Extra when=has_demo view=|extras: &Extras| (extras.demo_bar)() /> }.into_any()
}

#[cfg(not(feature = "demo-bar"))]
fn demo_bar_view() {}
